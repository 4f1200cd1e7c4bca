import type { Square } from './squares.js';

/** One decision, in 16 bits: its kind, the square it leaves and the square it acts on. Never 0. */
export type Action = number;

export const STEP = 0;
export const PLACE = 1;
export const REMOVE = 2;
export const PASS = 3;

export const PASS_ACTION: Action = PASS << 14;

export function stepAction(from: Square, to: Square): Action {
  return (from << 7) | to;
}

export function squareAction(kind: typeof PLACE | typeof REMOVE, square: Square): Action {
  return (kind << 14) | square;
}

export function kindOf(action: Action): number {
  return action >> 14;
}

export function originOf(action: Action): Square {
  return (action >> 7) & 127;
}

/** Where a step lands, or the square of a placement or removal. */
export function targetOf(action: Action): Square {
  return action & 127;
}
