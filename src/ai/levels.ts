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
  [0, 650, 0.85],
  [60, 400, 0.55],
  [400, 185, 0.18],
  [1200, 120, 0.07],
  [3500, 75, 0.025],
  [10_000, 42, 0.005],
  [40_000, 15, 0],
  [Infinity, 3, 0],
];
