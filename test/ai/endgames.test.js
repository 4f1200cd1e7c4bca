import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { chooseAction } from '../../src/ai.ts';
import { endgamesFor } from '../../src/ai/endgames.ts';
import { Game } from '../../src/engine.ts';
import { best } from './best.js';

const cases = readFileSync(new URL('../cases/endgames.tsv', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t'));

async function playOut(options) {
  const game = new Game(options);
  while (!game.state.outcome) game.play((await chooseAction(game, { level: 7, seed: 1 })).action);
  return game.state.outcome.winner;
}

test('the tables agree with every solved endgame, in result and in distance', async () => {
  assert.ok(cases.length > 1000);
  for (const [position, result, steps] of cases) {
    const game = new Game({ position });
    // Where Black is blocked, it is White who acts.
    const score = (await best(game, { nodes: 1000 })).score * (game.state.player === 'black' ? 1 : -1);
    assert.equal(score > 10_000 ? 'win' : score < -10_000 ? 'loss' : score === 0 && 'draw', result, position);
    const board = game.tree.boardAt(game.node);
    if (result === 'draw' || game.state.phase !== 'move') continue;
    const { black, white } = game.state.stones;
    assert.equal(
      20_000 - 200 * (black + white) - Math.abs(endgamesFor(board).score(board, 0)),
      Number(steps),
      position,
    );
  }
});

test('wins the longest wins against its own defence', async () => {
  const longest = cases
    .filter(([, result]) => result === 'win')
    .sort((a, b) => b[2] - a[2])
    .slice(0, 30);
  for (const [position] of longest) assert.equal(await playOut({ position }), 'black', position);
});

test('wins three against one on 9×9, carrying on a table that a call with little time began', async () => {
  const position = 'bbb6/9/9/9/9/9/9/9/8w w move';
  await chooseAction(new Game({ position }), { level: 8, timeMs: 50 });
  assert.equal(await playOut({ position }), 'black');
});

test('under other rules, play bears out what the tables say', async () => {
  const results = new Set();
  for (const rules of [
    'siga capture=optional',
    'siga capture=optional chain=none blocked=pass',
    'seega stall=draw',
    'siga chain=same centre=safe',
  ]) {
    for (const position of ['b3b/5/2w2/5/b4 b move', 'bw3/5/1b3/3b1/2w2 b move', '1b3/w4/2b2/b4/1b3 w move']) {
      const game = new Game({ position, rules });
      const { score } = await best(game, { nodes: 1000 });
      const expected =
        Math.abs(score) <= 10_000 ? null : score > 0 === (game.state.player === 'black') ? 'black' : 'white';
      assert.equal(await playOut({ position, rules }), expected, `${position}, ${rules}`);
      results.add(expected);
    }
  }
  assert.ok(results.has('black') && results.has(null));
});
