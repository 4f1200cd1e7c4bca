import type { Board } from '../rules/board.js';
import { PLACING, opponentOf } from '../rules/position.js';

/** How a level thinks. */
interface Level {
  /** The budget for a decision. The first iteration always completes. */
  nodes: number;
  /** How far a judgement may be off on a full board, in hundredths of a stone. */
  noise: number;
  /** The share of decisions in which the opponent's reply is overlooked. */
  oversights: number;
}

/** From level 1 on. The last is bounded by the clock. */
export const LEVELS: readonly Level[] = [
  { nodes: 0, noise: 750, oversights: 0.9 },
  { nodes: 40, noise: 430, oversights: 0.6 },
  { nodes: 350, noise: 200, oversights: 0.2 },
  { nodes: 850, noise: 140, oversights: 0.1 },
  { nodes: 1700, noise: 108, oversights: 0.055 },
  { nodes: 3500, noise: 76, oversights: 0.027 },
  { nodes: 11_000, noise: 42, oversights: 0.005 },
  { nodes: Infinity, noise: 3, oversights: 0 },
];

/** The level that finishes off a beaten opponent, for those that would chase the last stones for ever. */
const FINISHER = 7;

/** How `level`, from 1 on, thinks on this board. */
export function levelFor(board: Board, level: number): Level {
  const others = board.stoneCount(opponentOf(board.side));
  const isBeaten = board.phase !== PLACING && others < board.size - 1 && board.stoneCount(board.side) > 2 * others;
  return LEVELS[(isBeaten ? Math.max(level, FINISHER) : level) - 1];
}
