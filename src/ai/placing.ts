import type { Board } from '../rules/board.js';
import { BLACK, EMPTY, type Side, WHITE } from '../rules/position.js';
import { type Square, centreOf } from '../rules/squares.js';
import { SIGNS, balance, pairWeights, rectify } from './network.js';
import { SYMMETRIES, reflect } from './symmetry.js';
import { PLACING_WEIGHTS } from './weights.js';

/** A square beyond every board, whose weights are 0. */
const NO_STONE: Square = 81;

export const PLACING_SCALE = 2;

/**
 * The network that judges a board that is being filled. A stone of the side that will step first counts 1,
 * and any other -1.
 */
export class Placing {
  /** A row for each square, with a word for each pair of units in each symmetry. */
  readonly #weights: Int32Array;
  readonly #sums: Int32Array;
  readonly #first: Side;

  constructor(board: Board) {
    const { size } = board;
    const squares = size * size;
    const units = pairWeights(PLACING_WEIGHTS[size]);
    const width = (units.length / squares) * SYMMETRIES;
    this.#first = board.rules.first === 'black' ? BLACK : WHITE;
    this.#weights = new Int32Array((NO_STONE + 1) * width);
    this.#sums = new Int32Array(width).fill(SIGNS);
    for (let square = 0; square < squares; square++) {
      for (let symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        const image = reflect(square, symmetry, size);
        for (let at = symmetry; at < width; at += SYMMETRIES)
          this.#weights[square * width + at] = units[(at >> 3) * squares + image];
      }
      // The centre stays empty, so its weight serves as the bias.
      const cell = square === centreOf(size) ? this.#first : board.cellAt(square);
      if (cell !== EMPTY) this.add(cell, square, 1);
    }
  }

  /** Puts a stone down, or takes it back if `count` is -1. */
  add(side: Side, square: Square, count: number): void {
    const sums = this.#sums;
    const weights = this.#weights;
    const sign = side === this.#first ? count : -count;
    for (let at = 0, row = square * sums.length; at < sums.length; at++) sums[at] += Math.imul(sign, weights[row + at]);
  }

  /** The score for `side`, as it is or with one more of its stones. */
  scoreFor(side: Side, square: Square = NO_STONE): number {
    const sums = this.#sums;
    const weights = this.#weights;
    const sign = side === this.#first ? 1 : -1;
    let total = 0;
    for (let at = 0, row = square * sums.length; at < sums.length; at++)
      total = (total + rectify((sums[at] + Math.imul(sign, weights[row + at])) | 0)) | 0;
    return Math.imul(sign, balance(total)) * PLACING_SCALE;
  }
}
