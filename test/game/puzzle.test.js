import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { refute } from '../../src/ai/refutation.ts';
import { Game } from '../../src/engine.ts';
import { attempt, nextReply, solutionFrom } from '../../src/game/puzzle.ts';

function puzzle(position, record, rules) {
  const game = Game.fromRecord(record, { position, rules });
  game.goTo(0);
  return game;
}

/** The verdict on each of the reader's actions, with the replies played between them. */
function verdicts(game, actions) {
  return actions.split(' ').map((action) => {
    const { result } = attempt(game, game.node, action);
    for (let reply; result !== 'wrong' && (reply = nextReply(game));) game.show(reply);
    return result;
  });
}

const OPEN = '4w/5/5/5/b1b2 b move';
const LESS = 'w4/2bb1/www1b/wb3/1wb1b b move';

describe('a puzzle’s verdicts', () => {
  for (const [glyph, results] of Object.entries({
    '!': ['correct', 'solved'],
    '!!': ['correct', 'solved'],
    '!?': ['wrong'],
    '?': ['wrong'],
    '': ['wrong'],
  })) {
    it(`on a variation marked "${glyph}" are ${results}`, () => {
      const game = puzzle(OPEN, `a1-a2 (c1-c2${glyph} e5-d5 c2-c3) e5-e4 a2-a3`);
      assert.deepEqual(verdicts(game, results.length > 1 ? 'c1-c2 c2-c3' : 'c1-c2'), results);
    });
  }

  it('hold the reader to the solution that they began, and hint along it', () => {
    const game = puzzle(OPEN, 'a1-a2 (c1-c2! e5-d5 c2-c3) e5-e4 a2-a3');
    verdicts(game, 'c1-c2');
    assert.deepEqual([game.node.action, solutionFrom(game, game.node)], ['e5-d5', ['c2-c3']]);
    assert.deepEqual(verdicts(game, 'a1-a2'), ['wrong']);
  });

  it('never reply with a variation of the other side’s, however it is marked', () => {
    const game = puzzle(OPEN, 'a1-a2 e5-e4 (e5-d5! c1-c2) a2-a3');
    assert.deepEqual(verdicts(game, 'a1-a2 c1-c2'), ['correct', 'wrong']);
  });

  it('take the stones of any solution’s turn in either order', () => {
    for (const actions of ['a1 b1', 'b1 a1', 'a1 d4', 'd4 a1', 'e4 e5'])
      assert.deepEqual(verdicts(puzzle('', 'a1 (e5! e4) b1 (d4!)'), actions), ['correct', 'solved'], actions);
    assert.deepEqual(verdicts(puzzle('', 'a1 (e5! e4) b1 (d4!)'), 'b1 d4'), ['correct', 'wrong']);
  });

  it('go on with the solution after another order of its turn, even one that the author wrote out', () => {
    for (const record of ['a1 b1 c1 d1 e1', 'a1 (b1! a1) b1 c1 d1 e1'])
      assert.deepEqual(verdicts(puzzle('', record), 'b1 a1 e1'), ['correct', 'correct', 'solved'], record);
  });

  it('take a win at once that the author overlooked, by one step or by a chain', () => {
    assert.deepEqual(verdicts(puzzle('5/2b2/bw1b1/5/5 b move', 'c4-c3'), 'd3-c3'), ['solved']);
    const chain = puzzle('bw1b1/2b2/5/2b2/bw3 b move', 'c4-c5 c2-c1');
    assert.deepEqual(verdicts(chain, 'd5-c5'), ['correct']);
    assert.deepEqual(solutionFrom(chain, chain.node), ['c2-c1']);
    assert.deepEqual(verdicts(chain, 'c2-c1'), ['solved']);
  });

  it('leave the record as it was', async () => {
    const game = puzzle(LESS, 'b2-c2');
    const record = game.toRecord();
    verdicts(game, 'c4-b4');
    await refute(game);
    assert.equal(game.toRecord(), record);
  });
});
