import type { Size } from './squares.js';

/**
 * Where each square lives in a set of three words. A word holds whole ranks, and each rank ends in
 * padding, so that a sideways shift never wraps onto the next rank. A word uses 30 bits at most,
 * which every JavaScript engine keeps as a small integer.
 */
export interface BitLayout {
  /** Bits from one rank to the next. */
  readonly stride: number;
  /** The real squares of each word. */
  readonly onBoard: Int32Array;
  /** Each square as a set of its own, from `3 * square` on. */
  readonly bits: Int32Array;
  /** Indexed by `32 * word + Math.clz32(bit)`. */
  readonly squareAt: Uint8Array;
}

/** The stride of 5×5, which fits the first word and leaves the others 0. */
export const NARROW = 6;
/** The stride of 7×7 and 9×9, with three ranks to a word. */
export const WIDE = 10;
/** The shift that carries a word's last rank to the next word's first, or back. */
export const CARRY = 2 * WIDE;

const layouts: Partial<Record<Size, BitLayout>> = {};

export function bitLayoutOf(size: Size): BitLayout {
  return (layouts[size] ??= createLayout(size));
}

function createLayout(size: Size): BitLayout {
  const stride = size > 5 ? WIDE : NARROW;
  const layout: BitLayout = {
    stride,
    onBoard: new Int32Array(3),
    bits: new Int32Array(3 * 81),
    squareAt: new Uint8Array(96),
  };
  for (let square = 0; square < size * size; square++) {
    const place = Math.floor(square / size) * stride + (square % size);
    const word = Math.floor(place / 30);
    const bit = 1 << (place % 30);
    layout.onBoard[word] |= bit;
    layout.bits[3 * square + word] = bit;
    layout.squareAt[32 * word + Math.clz32(bit)] = square;
  }
  return layout;
}

export function countBits(bits: number): number {
  bits = (bits & 0x55555555) + ((bits >> 1) & 0x55555555);
  bits = (bits & 0x33333333) + ((bits >> 2) & 0x33333333);
  return Math.imul((bits + (bits >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** The squares of one word that are next to one of `set`, given the words below and above it. Padding is not cleared. */
export function around(set: number, below: number, above: number, stride: number): number {
  return (set << 1) | (set >> 1) | (set << stride) | (set >> stride) | (below >> CARRY) | (above << CARRY);
}

/** The squares of one word that have one of `a` on one side and one of `b` on the opposite side. */
export function between(
  a: number,
  aBelow: number,
  aAbove: number,
  b: number,
  bBelow: number,
  bAbove: number,
  stride: number,
): number {
  return (
    ((a << 1) & (b >> 1)) |
    ((a >> 1) & (b << 1)) |
    (((a << stride) | (aBelow >> CARRY)) & ((b >> stride) | (bAbove << CARRY))) |
    (((a >> stride) | (aAbove << CARRY)) & ((b << stride) | (bBelow >> CARRY)))
  );
}
