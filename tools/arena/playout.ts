import { parsePosition } from '../../src/notation/positions.js';
import type { Game } from '../../src/game/game.js';
import { Board, MAX_ACTIONS } from '../../src/rules/board.js';
import { BLACK, PLACING, WHITE } from '../../src/rules/position.js';
import type { Random } from './random.js';

/** How many actions the baselines may make on top of a position. */
export const MAX_LINE = 600;

const actions = new Uint16Array(MAX_ACTIONS);

export function boardOf({ tree, node }: Game): Board {
  const board = new Board(tree.size, tree.rules, MAX_LINE);
  board.load(parsePosition(node.position));
  return board;
}

/**
 * Fills the board at random, plays on at random for two actions a square, and takes it all back.
 * Returns Black's share of the point: mostly for a lead, and partly for its size.
 */
export function playOut(board: Board, random: Random): number {
  let made = 0;
  for (let left = 2 * board.size ** 2; left; made++) {
    const count = board.generate(actions, 0);
    if (!count) break;
    if (board.phase !== PLACING) left--;
    board.make(actions[Math.floor(random() * count)]);
  }
  const black = board.stoneCount(BLACK);
  const white = board.stoneCount(WHITE);
  while (made--) board.unmake();
  return black && white ? 0.5 + 0.5 * Math.tanh((2 * (black - white)) / board.size) : Math.sign(black);
}
