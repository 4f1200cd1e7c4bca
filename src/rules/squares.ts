/** How many squares a side of the board has. */
export type Size = 5 | 7 | 9;

/** A square's number: 0 is a1, 1 is b1, and so on, rank by rank. */
export type Square = number;

export const SIZES: readonly Size[] = [5, 7, 9];
export const NO_SQUARE: Square = -1;

export function isSize(value: unknown): value is Size {
  return SIZES.includes(value as Size);
}

export function centreOf(size: number): Square {
  return (size * size - 1) / 2;
}

/** How many stones each side owns: together they fill all but the centre. */
export function stonesPerSide(size: Size): number {
  return (size * size - 1) / 2;
}

/** The squares one step from `square`, along a rank or file. */
export function neighboursOf(square: Square, size: Size): Square[] {
  const file = square % size;
  return [
    square - size,
    file > 0 ? square - 1 : NO_SQUARE,
    file < size - 1 ? square + 1 : NO_SQUARE,
    square + size,
  ].filter((neighbour) => neighbour >= 0 && neighbour < size * size);
}
