import type { Size, Square } from './squares.js';

export const BLACK = 0;
export const WHITE = 1;
export const EMPTY = 2;
export type Side = typeof BLACK | typeof WHITE;
export type Cell = Side | typeof EMPTY;

export const PLACING = 0;
export const MOVING = 1;
export const CHAINING = 2;
export const REMOVING = 3;
export type BoardPhase = typeof PLACING | typeof MOVING | typeof CHAINING | typeof REMOVING;

/** Any arrangement of stones, as a diagram may show it. Nothing says that it can be played from. */
export interface Arrangement {
  readonly size: Size;
  /** Indexed by square. */
  readonly cells: readonly Cell[];
  /** Who acts next. */
  readonly side: Side;
  readonly phase: BoardPhase;
  /** The only stone that may go on capturing, or `NO_SQUARE`. */
  readonly chainStone: Square;
}

declare const playable: unique symbol;

/** An arrangement that is possible under the rules in force. */
export type Position = Arrangement & { readonly [playable]: true };

export function opponentOf(side: Side): Side {
  return (side ^ 1) as Side;
}

export function countStones({ cells }: Arrangement, side: Side): number {
  return cells.filter((cell) => cell === side).length;
}

/** Whose stone is due when `placed` stones are down: two each, Black first. */
export function placerAfter(placed: number): Side {
  return ((placed >> 1) & 1) as Side;
}
