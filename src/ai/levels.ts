/** How a level thinks. */
export type Level = readonly [
  /** The budget for a decision. The first iteration always completes. */
  nodes: number,
  /** How far a judgement may be off on a full board, in hundredths of a stone. */
  noise: number,
  /** The share of decisions in which the opponent's reply is overlooked. */
  oversights: number,
];

/** From level 1 on. The last is bounded by the clock. */
export const LEVELS: readonly Level[] = [
  [0, 400, 0.6],
  [60, 280, 0.3],
  [250, 190, 0.12],
  [1000, 130, 0.04],
  [4000, 90, 0],
  [15_000, 55, 0],
  [60_000, 30, 0],
  [Infinity, 3, 0],
];
