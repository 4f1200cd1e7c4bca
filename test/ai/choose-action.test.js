import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chooseAction } from '../../src/ai.ts';
import { Game } from '../../src/engine.ts';
import { best } from './best.js';

const MIDDLE_GAME = 'bb2bb1bb/b1w1bbbww/w4b2w/1ww2bbww/w1w4ww/bw5ww/bbw1ww1wb/ww2wwwb1/wbbbww1wb b move';
const RULE_SETS = [
  'siga',
  'seega',
  'siga capture=optional',
  'siga capture=optional chain=none blocked=pass',
  'siga chain=same first=white',
  'siga chain=same-optional centre=safe stall=majority',
];

function assertPlayable(game, line) {
  const copy = new Game({ position: game.state.position, rules: game.state.rules });
  for (const action of line) copy.play(action);
}

for (const rules of RULE_SETS) {
  test(`plays whole games with legal lines, and level 4 outplays level 1, under ${rules}`, async () => {
    let lead = 0;
    for (const [size, strong] of [
      [5, 'black'],
      [5, 'white'],
      [7, 'black'],
      [7, 'white'],
    ]) {
      const game = new Game({ size, rules });
      while (!game.state.outcome && game.state.ply < 200) {
        const { action, line, score } = await chooseAction(game, {
          level: game.state.player === strong ? 4 : 1,
          seed: size,
        });
        assert.equal(line[0], action);
        assert.ok(Number.isInteger(score));
        assertPlayable(game, line);
        game.play(action);
      }
      const { black, white } = game.state.stones;
      lead += strong === 'black' ? black - white : white - black;
    }
    assert.ok(lead > 10, `a lead of ${lead} stones`);
  });
}

test('leaves the game alone, and answers for the position at the call', async () => {
  const game = new Game({ position: MIDDLE_GAME });
  const before = game.state;
  const expected = await chooseAction(game, { level: 5, seed: 1 });
  assert.deepEqual(game.state, before);
  const pending = chooseAction(game, { level: 5, seed: 1 });
  game.play(before.legal[0]);
  assert.deepEqual(await pending, expected);
});

test('a seed reproduces the choice, whatever else runs', async () => {
  const games = [
    new Game({ size: 9 }),
    new Game({ position: MIDDLE_GAME }),
    new Game({ rules: 'seega' }),
    new Game({ position: 'b3b/5/2w2/5/b4 b move' }),
  ];
  const ask = (index) => chooseAction(games[index % 4], { level: 6 - (index % 5), seed: index });
  const timed = games.map((game) => chooseAction(game, { level: 8, timeMs: 30 }));
  const together = await Promise.all(Array.from({ length: 20 }, (_, index) => ask(index)));
  for (const [index, choice] of together.entries()) assert.deepEqual(await ask(index), choice);
  for (const [index, { action }] of (await Promise.all(timed)).entries())
    assert.ok(games[index].state.legal.includes(action));
});

test('games vary, with different seeds and with none', async () => {
  for (const seedOf of [(index) => index, (index) => index / 16, () => undefined]) {
    const choices = await Promise.all(
      Array.from({ length: 16 }, (_, index) => chooseAction(new Game(), { level: 5, seed: seedOf(index) })),
    );
    assert.ok(new Set(choices.map(({ action }) => action)).size > 1);
  }
});

test('looks no further when one action is legal, but bestActions does', async () => {
  const game = new Game({ position: 'bbbww/bbwbb/w4/wbbbb/b1ww1 b chain' });
  assert.equal((await chooseAction(game, { level: 8 })).depth, 1);
  assert.ok((await best(game, { nodes: 5000 })).depth > 3);
});

test('bestActions keeps to its nodes, repeats itself and reports each depth', async () => {
  const game = new Game({ position: MIDDLE_GAME });
  const depths = [];
  const choice = await best(game, { nodes: 20_000, onProgress: ([{ depth }]) => depths.push(depth) });
  assert.equal(choice.nodes, 20_000);
  assert.deepEqual(
    depths,
    Array.from({ length: choice.depth }, (_, index) => index + 1),
  );
  assert.deepEqual(await best(game, { nodes: 20_000 }), choice);
});

test('an abort rejects with its reason, from a timer too, and spares other calls', async () => {
  const game = new Game({ position: MIDDLE_GAME });
  const reason = new Error('enough');
  await assert.rejects(chooseAction(game, { signal: AbortSignal.abort(reason) }), reason);
  const controller = new AbortController();
  // More endless calls than can run at once, so that some are aborted while they wait.
  const endless = Array.from({ length: 12 }, () =>
    assert.rejects(best(game, { nodes: 1e12, signal: controller.signal }), reason),
  );
  const other = chooseAction(game, { level: 2 });
  setTimeout(() => controller.abort(reason), 20);
  await Promise.all(endless);
  assert.ok(game.state.legal.includes((await other).action));
});

test('answers legally with no time at all', async () => {
  for (const game of [new Game({ size: 9 }), new Game({ position: 'b7b/9/9/9/4w4/9/9/9/b8 b move' })]) {
    assert.ok(game.state.legal.includes((await chooseAction(game, { level: 8, timeMs: 0 })).action));
  }
});

test('refuses bad options by name, and a finished game', async () => {
  const game = new Game();
  const bad = [
    { level: 0 },
    { level: 9 },
    { level: 2.5 },
    { level: '3' },
    { timeMs: -1 },
    { timeMs: NaN },
    { timeMs: Infinity },
    { seed: 'x' },
    { signal: new AbortController() },
    { onProgress: 'log' },
  ];
  for (const options of bad) {
    await assert.rejects(chooseAction(game, options), {
      name: 'SigaError',
      code: 'bad-argument',
      message: new RegExp(Object.keys(options)[0]),
    });
  }
  await assert.rejects(chooseAction(game.state), { code: 'bad-argument' });
  game.resign();
  await assert.rejects(chooseAction(game), { code: 'game-over' });
});

test('the lowest levels finish a won game, and play as ever while the opponent has a chance', async () => {
  for (const level of [1, 2]) {
    const game = new Game({ position: 'bbb2/bbb2/5/5/4w b move' });
    while (!game.state.outcome && game.state.ply < 60)
      game.play((await chooseAction(game, { level: game.state.player === 'black' ? level : 3, seed: 1 })).action);
    assert.equal(game.state.outcome?.winner, 'black');
    const { nodes } = await chooseAction(new Game({ position: 'bbb2/bbb2/5/5/2www b move' }), { level });
    assert.ok(nodes < 100, `${nodes} nodes`);
  }
});
