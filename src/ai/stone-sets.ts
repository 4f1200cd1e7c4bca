import { type BitLayout, bitLayoutOf } from '../rules/bit-layout.js';
import type { Board } from '../rules/board.js';
import { BLACK } from '../rules/position.js';
import type { Size } from '../rules/squares.js';
import type { Work } from './scheduler.js';
import { SYMMETRIES, reflect } from './symmetry.js';

/** The smaller side of any table has fewer ways to stand than this. */
const FEW_SETS = 4000;

/** All sets of so many squares, in the order of their ranks. */
interface Listing {
  /** Three words a set. */
  readonly words: Int32Array;
  /** The ranks of the sets that stand for their mirror images. Like `images`, only where there are few sets. */
  readonly classes: number[];
  /** For each set: its class in the upper bits, and in the low byte the symmetries that take it there. */
  readonly images: Int32Array;
}

/** Numbers the positions with few stones. The side with fewer is turned to a standard image, and the other turns with it. */
export class StoneSets {
  readonly #size: Size;
  readonly #layout: BitLayout;
  readonly #listings: Listing[] = [{ words: new Int32Array(3), classes: [], images: new Int32Array(0) }];
  readonly #listing: Work[] = [];
  /** At `128 * k + n`, how many ways there are to choose k of n. */
  readonly #choices = new Int32Array(128 * 6).fill(1, 0, 128);
  /** At `96 * symmetry`, the layout's `squareAt`, reflected. */
  readonly #reflected = new Uint8Array(96 * SYMMETRIES);
  readonly #sorted = new Uint8Array(6);

  constructor(size: Size) {
    const choices = this.#choices;
    this.#size = size;
    this.#layout = bitLayoutOf(size);
    for (let at = 128; at < choices.length; at++) choices[at] = at % 128 && choices[at - 1] + choices[at - 129];
    this.#reflected.forEach(
      (_, at, reflected) => (reflected[at] = reflect(this.#layout.squareAt[at % 96], Math.floor(at / 96), size)),
    );
  }

  /** Lists the sets of `count` squares, once those of one fewer are listed. */
  *prepare(count: number): Work {
    const listing = (this.#listing[count] ??= this.#list(count));
    while (!listing.next().done) yield;
  }

  countPositions(own: number, other: number): number {
    return this.#listings[Math.min(own, other)].classes.length * this.#countSets(Math.max(own, other));
  }

  indexOf(
    own: number,
    other: number,
    own0: number,
    own1: number,
    own2: number,
    other0: number,
    other1: number,
    other2: number,
  ): number {
    if (own > other) return this.indexOf(other, own, other0, other1, other2, own0, own1, own2);
    const image = this.#listings[own].images[this.#rank(0, own0, own1, own2)];
    let rank = 2 ** 29;
    for (let symmetries = image & 255; symmetries; symmetries &= symmetries - 1) {
      rank = Math.min(rank, this.#rank(31 - Math.clz32(symmetries & -symmetries), other0, other1, other2));
    }
    return (image >> 8) * this.#countSets(other) + rank;
  }

  /** Sets up the position at `index`, if no two of its stones share a square. `reversed` gives the other side the turn. */
  load(board: Board, own: number, other: number, index: number, reversed: boolean): boolean {
    const { words: few, classes } = this.#listings[Math.min(own, other)];
    const { words: many } = this.#listings[Math.max(own, other)];
    const a = 3 * classes[Math.floor((3 * index) / many.length)];
    const b = (3 * index) % many.length;
    if ((few[a] & many[b]) | (few[a + 1] & many[b + 1]) | (few[a + 2] & many[b + 2])) return false;
    if (own > other === reversed)
      board.beginTurn(BLACK, few[a], few[a + 1], few[a + 2], many[b], many[b + 1], many[b + 2]);
    else board.beginTurn(BLACK, many[b], many[b + 1], many[b + 2], few[a], few[a + 1], few[a + 2]);
    return true;
  }

  #countSets(count: number): number {
    return this.#choices[128 * count + this.#size * this.#size];
  }

  *#list(count: number): Work {
    const total = this.#countSets(count);
    const words = new Int32Array(3 * total);
    const images = new Int32Array(total < FEW_SETS ? total : 0);
    const classes: number[] = [];
    const smaller = this.#listings[count - 1].words;
    for (let square = 0, at = 0; at < words.length; square++) {
      for (let from = 0; from < 3 * this.#choices[128 * (count - 1) + square]; from++)
        words[at++] = smaller[from] | this.#layout.bits[3 * square + (from % 3)];
      yield;
    }
    for (let rank = 0; rank < images.length; rank++) {
      const ranks = Array.from({ length: SYMMETRIES }, (_, symmetry) =>
        this.#rank(symmetry, words[3 * rank], words[3 * rank + 1], words[3 * rank + 2]),
      );
      const least = Math.min(...ranks);
      images[rank] = ranks.reduce(
        (image, other, symmetry) => image | (Number(other === least) << symmetry),
        least < rank ? images[least] & ~255 : (classes.push(rank) - 1) << 8,
      );
      yield;
    }
    this.#listings[count] = { words, classes, images };
  }

  /** The place of a set's mirror image among all sets of as many squares. */
  #rank(symmetry: number, word0: number, word1: number, word2: number): number {
    const sorted = this.#sorted;
    let count = 0;
    let rank = 0;
    for (let offset = 96 * symmetry; word0 | word1 | word2; offset += 32, word0 = word1, word1 = word2, word2 = 0) {
      for (; word0; word0 &= word0 - 1) {
        const square = this.#reflected[offset + Math.clz32(word0 & -word0)];
        let at = count++;
        for (; at && sorted[at - 1] > square; at--) sorted[at] = sorted[at - 1];
        sorted[at] = square;
      }
    }
    for (; count; count--) rank += this.#choices[128 * count + sorted[count - 1]];
    return rank;
  }
}
