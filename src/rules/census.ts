import { type BitLayout, bitLayoutOf, countBits } from './bit-layout.js';
import type { Board } from './board.js';

// What is counted for each side.
const ON_EDGE = 0;
/** Empty squares that the side can step to. */
const REACH = 1;
/** Stones that can step. */
const MOBILE = 2;
const TOUCHING_ENEMY = 3;
/** Empty squares that the enemy can never reach while the stones stand still. */
const TERRITORY = 4;
/** How far the stones are from their nearest enemies, in all. */
const DISTANCE = 5;
export const STONES = 6;
/** Not 0 if a stone can step to and fro behind a wall. */
export const WALLED = 7;
/** Where the counts of the other side begin. */
export const OTHER = 8;

/** Counts how the stones of a board stand. */
export class Census {
  /** Those of the side that acts, then the other's. */
  readonly counts = new Int32Array(2 * OTHER);
  readonly #board: Board;
  readonly #layout: BitLayout;

  constructor(board: Board) {
    this.#board = board;
    this.#layout = bitLayoutOf(board.size);
  }

  /** Both sides must have stones. */
  take(): void {
    const { own0, own1, own2, other0, other1, other2 } = this.#board.frame;
    for (let at = 0; at < 2 * OTHER; at++) this.counts[at] = 0;
    this.#countSide(0, own0, own1, own2, other0, other1, other2);
    this.#countSide(OTHER, other0, other1, other2, own0, own1, own2);
  }

  /** On 5×5, five bits for the own stones of a rank, and above them five for the others. */
  rankPattern(rank: number): number {
    const { own0, other0 } = this.#board.frame;
    return ((own0 >> (5 * rank)) & 31) | (((other0 >> (5 * rank)) & 31) << 5);
  }

  #countSide(
    at: number,
    own0: number,
    own1: number,
    own2: number,
    other0: number,
    other1: number,
    other2: number,
  ): void {
    const layout = this.#layout;
    const { onBoard0, onBoard1, onBoard2 } = layout;
    const empty0 = onBoard0 & ~(own0 | other0);
    const empty1 = onBoard1 & ~(own1 | other1);
    const empty2 = onBoard2 & ~(own2 | other2);

    // The enemy floods the empty squares, and every stone that the flood gets on both sides of.
    let flood0 = other0;
    let flood1 = other1;
    let flood2 = other2;
    for (let before = -1; before !== (before = (flood0 + flood1 + flood2) | 0);) {
      flood0 |= layout.spread(flood0, 0, flood1, empty0, own0);
      if (empty1 | own1) flood1 |= layout.spread(flood1, flood0, flood2, empty1, own1);
      if (empty2 | own2) flood2 |= layout.spread(flood2, flood1, 0, empty2, own2);
    }
    this.#countWord(at, 0, own0, 0, own1, empty0, 0, empty1, flood0, 0, flood1);
    if (empty1 | own1) this.#countWord(at, 1, own1, own0, own2, empty1, empty0, empty2, flood1, flood0, flood2);
    if (empty2 | own2) this.#countWord(at, 2, own2, own1, 0, empty2, empty1, 0, flood2, flood1, 0);
    this.#countDistances(at, own0, own1, own2, other0, other1, other2);
  }

  /** The enemy grows a square at a time, until it has swallowed every stone. */
  #countDistances(
    at: number,
    own0: number,
    own1: number,
    own2: number,
    other0: number,
    other1: number,
    other2: number,
  ): void {
    const layout = this.#layout;
    const { onBoard0, onBoard1, onBoard2 } = layout;
    const counts = this.counts;
    for (let ring = 0, left = 1; left; ring++) {
      const middle = other1;
      left = 0;
      if (onBoard1) {
        other1 |= layout.around(other1, other0, other2) & onBoard1;
        other2 |= layout.around(other2, middle, 0) & onBoard2;
        left = countBits(own1 & ~other1) + countBits(own2 & ~other2);
      }
      other0 |= layout.around(other0, 0, middle) & onBoard0;
      left += countBits(own0 & ~other0);
      counts[at + DISTANCE] += left;
      if (!ring) counts[at + TOUCHING_ENEMY] = counts[at + STONES] - left;
    }
  }

  #countWord(
    at: number,
    word: number,
    own: number,
    ownBelow: number,
    ownAbove: number,
    empty: number,
    emptyBelow: number,
    emptyAbove: number,
    flood: number,
    floodBelow: number,
    floodAbove: number,
  ): void {
    const counts = this.counts;
    const layout = this.#layout;
    const mobile = own & layout.around(empty, emptyBelow, emptyAbove);
    counts[at + STONES] += countBits(own);
    counts[at + ON_EDGE] += countBits(own & layout.edges[word]);
    counts[at + REACH] += countBits(empty & layout.around(own, ownBelow, ownAbove));
    counts[at + MOBILE] += countBits(mobile);
    counts[at + TERRITORY] += countBits(empty & ~flood);
    counts[at + WALLED] |= mobile & ~layout.around(flood, floodBelow, floodAbove);
  }
}
