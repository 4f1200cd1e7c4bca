import assert from 'node:assert/strict';
import { test } from 'node:test';
import { analyse } from '../../src/ai.ts';
import { Game } from '../../src/engine.ts';

/** Black wins in two turns with e4-e3. Seven stones are too many for the endgame tables, which take time to build. */
const CORNER = 'bbb2/4b/1b3/5/3bw b move';

test('ranks the best actions, each with a line that can be played, and leaves the game alone', async () => {
  const game = new Game({ position: CORNER });
  const stop = new AbortController();
  let choices;
  const onProgress = (ranking) => (choices = ranking)[0].depth === 4 && stop.abort();
  await assert.rejects(analyse(game, { timeMs: 60_000, signal: stop.signal, onProgress }), { name: 'AbortError' });
  assert.equal(new Set(choices.map(({ action }) => action)).size, 3);
  assert.deepEqual(choices[0].line, ['e4-e3', 'e1-e2', 'd1-e1']);
  assert.ok(choices[0].score > 10_000 && choices[0].score > choices[1].score && choices[1].score >= choices[2].score);
  for (const { action, line } of choices) {
    assert.equal(line[0], action);
    const copy = new Game({ position: CORNER });
    for (const step of line) copy.play(step);
  }
  assert.equal(game.toRecord(), new Game({ position: CORNER }).toRecord());
});

test('gives as many lines as are asked for, or as there are actions', async () => {
  for (const [lines, expected] of [
    [1, 1],
    [5, 5],
    [100, 24],
    [Infinity, 24],
  ])
    assert.equal((await analyse(new Game(), { lines, timeMs: 5 })).length, expected);
});

test('refuses a bad option and a finished game', async () => {
  const game = new Game();
  for (const options of [
    { lines: 0 },
    { lines: 1.5 },
    { lines: '2' },
    { timeMs: -1 },
    { signal: 1 },
    { onProgress: 1 },
  ])
    await assert.rejects(analyse(game, options), { code: 'bad-argument', message: RegExp(Object.keys(options)[0]) });
  await assert.rejects(analyse(game.state), { code: 'bad-argument' });
  game.resign();
  await assert.rejects(analyse(game), { code: 'game-over' });
});
