import { type Size, neighboursOf } from './squares.js';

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
  readonly onBoard0: number = 0;
  readonly onBoard1: number = 0;
  readonly onBoard2: number = 0;
  /** The squares of each word that lie on the board's edge. */
  readonly edges = new Int32Array(3);
  /** Each square as a set of its own, from `3 * square` on. */
  readonly bits = new Int32Array(3 * 81);

  constructor(size: Size) {
    fillBitCounts();
    this.size = size;
    this.squaresPerWord = WORD_BITS - (WORD_BITS % size);
    this.carry = this.squaresPerWord - size;
    const onBoard = [0, 0, 0];
    for (let square = 0; square < size * size; square++) {
      const word = Math.floor(square / this.squaresPerWord);
      const bit = 1 << (square % this.squaresPerWord);
      onBoard[word] |= this.bits[3 * square + word] = bit;
      if (square % size) this.notFirstFile |= bit;
      if (neighboursOf(square, size).length < 4) this.edges[word] |= bit;
    }
    [this.onBoard0, this.onBoard1, this.onBoard2] = onBoard;
    this.notLastFile = this.notFirstFile >> 1;
  }

  around(set: number, below: number, above: number): number {
    const { size, carry } = this;
    const sideways = ((set << 1) & this.notFirstFile) | ((set >> 1) & this.notLastFile);
    return sideways | (set << size) | (below >> carry) | (set >> size) | (above << carry);
  }

  /** The squares that have one of `a` on one side and one of `b` on the opposite side. */
  between(a: number, aBelow: number, aAbove: number, b: number, bBelow: number, bAbove: number): number {
    const { size, carry } = this;
    return (
      ((((a << 1) & (b >> 1)) | ((a >> 1) & (b << 1))) & this.notFirstFile & this.notLastFile) |
      (((a << size) | (aBelow >> carry)) & ((b >> size) | (bAbove << carry))) |
      (((a >> size) | (aAbove << carry)) & ((b << size) | (bBelow >> carry)))
    );
  }

  /** How many steps lead from `a` to `b`. Each crosses its own border between two squares, and counts at the higher. */
  countSteps(a: number, aBelow: number, b: number, bBelow: number): number {
    const { size, carry } = this;
    return (
      countBits((((a << 1) & b) | ((b << 1) & a)) & this.notFirstFile) +
      countBits((((a << size) | (aBelow >> carry)) & b) | (((b << size) | (bBelow >> carry)) & a))
    );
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

/** For each half of a word. A look-up is twice as fast as arithmetic. */
const BIT_COUNTS = new Uint8Array(2 ** 15);

/** Four entries at a time, and not before a board is made, since the first paint waits for it. */
function fillBitCounts(): void {
  const fours = new Int32Array(BIT_COUNTS.buffer);
  BIT_COUNTS.set([0, 1, 1, 2]);
  for (let at = 1; at < fours.length; at++) fours[at] = fours[at >> 1] + (at & 1) * 0x01010101;
}

export const countBits = (bits: number): number => BIT_COUNTS[bits & 0x7fff] + BIT_COUNTS[(bits >> 15) & 0x7fff];
