import assert from 'node:assert/strict';
import { test } from 'node:test';
import { evenStart } from '../../src/ai/even-start.ts';
import { Game } from '../../src/engine.ts';

test('begins on a full board, with a step for the side that the rules name', async () => {
  for (const [size, rules, player] of [
    [5, 'siga', 'black'],
    [5, 'seega', 'white'],
    [7, 'siga', 'black'],
    [9, 'siga first=white chain=none', 'white'],
  ]) {
    const { state } = new Game({ rules, position: await evenStart(size, rules) });
    const owned = (size * size - 1) / 2;
    assert.deepEqual([state.size, state.phase, state.player], [size, 'move', player]);
    assert.deepEqual(state.stones, { black: owned, white: owned });
    for (const action of state.legal) assert.match(action, /^..-(c3|d4|e5)$/);
  }
});

test('varies the start on 5×5', async () => {
  const starts = await Promise.all(Array.from({ length: 200 }, () => evenStart(5, 'siga')));
  assert.ok(new Set(starts).size > 40);
});

test('stops looking when it is aborted', async () => {
  const reason = new Error('enough');
  await assert.rejects(evenStart(9, 'siga', AbortSignal.abort(reason)), reason);
});
