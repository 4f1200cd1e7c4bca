import type { Census } from '../rules/census.js';
import { SIGNS, balance, pairWeights, rectify } from './network.js';
import { SYMMETRIES, reflect } from './symmetry.js';

export const SHAPE_UNITS = 14;
/** A unit has a weight for an own stone on each square, then for one of the other side, and then its bias. */
export const SHAPE_INPUTS = 51;
export const SHAPE_SCALE = 4;

const WORDS = (SHAPE_UNITS / 2) * SYMMETRIES;
const RANK_PATTERNS = 2 ** 10;

/** The network that judges the shape of a 5×5 position in the moving phase. */
export class Shapes {
  /** For each rank and each pattern of stones on it, what it adds to the sums. */
  readonly #rows = new Int32Array(5 * RANK_PATTERNS * WORDS);

  constructor(letters: string) {
    const rows = this.#rows;
    const weights = pairWeights(letters);
    for (let word = 0; word < WORDS; word++) {
      const unit = (word >> 3) * SHAPE_INPUTS;
      rows[word] = SIGNS + weights[unit + SHAPE_INPUTS - 1];
      for (let rank = 0; rank < 5; rank++) {
        const start = rank * RANK_PATTERNS * WORDS + word;
        for (let bit = 0; bit < 10; bit++) {
          const stone = weights[unit + (bit < 5 ? 0 : 25) + reflect(5 * rank + (bit % 5), word & 7, 5)];
          for (let rest = 0; rest < 1 << bit; rest++)
            rows[start + WORDS * (rest + (1 << bit))] = rows[start + WORDS * rest] + stone;
        }
      }
    }
  }

  /** For the side that acts. */
  score(census: Census): number {
    const rows = this.#rows;
    const first = WORDS * census.rankPattern(0);
    const second = WORDS * (census.rankPattern(1) + RANK_PATTERNS);
    const third = WORDS * (census.rankPattern(2) + 2 * RANK_PATTERNS);
    const fourth = WORDS * (census.rankPattern(3) + 3 * RANK_PATTERNS);
    const fifth = WORDS * (census.rankPattern(4) + 4 * RANK_PATTERNS);
    let total = 0;
    for (let word = 0; word < WORDS; word++) {
      const sums =
        (rows[first + word] + rows[second + word] + rows[third + word] + rows[fourth + word] + rows[fifth + word]) | 0;
      total = (total + rectify(sums)) | 0;
    }
    return SHAPE_SCALE * balance(total);
  }
}
