import { CARRY, WIDE, around, bitLayoutOf, countBits } from '../rules/bit-layout.js';
import type { Board } from '../rules/board.js';
import { PLACING, opponentOf } from '../rules/position.js';
import { MOVING_WEIGHTS } from './weights.js';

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
/** The counts before this one have weights. */
export const FEATURES = 6;
const STONES = 6;
/** Not 0 if a stone can step to and fro behind a wall. */
const WALLED = 7;
/** Where the counts of the other side begin. */
export const OTHER = 8;

/**
 * Running down the last few stones takes too long for the fitted weights to learn, so these were set by trial:
 * close in on a broad front, and take the other side's steps away.
 */
const HUNTING_WEIGHTS = [0, 0, 0, 12, 0, -8, 0, 0, 0, 0, 0, 0, 0, 0, 0, -2, 0, -2];
/** The same lead is worth more among fewer stones, so the leader likes to trade. */
const TRADING = 400;
/** What is left of a lead that cannot be turned into a win. */
const DRAWISH = 0.2;
/** What a lead is worth in itself where it wins a stalled game. */
const MAJORITY_BONUS = 150;

/**
 * Judges positions of the moving phase. Each count has three weights: one fixed, one that grows with
 * `crowding` and one that grows with the side's `lead`.
 */
export class Evaluation {
  /** The last position's counts: those of the side that acts, then the other's. */
  readonly counts = new Int32Array(2 * OTHER);
  /** The share of the board that is taken. */
  crowding = 0.5;
  /** The lead of the side that acts, as a share of all stones. */
  lead = 0.5;
  /** Whether a wall or a lack of stones shrank the score. */
  drawish = false;
  readonly #board: Board;
  readonly #weights: number[];
  readonly #onBoard: Int32Array;
  readonly #edges: Int32Array;
  readonly #stride: number = 0;

  constructor(board: Board) {
    const { onBoard, stride } = bitLayoutOf(board.size);
    this.#board = board;
    // The choice holds for a whole search, so that no capture looks bad for changing it.
    const isHunt = board.phase !== PLACING && board.stoneCount(opponentOf(board.side)) < board.size / 2 + 1;
    this.#weights = isHunt ? HUNTING_WEIGHTS : MOVING_WEIGHTS[board.size];
    this.#onBoard = onBoard;
    this.#stride = stride;
    this.#edges = onBoard.map(
      (squares, word) =>
        ~(
          (squares << 1) &
          (squares >> 1) &
          ((squares << stride) | (onBoard[word - 1] >> CARRY)) &
          ((squares >> stride) | (onBoard[word + 1] << CARRY))
        ),
    );
  }

  /** For the side that acts. Both sides must have stones. */
  score(): number {
    const { counts } = this;
    const weights = this.#weights;
    const {
      frame: { own0, own1, own2, other0, other1, other2 },
      size,
      rules,
    } = this.#board;
    for (let at = 0; at < 2 * OTHER; at++) counts[at] = 0;
    this.#countSide(0, own0, own1, own2, other0, other1, other2);
    this.#countSide(OTHER, other0, other1, other2, own0, own1, own2);
    const total = counts[STONES] + counts[OTHER + STONES];
    const crowding = (this.crowding = total / (size * size));
    const lead = (this.lead = (counts[STONES] - counts[OTHER + STONES]) / total);
    let score = lead * (100 * total + TRADING);
    for (let at = 0; at < FEATURES; at++) {
      const own = counts[at];
      const other = counts[OTHER + at];
      score +=
        (own - other) * (weights[3 * at] + weights[3 * at + 1] * crowding) + (own + other) * weights[3 * at + 2] * lead;
    }
    const ahead = score > 0 ? 0 : OTHER;
    const leadWins = lead !== 0 && rules.stall === 'majority';
    // Two stones can hardly ever take a third.
    this.drawish = !leadWins && (counts[OTHER - ahead + WALLED] !== 0 || counts[ahead + STONES] < 3);
    return (leadWins ? score + MAJORITY_BONUS * Math.sign(lead) : this.drawish ? score * DRAWISH : score) | 0;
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
    const stride = this.#stride;
    const onBoard = this.#onBoard;
    const isWide = stride === WIDE;
    const empty0 = onBoard[0] & ~(own0 | other0);
    const empty1 = onBoard[1] & ~(own1 | other1);
    const empty2 = onBoard[2] & ~(own2 | other2);

    // The enemy floods the empty squares, and every stone that the flood gets on both sides of.
    let flood0 = other0;
    let flood1 = other1;
    let flood2 = other2;
    for (let before = -1; before !== (before = (flood0 + flood1 + flood2) | 0);) {
      flood0 |= spread(flood0, 0, flood1, empty0, own0, stride);
      if (isWide) {
        flood1 |= spread(flood1, flood0, flood2, empty1, own1, WIDE);
        flood2 |= spread(flood2, flood1, 0, empty2, own2, WIDE);
      }
    }
    this.#countWord(at, 0, own0, 0, own1, empty0, 0, empty1, flood0, 0, flood1);
    if (isWide) {
      this.#countWord(at, 1, own1, own0, own2, empty1, empty0, empty2, flood1, flood0, flood2);
      this.#countWord(at, 2, own2, own1, 0, empty2, empty1, 0, flood2, flood1, 0);
    }

    // The enemy grows a square at a time, until it has swallowed every stone.
    const { counts } = this;
    for (let ring = 0, left = 1; left; ring++) {
      const middle = other1;
      left = 0;
      if (isWide) {
        other1 |= around(other1, other0, other2, WIDE) & onBoard[1];
        other2 |= around(other2, middle, 0, WIDE) & onBoard[2];
        left = countBits(own1 & ~other1) + countBits(own2 & ~other2);
      }
      other0 |= around(other0, 0, middle, stride) & onBoard[0];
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
    const { counts } = this;
    const stride = this.#stride;
    const mobile = own & around(empty, emptyBelow, emptyAbove, stride);
    counts[at + STONES] += countBits(own);
    counts[at + ON_EDGE] += countBits(own & this.#edges[word]);
    counts[at + REACH] += countBits(empty & around(own, ownBelow, ownAbove, stride));
    counts[at + MOBILE] += countBits(mobile);
    counts[at + TERRITORY] += countBits(empty & ~flood);
    counts[at + WALLED] |= mobile & ~around(flood, floodBelow, floodAbove, stride);
  }
}

/** What a flood covers next, in one word. */
function spread(flood: number, below: number, above: number, empty: number, stones: number, stride: number): number {
  const up = (flood << stride) | (below >> CARRY);
  const down = (flood >> stride) | (above << CARRY);
  return (empty & ((flood << 1) | (flood >> 1) | up | down)) | (stones & (((flood << 1) & (flood >> 1)) | (up & down)));
}
