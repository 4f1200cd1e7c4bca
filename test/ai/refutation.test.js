import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { refute } from '../../src/ai/refutation.ts';
import { describeRefutation } from '../../src/element/views/refutation.ts';
import { Game } from '../../src/engine.ts';
import { commentOf, lineFrom, playerAt } from '../../src/game/game-node.ts';
import { attempt, nextReply, solutionFrom } from '../../src/game/puzzle.ts';
import { otherPlayer } from '../../src/game/state.ts';
import { readLesson } from '../../tools/coach/read-lesson.ts';
import { say, verifyExplanation, verifyLine } from './verify-reason.js';

const CORNER = '5/4b/1b3/5/3bw b move';
const LESS = 'w4/2bb1/www1b/wb3/1wb1b b move';
const STROKE = 'wb1b1/1bbw1/1bw1b/w1bw1/w1wbw b move';

/** What the board says and plays after a wrong `action` at `from`. The computer's reasons are checked on the way. */
async function answerAt(game, from, action) {
  assert.equal(attempt(game, from, action).result, 'wrong');
  const refutation = await refute(game);
  const state = game.tree.stateAt(from);
  if (refutation.reason.contrast) {
    verifyExplanation(game.tree, state, solutionFrom(game, from)[0], refutation.reason);
    verifyLine(state, refutation);
  }
  return { ...refutation, text: describeRefutation(refutation, otherPlayer(state.player), say) };
}

async function answer(position, record, action) {
  const game = Game.fromRecord(record, { position });
  const { text, line } = await answerAt(game, game.tree.root, action);
  return [text, line.join(' ')];
}

describe('the answer to a wrong attempt', () => {
  it('is the author’s line, as far as any Setup, where that has a comment', async () => {
    const record = `{[%wrong No.]} b2-c2 (c1-c2 c4-b4 {Forced.} a3-b3 [Setup "${CORNER}"] e4-e3)`;
    assert.deepEqual(await answer(LESS, record, 'c1-c2'), ['', 'c4-b4 a3-b3']);
  });

  it('is the author’s [%wrong] for an action with no variation, at that position only', async () => {
    assert.deepEqual(await answer(LESS, '{[%wrong Count first.]} b2-c2 (c1-c2)', 'c4-b4'), ['Count first.', '']);
    assert.match((await answer(LESS, '{[%wrong Count first.]} b2-c2 (c1-c2)', 'c1-c2'))[0], /^With the solution/);
    assert.match((await answer(LESS, 'b2-c2 {[%wrong Count first.]}', 'c4-b4'))[0], /^With the solution/);
  });

  it('counts the cost of a line that the author left without words, and finishes its reply', async () => {
    const [text, line] = await answer(LESS, 'b2-c2 (c1-c2 c4-b4 a3-b3)', 'c1-c2');
    assert.match(text, /The turn goes on with c4-b4\. White answers a3-b3, a5-b5 and takes 2 stones\./);
    assert.match(line, /^c4-b4 a3-b3 a5-b5/);
  });

  it('sets a capture against what the try gains', async () => {
    assert.deepEqual(await answer(STROKE, 'e3-d3', 'e3-e4'), [
      'With the solution, Black gains 3 stones in one turn. With e3-e4, Black breaks even by then. ' +
        'White answers a2-b2 and takes a stone.',
      'a2-b2',
    ]);
  });

  it('counts the turns of a win, and names no reply that the solution allows too', async () => {
    assert.deepEqual(await answer(CORNER, 'e4-e3 e1-e2 d1-e1', 'b3-a3'), [
      'With the solution, Black wins in 2 turns. With b3-a3, White still has a stone by then.',
      'e1-e2',
    ]);
  });

  it('sees a rescue, and stops where the reply ends the game', async () => {
    assert.deepEqual(await answer('5/2w2/w4/1b3/5 b move', 'b2-b1', 'b2-b3'), [
      'With the solution, Black breaks even in one turn. With b2-b3, White wins by then. ' +
        'White answers c4-c3 and takes a stone.',
      'c4-c3',
    ]);
  });

  it('sees a wall', async () => {
    const [text] = await answer('2www/3ww/1b3/b4/b1b2 b move', 'b3-b2', 'b3-a3');
    assert.match(text, /^With the solution, Black has a wall in one turn\. With b3-a3, Black has no wall by then\./);
  });

  it('says so when it rests on likely play', async () => {
    const [text] = await answer('bwb1b/w4/bb1w1/1bww1/b2w1 b place', 'e2', 'b4');
    assert.match(text, /^With the solution, Black gains .* likely play, not a proof\.$/);
  });

  it('invents no fault with an action that is as good as the solution', async () => {
    const [text, line] = await answer(CORNER, 'b3-a3', 'e4-e3');
    assert.deepEqual([text.split(',')[0], line], ['The computer finds no fault with e4-e3', '']);
  });
});

/** Each wrong action along a solution, in any order of a turn's actions that the board accepts. */
function* wrongActions(game, from = game.tree.root, seen = new Set()) {
  if (playerAt(from) !== playerAt(game.tree.root)) {
    game.showLineOf(from);
    const reply = nextReply(game);
    if (reply) yield* wrongActions(game, reply, seen);
  } else if (solutionFrom(game, from).length && !seen.has(from)) {
    seen.add(from);
    for (const action of game.tree.stateAt(from).legal) {
      const { result } = attempt(game, from, action);
      if (result === 'wrong') yield [from, action];
      else if (result === 'correct') yield* wrongActions(game, game.node, seen);
    }
  }
}

describe('every wrong action gets a reason of its own', () => {
  for (const [page, least] of Object.entries({ 'learn.html': 34, 'puzzles.html': 98, 'proven.html': 258 })) {
    it(`in ${page}`, async (t) => {
      const counts = { author: 0, computer: 0 };
      for (const { id, game } of readLesson(page)) {
        for (const [from, action] of wrongActions(game)) {
          const { reason, text } = await answerAt(game, from, action);
          const isAuthors = typeof reason === 'string';
          const words = isAuthors ? text || lineFrom(game.node).some(commentOf) : reason.contrast?.isProved;
          assert.ok(words, `${id}, ply ${from.ply}, ${action}: ${text}`);
          counts[isAuthors ? 'author' : 'computer']++;
        }
      }
      t.diagnostic(JSON.stringify(counts));
      assert.ok(counts.author + counts.computer >= least);
    });
  }
});
