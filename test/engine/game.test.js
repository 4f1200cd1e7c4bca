import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from '../../src/engine.ts';
import { readCase, refusalOf } from './helpers.js';

const TWO_TO_ONE = 'bb3/5/5/5/4w b move';
const THERE_AND_BACK = 'a5-a4 e1-e2 a4-a5 e2-e1';

function played(options, actions) {
  const game = new Game(options);
  for (const action of actions.split(' ')) game.play(action);
  return game;
}

/** Plays and returns a step that leads to none of the `visited` positions. */
function stepOutside(game, visited) {
  return game.state.legal.find((action) => {
    if (!visited.includes(game.play(action).position)) return true;
    game.undo();
    return false;
  });
}

/** One stone a side, which can capture nothing, after `steps` steps that repeat no position. */
function wander(size, steps) {
  const game = new Game({ position: [`b${size - 1}`, ...Array(size - 2).fill(size), `${size - 1}w`].join('/') });
  const visited = [game.state.position];
  while (game.state.ply < steps) {
    if (stepOutside(game, visited)) visited.push(game.state.position);
    else game.undo();
  }
  return game;
}

test('an action may be typed in any ordinary way', () => {
  for (const typed of ['a2-b2', 'A2B2', ' a2 – b2 ', 'a2→b2', 'a2->b2', 'a2-b2xc2', 'a2-b2 × c2', 'a2b2:c2']) {
    assert.equal(new Game({ position: '5/5/5/b1wb1/4w' }).play(typed).position, '5/5/5/1b1b1/4w w move', typed);
  }
  for (const typed of ['xb5', 'b5', '×B5'])
    assert.equal(new Game({ position: 'bw3/w4/5/5/5' }).play(typed).position, 'b4/w4/5/5/5 b move');
});

test('a state is frozen plain JSON that later play leaves alone', () => {
  const game = new Game({ position: TWO_TO_ONE });
  const { state } = game;
  const copy = JSON.parse(JSON.stringify(state));
  const { outcome } = game.resign();
  assert.deepEqual(state, copy);
  assert.ok([state, state.legal, state.stones, outcome].every(Object.isFrozen));
});

test('undo and redo stop at the ends, and playing after an undo replaces what followed', () => {
  const game = played({}, 'a1 a2');
  assert.deepEqual(
    [game.redo(), game.undo(), game.undo(), game.undo(), game.redo()].map(({ ply }) => ply),
    [2, 1, 0, 0, 1],
  );
  game.undo();
  game.play('b1');
  assert.equal(game.redo().position, '5/5/5/5/1b3 b place');
  assert.match(game.toRecord(), /\n\n1\. b1\n$/);
});

test('goTo keeps the line, and refuses a ply that is not on it', () => {
  const game = played({}, 'a1 a2 a3');
  assert.deepEqual(
    [1, 'end', 0, 2].map((ply) => game.goTo(ply).ply),
    [1, 3, 0, 2],
  );
  for (const ply of [4, -1, 0.5, 'start']) assert.match(refusalOf(() => game.goTo(ply)).message, /from 0 to 3/);
  assert.equal(game.state.ply, 2);
});

test('redo and goTo follow the variation that is shown', () => {
  const game = Game.fromRecord('a1 a2 (b2 b3 b4) a3');
  game.show(game.tree.root.children[0].children[1]);
  game.goTo(0);
  assert.equal(game.goTo('end').position, '5/1w3/1w3/1b3/b4 b place');
});

test('resignation and agreement end the game where it stands, and can be taken back', () => {
  for (const [end, outcome] of [
    [(game) => game.resign(), { winner: 'black', reason: 'resignation' }],
    [(game) => game.resign('black'), { winner: 'white', reason: 'resignation' }],
    [(game) => game.agreeDraw(), { winner: null, reason: 'agreement' }],
  ]) {
    const game = played({}, 'a1 a2');
    const before = game.state;
    const over = { ...before, phase: 'over', legal: [], outcome };
    assert.deepEqual(end(game), over);
    for (const act of [() => game.play('a3'), () => game.resign(), () => game.agreeDraw()])
      assert.equal(refusalOf(act).code, 'game-over');
    assert.deepEqual(Game.fromRecord(game.toRecord()).state, over);
    assert.deepEqual(game.undo(), before);
    assert.deepEqual(game.redo(), over);
  }
  assert.equal(refusalOf(() => new Game().resign('red')).code, 'bad-argument');
});

test('the third standing of a position draws, or wins for the majority', () => {
  for (const [rules, winner] of [
    ['siga', null],
    ['stall=majority', 'black'],
  ]) {
    const game = played({ position: TWO_TO_ONE, rules }, `${THERE_AND_BACK} ${THERE_AND_BACK}`);
    assert.deepEqual(game.state.outcome, { winner, reason: 'repetition' });
    assert.equal(game.undo().outcome, null);
  }
});

for (const [size, limit] of [
  [5, 100],
  [7, 200],
  [9, 300],
]) {
  test(`${limit} quiet steps end a ${size}×${size} game`, () => {
    const game = wander(size, limit);
    assert.deepEqual(game.state.outcome, { winner: null, reason: 'stall' });
    assert.equal(game.undo().outcome, null);
  });
}

test('a repetition on the last quiet step is a repetition', () => {
  const game = wander(5, 92);
  const visited = game.line().map(({ position }) => position);
  const steps = [];
  for (let side = 0; side < 2; side++) steps.push(stepOutside(game, visited));
  const back = steps.map((step) => step.split('-').reverse().join('-'));
  for (const step of [...back, ...steps, ...back]) game.play(step);
  assert.deepEqual([game.state.ply, game.state.outcome.reason], [100, 'repetition']);
});

test('a Setup is one ply, restarts the counts, and opens a turn only for the other side', () => {
  const { ply, turn, outcome } = Game.fromRecord(
    `[Position "${TWO_TO_ONE}"] ${THERE_AND_BACK} [Setup "${TWO_TO_ONE}"] ${THERE_AND_BACK}`,
  ).state;
  assert.deepEqual({ ply, turn, outcome }, { ply: 9, turn: 9, outcome: null });
  assert.equal(Game.fromRecord('[Setup "b4/5/5/5/4w w move"]').state.turn, 2);
  const stalled = wander(5, 99);
  const resumed = Game.fromRecord(
    `${stalled.toRecord()} [Setup "${stalled.state.position}"] ${stalled.state.legal[0]}`,
  );
  assert.equal(resumed.state.outcome, null);
});

test("the classic game's three slips are refused", () => {
  const game = Game.fromRecord(readCase('classic.siga'));
  for (const [ply, action, message] of [
    [29, 'c4-c3', 'Black must capture: c2-c3'],
    [32, 'd3-e3xe2xe4', 'd3-e3 takes e4, not e2'],
    [game.state.ply - 1, 'a3-b2', 'A stone steps one square along a rank or file'],
  ]) {
    game.goTo(ply);
    assert.equal(refusalOf(() => game.play(action)).message, message);
  }
});
