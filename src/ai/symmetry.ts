import type { Size, Square } from '../rules/squares.js';

export const SYMMETRIES = 8;

/** Where one of the board's symmetries, 0 to 7, takes a square. */
export function reflect(square: Square, symmetry: number, size: Size): Square {
  let file = square % size;
  let rank = (square - file) / size;
  if (symmetry & 1) file = size - 1 - file;
  if (symmetry & 2) rank = size - 1 - rank;
  return symmetry & 4 ? file * size + rank : rank * size + file;
}
