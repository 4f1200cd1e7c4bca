import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { unpackWeights } from '../../src/ai/network.ts';
import { PLACING_SCALE, Placing } from '../../src/ai/placing.ts';
import { SHAPE_INPUTS, SHAPE_SCALE, Shapes } from '../../src/ai/shapes.ts';
import { PLACING_WEIGHTS, SHAPE_WEIGHTS } from '../../src/ai/weights.ts';
import { Game } from '../../src/engine.ts';
import { Census } from '../../src/rules/census.ts';
import { BLACK, EMPTY } from '../../src/rules/position.ts';
import { pick, seededRandom } from '../../tools/arena/random.ts';
import { Network } from '../../tools/tune/network.ts';
import { best } from './best.js';

/** Positions that were not trained on, with their exact values and the actions that keep them. */
const solved = readFileSync(new URL('solved-5.tsv', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split('\t'));

function* boardsOfRandomGame(size) {
  const random = seededRandom(size);
  const game = new Game({ size });
  for (; !game.state.outcome && game.state.ply < 90; game.play(pick(game.state.legal, random)))
    yield { board: game.tree.boardAt(game.node), isPlacing: game.state.phase === 'place' };
}

test('the packed sums of the placing network are those of the network that is trained', () => {
  for (const size of [5, 7, 9]) {
    const trained = new Network(size, size * size, unpackWeights(PLACING_WEIGHTS[size]));
    for (const { board, isPlacing } of boardsOfRandomGame(size)) {
      if (!isPlacing) break;
      const signs = Int8Array.from(board.position().cells, (cell) => (cell === EMPTY ? 0 : cell === BLACK ? 1 : -1));
      signs[signs.length >> 1] = 1;
      assert.equal(new Placing(board).scoreFor(BLACK), PLACING_SCALE * trained.judge(signs));
    }
  }
});

test('so are those of the shapes', () => {
  const trained = new Network(5, SHAPE_INPUTS, unpackWeights(SHAPE_WEIGHTS));
  const shapes = new Shapes(SHAPE_WEIGHTS);
  for (const { board } of boardsOfRandomGame(5)) {
    const { cells, side } = board.position();
    const stones = [...cells.map((cell) => cell === side), ...cells.map((cell) => cell === 1 - side), true];
    assert.equal(shapes.score(new Census(board)), SHAPE_SCALE * trained.judge(Int8Array.from(stones)));
  }
});

test('a short search seldom spoils the exact value', async () => {
  const spoiled = [];
  for (const [position, , keeping] of solved) {
    const { action } = await best(new Game({ position }), { nodes: 2000, endgames: false });
    if (!keeping.split(' ').includes(action)) spoiled.push(position);
  }
  assert.ok(solved.length > 250);
  assert.ok(spoiled.length <= 10, spoiled.join('\n'));
});
