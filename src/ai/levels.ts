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
  [0, 750, 0.9],
  [40, 430, 0.6],
  [350, 200, 0.2],
  [850, 140, 0.1],
  [1700, 108, 0.055],
  [3500, 76, 0.027],
  [11_000, 42, 0.005],
  [Infinity, 3, 0],
];
