import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { fromCheckpoint } from '../../src/game/checkpoint.ts';
import { toCheckpoint } from '../../src/game/to-checkpoint.ts';
import { withAction, withStart } from '../../src/game/corrections.ts';
import { inRecordOrder } from '../../src/game/game-node.ts';
import { Game } from '../../src/game/game.ts';
import { redoTarget, returnToMainLine, shownTry, undoTarget } from '../../src/game/navigation.ts';

const body = (game) => game.toRecord().split('\n\n')[1].trim();
const nodes = (game) => inRecordOrder(game.tree.root).map(({ node }) => node);
const nodeOf = (game, action) => nodes(game).find((node) => node.action === action);
const tried = (game) => nodes(game).flatMap((node) => (node.tried ? node.action : []));

test('a try stands beside a finished game, and can be removed', () => {
  const game = Game.fromRecord('a1 a2 b1 b2 c1 [Result "white"]');
  const record = game.toRecord();
  game.goTo(2);
  game.tryAction('e5');
  game.tryAction('e4');
  assert.deepEqual(game.actions, ['a1', 'a2', 'b1', 'b2', 'c1']);
  assert.equal(game.end.outcome.winner, 'white');
  game.removeLine(shownTry(game));
  assert.deepEqual([game.toRecord(), game.state.ply], [record, 2]);
});

test('a try at the end of a line does not become part of it', () => {
  const game = Game.fromRecord('a1 a2 (b2)');
  game.tryAction('e5');
  game.show(nodeOf(game, 'b2'));
  game.tryAction('e4');
  returnToMainLine(game);
  assert.equal(game.goTo('end').position, '5/5/5/b4/b4 w place');
  game.showLineOf(nodeOf(game, 'b2'));
  assert.deepEqual([game.goTo('end').ply, game.actions, tried(game)], [2, ['a1', 'a2'], ['e4', 'e5']]);
});

test('an author’s variation goes before the tries, and playing keeps them', () => {
  const game = new Game();
  for (const add of [() => game.tryAction('e5'), () => game.addVariation('a1'), () => game.addVariation('b1')]) {
    add();
    game.undo();
  }
  assert.equal(body(game), '1. a1 (1. b1) (1. e5 {[%try]})');
  game.play('c1');
  assert.deepEqual([body(game), tried(game)], ['1. c1 (1. e5 {[%try]})', ['e5']]);
});

test('a try reads back as a try, also after the end of the record', () => {
  const game = Game.fromRecord('[Position "5/5/5/b1wb1/5"]');
  game.tryAction('a2-b2');
  assert.equal(body(game), '1. a2-b2xc2 {[%try]}');
  const copy = Game.fromRecord(game.toRecord());
  assert.deepEqual([copy.actions, copy.state.outcome, tried(copy)], [[], null, ['a2-b2']]);
  assert.doesNotMatch(game.toRecord(), /Result/);
  assert.deepEqual(tried(Game.fromRecord('a1 a2 (b2 {[%try]} c1 (d1)) e5')), ['b2', 'c1', 'd1']);
});

test('saves of ca56ed5, which list their tries beside the record, keep them', () => {
  const { saves } = JSON.parse(readFileSync(new URL('../released/fixtures/ca56ed5/records.json', import.meta.url)));
  assert.equal(saves.length, 3);
  for (const { save, ...expected } of saves) {
    const opened = fromCheckpoint(save);
    for (const game of [opened, fromCheckpoint(toCheckpoint(opened))])
      assert.deepEqual({ actions: game.actions, position: game.state.position, tried: tried(game).sort() }, expected);
  }
});

test('the answer to a wrong action is kept apart from the comment', () => {
  const game = Game.fromRecord('{Find it. [%wrong Look at c3.]} a1');
  assert.deepEqual([game.tree.root.comment, game.tree.root.wrong], ['Find it.', 'Look at c3.']);
  game.annotate({ comment: 'Type [%wrong x].', wrong: 'No [sic] }' });
  const { node } = Game.fromRecord(game.toRecord());
  assert.deepEqual([node.comment, node.wrong], ['Type [%wrong x].', 'No [sic] }']);
  game.annotate({ comment: '', wrong: '' });
  assert.equal(body(game), '{Find it. [%wrong Look at c3.]} 1. a1');
});

test('captures() names the stones that would leave the board, and plays nothing', () => {
  const game = new Game({ position: '5/2b2/2w2/bw3/2b1w' });
  const record = game.toRecord();
  assert.deepEqual([game.captures('c1-c2'), game.toRecord()], [['b2', 'c3'], record]);
  assert.throws(() => game.captures('a2-a3'), { code: 'illegal-action' });
  assert.deepEqual(new Game().captures('a1'), []);
  assert.deepEqual(new Game({ position: 'bw3/w4/5/5/5 b' }).captures('b5'), ['b5']);
});

test('playing in a variation makes it the main line', () => {
  const game = Game.fromRecord('a1 a2 (b2) c1');
  game.show(nodeOf(game, 'b2'));
  game.play('e5');
  assert.deepEqual(game.actions, ['a1', 'b2', 'e5']);
});

test('a forced pass is nothing to take back', () => {
  const game = Game.fromRecord('[Rules "seega"] [Position "5/5/5/w1w2/bw3 b move"] pass c2-c3');
  assert.equal(undoTarget(game, 'white'), undefined);
  assert.equal(undoTarget(game).ply, 1);
  game.goTo(0);
  assert.equal(redoTarget(game, 'white').ply, 2);
});

test('tags are set, replaced and removed, and the game’s own are refused', () => {
  const game = Game.fromRecord('[black "A"] [Event "Club"] a1');
  game.setTag('Black', 'B "]');
  game.setTag('White', 'C');
  game.setTag('Event', '');
  assert.deepEqual(Game.fromRecord(game.toRecord()).tags, { Black: 'B "]', White: 'C' });
  for (const name of ['Size', 'result', 'Setup', '', undefined])
    assert.throws(() => game.setTag(name, 'x'), { code: 'bad-argument' });
});

test('a player loses on time', () => {
  const game = Game.fromRecord('a1');
  assert.deepEqual(game.timeOut('white').outcome, { winner: 'black', reason: 'timeout' });
  assert.throws(() => game.timeOut('black'), { code: 'game-over' });
});

test('the try that would be nested too deep is refused', () => {
  const game = new Game({ size: 9, rules: 'siga capture=optional', position: 'bbbbbb3/9/9/9/9/9/9/9/3wwwwww b move' });
  const branch = () => {
    const seen = new Set(game.line().map(({ position }) => position));
    const [first, second] = game.state.legal.filter(
      (action) => !seen.has(game.tree.successor(game.node, action).position),
    );
    game.tryAction(first);
    game.undo();
    game.tryAction(second);
  };
  for (let depth = 0; depth < 100; depth++) branch();
  assert.throws(branch, { code: 'too-large' });
  assert.equal(fromCheckpoint(toCheckpoint(game)).toRecord(), game.toRecord());
});

test('whatever would take a record past 2 MB is refused, and changes nothing', () => {
  const game = new Game();
  game.annotate({ comment: 'é'.repeat(2 ** 20 - 30) });
  const playOn = () => game.play(game.state.legal[0]);
  assert.throws(() => Array.from({ length: 24 }, playOn), { code: 'too-large' });
  const [record, state] = [game.toRecord(), game.state];
  for (const change of [
    playOn,
    () => game.resign(),
    () => game.setTag('A', 'text'),
    () => game.annotate({ comment: 'more' }),
  ])
    assert.throws(change, { code: 'too-large' });
  assert.deepEqual([game.toRecord(), game.state], [record, state]);
  assert.deepEqual(Game.fromRecord(record).state, state);
});

test('a correction keeps what is still legal, and tells what is not', () => {
  const game = Game.fromRecord('[Event "E"] a1 {one} a2 b1 (c1 {kept}) b2 e5');
  const { game: corrected, dropped } = withAction(game, nodeOf(game, 'a2'), 'b2');
  assert.deepEqual([body(corrected), corrected.tags], ['1. a1 {one} b2 2. b1 (2. c1 {kept})', { Event: 'E' }]);
  assert.deepEqual(
    dropped.map(({ action }) => action),
    ['b2', 'e5'],
  );
  assert.deepEqual(withStart(game, { size: 7 }).game.actions, game.actions);
});

test('studying never changes the author’s lines, and a checkpoint brings all of it back', () => {
  const RECORD = 'a1 a2 (b2 {side} c1 (d1)) e5 e4 [Result "black"]';
  const pick = (list, number) => list[number % list.length];
  const steps = [
    (game, number) => game.state.outcome || game.tryAction(pick(game.state.legal, number)),
    (game, number) => game.state.outcome || game.show(game.tree.successor(game.node, pick(game.state.legal, number))),
    (game, number) => game.showLineOf(pick(nodes(game), number)),
    (game) => game.undo(),
    (game) => game.redo(),
    (game) => returnToMainLine(game),
  ];
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(steps.length - 1), fc.nat(5)), { maxLength: 25, size: 'max' }), (plan) => {
      const game = Game.fromRecord(RECORD);
      for (const [step, number] of plan) steps[step](game, number);
      const copy = fromCheckpoint(JSON.parse(JSON.stringify(toCheckpoint(game))));
      const summary = (one) => [one.toRecord(), one.state, tried(one), one.line().map(({ action }) => action)];
      assert.deepEqual(summary(copy), summary(game));
      for (const node of nodes(copy)) if (node.tried) copy.removeLine(node);
      assert.equal(copy.toRecord(), Game.fromRecord(RECORD).toRecord());
    }),
    { seed: 9, numRuns: 200 },
  );
});
