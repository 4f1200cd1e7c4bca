import { makeSquare } from '../notation/squares.js';
import type { Size } from '../rules/squares.js';

/** `normal` has a1 at the bottom left, and `flipped` at the top right. */
export type Orientation = 'normal' | 'flipped';

export interface DrawnSquare {
  /** Its name, such as `a4`. */
  square: string;
  /** Its place in a board's `cells`. */
  index: number;
}

/** A square with its middle, in a space where a square is `SQUARE_WIDTH` wide and the grid's top left is the origin. */
export interface Spot extends DrawnSquare {
  x: number;
  y: number;
}

export const SQUARE_WIDTH = 10;

/** The squares as they are drawn: the top row first, each from the left. */
export function spotsOf(size: Size, orientation: Orientation): Spot[] {
  const spots: Spot[] = [];
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const upright = (size - 1 - row) * size + column;
      const index = orientation === 'flipped' ? size * size - 1 - upright : upright;
      const square = makeSquare(index, size);
      spots.push({ square, index, x: (column + 0.5) * SQUARE_WIDTH, y: (row + 0.5) * SQUARE_WIDTH });
    }
  }
  return spots;
}

export function rowsOf(size: Size, orientation: Orientation): DrawnSquare[][] {
  const spots = spotsOf(size, orientation);
  return Array.from({ length: size }, (_, row) => spots.slice(row * size, (row + 1) * size));
}

/** Two decimals are finer than any printer, and the same in every JavaScript engine. */
export function round(length: number): number {
  return Math.round(length * 100) / 100;
}
