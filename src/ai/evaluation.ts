import type { Board } from '../rules/board.js';
import { Census, OTHER, STONES, WALLED } from '../rules/census.js';
import { PLACING, opponentOf } from '../rules/position.js';
import { Shapes } from './shapes.js';
import { MOVING_WEIGHTS, SHAPE_WEIGHTS } from './weights.js';

/** The census's counts before the stones have weights. */
export const FEATURES = STONES;

/**
 * Running down the last few stones takes too long for the fitted weights to learn, so these were set by trial:
 * close in on a broad front, and take the other side's steps away.
 */
const HUNTING_WEIGHTS = [0, 0, 0, 12, 0, -8, 0, 0, 0, 0, 0, 0, 0, 0, 0, -2, 0, -2];
/** The same lead is worth more among fewer stones, so the leader likes to trade. */
const TRADING = 400;
/** What is left of a lead that cannot be turned into a win. */
export const DRAWISH = 0.2;
/** What a lead is worth in itself where it wins a stalled game. */
const MAJORITY_BONUS = 150;

let shippedShapes: Shapes | undefined;

export function materialScore(lead: number, stones: number): number {
  return lead * (100 * stones + TRADING);
}

/**
 * Judges positions of the moving phase. Each count has three weights: one fixed, one that grows with
 * `crowding` and one that grows with the side's `lead`.
 */
export class Evaluation {
  /** The last position's census. */
  readonly counts: Int32Array;
  /** The share of the board that is taken. */
  crowding = 0.5;
  /** The lead of the side that acts, as a share of all stones. */
  lead = 0.5;
  /** Whether a wall or a lack of stones shrank the score. */
  drawish = false;
  readonly #board: Board;
  readonly #weights: number[];
  readonly #census: Census;
  readonly #shapes?: Shapes;

  /** The tools that fit the weights hand in the shapes that they have so far. */
  constructor(board: Board, shapes?: Shapes) {
    this.#board = board;
    // The choice holds for a whole search, so that no capture looks bad for changing it.
    const isHunt = board.phase !== PLACING && board.stoneCount(opponentOf(board.side)) < board.size / 2 + 1;
    // The solver taught that a lead is often a draw. Where a lead wins a stalled game, 5×5 borrows the weights of 7×7.
    const isTaught = board.size === 5 && board.rules.stall === 'draw';
    this.#weights = isHunt ? HUNTING_WEIGHTS : MOVING_WEIGHTS[isTaught || board.size > 5 ? board.size : 7];
    if (isTaught && !isHunt) this.#shapes = shapes ?? (shippedShapes ??= new Shapes(SHAPE_WEIGHTS));
    this.#census = new Census(board);
    this.counts = this.#census.counts;
  }

  /** For the side that acts. Both sides must have stones. */
  score(): number {
    const { counts } = this;
    const weights = this.#weights;
    const { size, rules } = this.#board;
    this.#census.take();
    const total = counts[STONES] + counts[OTHER + STONES];
    const crowding = (this.crowding = total / (size * size));
    const lead = (this.lead = (counts[STONES] - counts[OTHER + STONES]) / total);
    let score = materialScore(lead, total) + (this.#shapes?.score(this.#census) ?? 0);
    for (let at = 0; at < FEATURES; at++) {
      const own = counts[at];
      const other = counts[OTHER + at];
      score +=
        (own - other) * (weights[3 * at] + weights[3 * at + 1] * crowding) + (own + other) * weights[3 * at + 2] * lead;
    }
    const leadWins = lead !== 0 && rules.stall === 'majority';
    this.drawish = !leadWins && this.cannotWin(score > 0 ? 0 : OTHER);
    return (leadWins ? score + MAJORITY_BONUS * Math.sign(lead) : this.drawish ? score * DRAWISH : score) | 0;
  }

  /** Of the last position, and the side whose counts start at `at`. Two stones can hardly ever take a third. */
  cannotWin(at: number): boolean {
    return this.counts[OTHER - at + WALLED] !== 0 || this.counts[at + STONES] < 3;
  }
}
