import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bestActions } from '../../src/ai/best-actions.ts';
import { Game } from '../../src/engine.ts';

const WIN_IN_ONE = 'bbbbb/bbb2/5/3b1/1bw2 b move';

test('ranks distinct actions, best first, each with a line that can be played', async () => {
  for (const position of ['bbbww/bb3/w3w/w1w2/b2w1 w move', '1bw1b/1bbbb/ww3/1wb2/wwb2 w place']) {
    const game = new Game({ position });
    const choices = await bestActions(game, { count: 99, nodes: 20_000 });
    assert.deepEqual(choices.map(({ action }) => action).sort(), game.state.legal);
    for (const [rank, { action, score, line }] of choices.entries()) {
      assert.ok(!rank || score <= choices[rank - 1].score);
      assert.equal(line[0], action);
      const copy = new Game({ position });
      for (const next of line) copy.play(next);
    }
    assert.equal((await bestActions(game, { count: 3, nodes: 2000 })).length, 3);
  }
});

test('scores the actions that it is asked about', async () => {
  const game = new Game({ position: WIN_IN_ONE, rules: 'siga capture=optional' });
  const [best] = await bestActions(game, { nodes: 5000 });
  const [other, ...rest] = await bestActions(game, { among: ['b1-a1'], count: 2, nodes: 5000 });
  assert.deepEqual([best.action, other.action, rest], ['d2-d1', 'b1-a1', []]);
  assert.ok(other.score < best.score);
});
