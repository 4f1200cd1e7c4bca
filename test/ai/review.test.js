import assert from 'node:assert/strict';
import { test } from 'node:test';
import { review } from '../../src/ai.ts';
import { mistakesAmong } from '../../src/ai/hindsight.ts';
import { Game } from '../../src/engine.ts';
import { describeMistake, describeReview } from '../../src/element/views/refutation.ts';
import { review as explainedReview } from '../../src/worker/coaching.ts';
import { seededRandom } from '../../tools/arena/random.ts';
import { playedGame } from '../../tools/coach/games.ts';
import { say, verifyExplanation } from './verify-reason.js';

/** e3-d3 takes three stones. e3-e4 takes one, and a2-a3 takes one back. */
const STROKE = 'wb1b1/1bbw1/1bw1b/w1bw1/w1wbw b move';

test('names the mistake and a better line, repeats itself, and leaves the game alone', async () => {
  const game = Game.fromRecord('[Result "white"] e3-e4 (e3-e2) a2-a3', { position: STROKE });
  game.goTo(1);
  const record = game.toRecord();
  const shares = [];
  const result = await review(game, { onProgress: (share) => shares.push(share) });
  const [{ ply, action, better, loss }] = result.mistakes;
  assert.deepEqual([ply, action, better[0]], [0, 'e3-e4', 'e3-d3']);
  assert.equal(result.prospects.length, 3);
  assert.equal(loss, result.prospects[0] - result.prospects[1]);
  assert.doesNotThrow(() => Game.fromRecord(better.join(' '), { position: STROKE }));
  assert.ok(shares.every((share, at) => share > (shares[at - 1] ?? 0)));
  assert.equal(shares.at(-1), 1);
  assert.deepEqual([game.toRecord(), game.state.ply], [record, 1]);
  assert.deepEqual(await review(game), result);
});

test('gives Black’s prospects whoever acts, and blames nobody for a jump', async () => {
  const won = '[Position "5/4b/1b3/5/3bw b move"] e4-e3 [Setup "5/4w/1w3/5/3wb w move"] e4-e3 e1-e2 d1-e1';
  assert.deepEqual(await review(Game.fromRecord(won)), { prospects: [1, 1, -1, -1, -1, -1], mistakes: [] });
});

test('stops when it is aborted, and refuses a bad option', async () => {
  const game = Game.fromRecord('a1 a2 a3 a4');
  const stop = new AbortController();
  const reason = new Error('enough');
  let reports = 0;
  const onProgress = () => ++reports === 2 && stop.abort(reason);
  await assert.rejects(review(game, { signal: stop.signal, onProgress }), reason);
  assert.equal(reports, 2);
  for (const call of [() => review('a1'), () => review(game, { signal: 1 }), () => review(game, { onProgress: 1 })])
    await assert.rejects(call, { code: 'bad-argument' });
});

test('keeps six mistakes in order, and a lasting one before greater ones that were made good', () => {
  const losses = [0.9, 0.1, 0.5, 0.8, 0.7, 0.95, 0.6, 0.2];
  const moments = losses.map((loss, ply) => ({ node: { ply }, loss, isLasting: loss < 0.3 }));
  assert.deepEqual(
    mistakesAmong(moments).map(({ node }) => node.ply),
    [0, 3, 4, 5, 6, 7],
  );
});

const findingsOf = (game) => explainedReview({ game, onProgress() {} });

test('names the one action that lost, and says why', async () => {
  const findings = await findingsOf(Game.fromRecord('b2-b3 c4-c3', { position: '5/2w2/w4/1b3/5 b move' }));
  assert.match(describeReview(findings, say), /^Black lost the game with b2-b3, in turn 1\./);
  assert.match(
    describeMistake(findings.mistakes[0], say),
    /^Black lost the game .*\. With b2-\w\d, .* With b2-b3, White wins/,
  );
});

test('blames no action for a game that is unfinished, or was given up in a good position', async () => {
  for (const record of ['e3-e4 a2-a3', '[Result "white"] e3-d3']) {
    const findings = await findingsOf(Game.fromRecord(record, { position: STROKE }));
    assert.doesNotMatch(describeReview(findings, say), /lost/);
  }
});

test('gives true reasons for the mistakes of a whole game', async () => {
  const game = await playedGame('', { black: 1, white: 5 }, seededRandom(3));
  const { mistakes } = await findingsOf(game);
  const losers = mistakes.filter(({ isLosing }) => isLosing).map(({ player }) => player);
  assert.deepEqual(losers, ['black']);
  for (const mistake of mistakes) verifyExplanation(game.tree, game.goTo(mistake.ply), mistake.better[0], mistake);
});
