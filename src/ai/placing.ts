import type { Board } from '../rules/board.js';
import { BLACK, EMPTY, type Side, WHITE } from '../rules/position.js';
import { type Size, type Square, centreOf } from '../rules/squares.js';
import { SYMMETRIES, reflect } from './symmetry.js';
import { PLACING_WEIGHTS } from './weights.js';

/** A square beyond every board, whose weights are 0. */
const NO_STONE: Square = 81;

export const OUTPUT_SCALE = 2;

// Most weights are tiny, so they are packed as digits from -4 to 4, two to a letter. A weight is one digit from
// -3 to 3, after as many digits of 4 or -4 as it takes, each worth a leap.
export const FIRST_LETTER = 42;
export const LEAP = 7;

export function placingWeightsOf(size: Size): number[] {
  const weights = [0];
  for (const letter of PLACING_WEIGHTS[size]) {
    const pair = letter.charCodeAt(0) - FIRST_LETTER;
    for (const digit of [(pair % 9) - 4, Math.floor(pair / 9) - 4]) {
      weights[weights.length - 1] += digit % 4 || (digit / 4) * LEAP;
      if (Math.abs(digit) < 4) weights.push(0);
    }
  }
  return weights.slice(0, -1);
}

/**
 * Judges a board that is being filled, with one layer of rectified units. A stone of the side that will step
 * first counts 1, and any other -1. Each unit looks at the board in all eight symmetries. The first half
 * of the units speaks for the side that steps first, and the second half against it.
 */
export class Placing {
  /** A row for each square, with a weight for each unit in each symmetry. */
  readonly #weights: Int32Array;
  readonly #sums: Int32Array;
  readonly #first: Side;

  constructor(board: Board) {
    const { size } = board;
    const squares = size * size;
    const units = placingWeightsOf(size);
    const width = (units.length / squares) * SYMMETRIES;
    this.#first = board.rules.first === 'black' ? BLACK : WHITE;
    this.#weights = new Int32Array((NO_STONE + 1) * width);
    this.#sums = new Int32Array(width);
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
    const half = sums.length >> 1;
    let score = 0;
    for (let at = 0, row = square * sums.length; at < half; at++) {
      const pro = (sums[at] + Math.imul(sign, weights[row + at])) | 0;
      const con = (sums[at + half] + Math.imul(sign, weights[row + at + half])) | 0;
      score = (score + (pro & ~(pro >> 31)) - (con & ~(con >> 31))) | 0;
    }
    return Math.imul(sign, score) * OUTPUT_SCALE;
  }
}
