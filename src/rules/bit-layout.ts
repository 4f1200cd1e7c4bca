import type { Size } from './squares.js';

/** A word uses so many bits at most, which every JavaScript engine keeps as a small integer. */
const WORD_BITS = 30;

/**
 * Where each square lives in a set of three words. A word holds as many whole ranks as fit, so 5×5 needs one word
 * and 7×7 two. The methods work on one word, given the words below and above it, and do not clear its spare bits.
 */
export class BitLayout {
  // Fields that start as integers stay fast.
  readonly size: number = 0;
  readonly squaresPerWord: number = 0;
  /** The shift that carries a word's last rank to the next word's first, or back. */
  readonly carry: number = 0;
  readonly notFirstFile: number = 0;
  readonly notLastFile: number = 0;
  /** The real squares of each word. */
  readonly onBoard = new Int32Array(3);
  /** Each square as a set of its own, from `3 * square` on. */
  readonly bits = new Int32Array(3 * 81);

  constructor(size: Size) {
    this.size = size;
    this.squaresPerWord = WORD_BITS - (WORD_BITS % size);
    this.carry = this.squaresPerWord - size;
    for (let square = 0; square < size * size; square++) {
      const word = Math.floor(square / this.squaresPerWord);
      const bit = 1 << (square % this.squaresPerWord);
      this.onBoard[word] |= this.bits[3 * square + word] = bit;
      if (square % size) this.notFirstFile |= bit;
    }
    this.notLastFile = this.notFirstFile >> 1;
  }

  /** The squares that have one of `set` on their left. */
  right(set: number): number {
    return (set << 1) & this.notFirstFile;
  }

  left(set: number): number {
    return (set >> 1) & this.notLastFile;
  }

  up(set: number, below: number): number {
    return (set << this.size) | (below >> this.carry);
  }

  down(set: number, above: number): number {
    return (set >> this.size) | (above << this.carry);
  }

  around(set: number, below: number, above: number): number {
    const { size, carry } = this;
    const sideways = ((set << 1) & this.notFirstFile) | ((set >> 1) & this.notLastFile);
    return sideways | (set << size) | (below >> carry) | (set >> size) | (above << carry);
  }

  /** The `empty` squares that touch `flood`, and the `stones` that it lies on both sides of. */
  spread(flood: number, below: number, above: number, empty: number, stones: number): number {
    const { size, carry } = this;
    const right = (flood << 1) & this.notFirstFile;
    const left = (flood >> 1) & this.notLastFile;
    const up = (flood << size) | (below >> carry);
    const down = (flood >> size) | (above << carry);
    return (empty & (right | left | up | down)) | (stones & ((right & left) | (up & down)));
  }
}

const layouts: Partial<Record<Size, BitLayout>> = {};

export function bitLayoutOf(size: Size): BitLayout {
  return (layouts[size] ??= new BitLayout(size));
}

/** The place of a word's lowest bit. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** For each half of a word. A look-up is twice as fast as arithmetic. */
const BIT_COUNTS = new Uint8Array(2 ** 15);
for (let bits = 1; bits < BIT_COUNTS.length; bits++) BIT_COUNTS[bits] = BIT_COUNTS[bits >> 1] + (bits & 1);

export const countBits = (bits: number): number => BIT_COUNTS[bits & 0x7fff] + BIT_COUNTS[(bits >> 15) & 0x7fff];
