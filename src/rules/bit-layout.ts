import type { Size } from './squares.js';

/**
 * Where each square lives in a set of one, two or three 32-bit words. A word holds whole ranks, and
 * each rank ends in a padding bit, so that a sideways shift never wraps onto the next rank.
 */
export interface BitLayout {
  readonly words: number;
  /** Bits from one rank to the next. */
  readonly stride: number;
  /** Bits of a word that its ranks take up. */
  readonly span: number;
  /** The real squares of each word. */
  readonly onBoard: Int32Array;
  readonly wordOf: Uint8Array;
  readonly bitOf: Int32Array;
  /** Indexed by `32 * word + Math.clz32(bit)`. */
  readonly squareAt: Uint8Array;
}

const layouts: Partial<Record<Size, BitLayout>> = {};

export function bitLayoutOf(size: Size): BitLayout {
  return (layouts[size] ??= createLayout(size));
}

function createLayout(size: Size): BitLayout {
  const stride = size + 1;
  const ranksPerWord = Math.floor(32 / stride);
  const layout: BitLayout = {
    words: Math.ceil(size / ranksPerWord),
    stride,
    span: ranksPerWord * stride,
    onBoard: new Int32Array(3),
    wordOf: new Uint8Array(81),
    bitOf: new Int32Array(81),
    squareAt: new Uint8Array(96),
  };
  for (let square = 0; square < size * size; square++) {
    const rank = Math.floor(square / size);
    const word = Math.floor(rank / ranksPerWord);
    const bit = 1 << ((rank % ranksPerWord) * stride + (square % size));
    layout.onBoard[word] |= bit;
    layout.wordOf[square] = word;
    layout.bitOf[square] = bit;
    layout.squareAt[32 * word + Math.clz32(bit)] = square;
  }
  return layout;
}

export function countBits(bits: number): number {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
