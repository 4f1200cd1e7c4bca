import type { Size } from '../rules/squares.js';
import type { Work } from './scheduler.js';
import { SYMMETRIES, reflect } from './symmetry.js';

/** The smaller side of any table has fewer ways to stand than this. */
const FEW_SETS = 4000;

/** All sets of so many squares, in the order of their ranks. */
interface Listing {
  /** The squares of one set after another. */
  readonly squares: Uint16Array;
  /** The ranks of the sets that stand for their mirror images. Like `images`, only where there are few sets. */
  readonly classes: number[];
  /** For each set: its class in the upper bits, and in the low byte the symmetries that take it there. */
  readonly images: Int32Array;
}

/**
 * Numbers the positions with few stones. The side with fewer is turned to a standard image, and the other turns with
 * it.
 * A position is a list of squares: so many `own` stones, and then so many of the `other` side.
 */
export class StoneSets {
  readonly #size: Size;
  readonly #listings: Listing[] = [{ squares: new Uint16Array(0), classes: [], images: new Int32Array(0) }];
  readonly #listing: Work[] = [];
  /** At `128 * k + n`, how many ways there are to choose k of n. */
  readonly #choices = new Int32Array(128 * 6).fill(1, 0, 128);
  /** At `128 * symmetry + square`, the square's image. */
  readonly #reflected: Uint8Array;
  readonly #sorted = new Uint8Array(6);

  constructor(size: Size) {
    const choices = this.#choices;
    this.#size = size;
    for (let at = 128; at < choices.length; at++) choices[at] = at % 128 && choices[at - 1] + choices[at - 129];
    this.#reflected = new Uint8Array(128 * SYMMETRIES).map((_, at) => reflect(at % 128, at >> 7, size));
  }

  /** Lists the sets of `count` squares, once those of one fewer are listed. */
  *prepare(count: number): Work {
    const listing = (this.#listing[count] ??= this.#list(count));
    while (!listing.next().done) yield;
  }

  countPositions(own: number, other: number): number {
    return this.#listings[Math.min(own, other)].classes.length * this.#countSets(Math.max(own, other));
  }

  indexOf(stones: Uint16Array, own: number, other: number): number {
    const few = Math.min(own, other);
    const many = Math.max(own, other);
    const image = this.#listings[few].images[this.#rank(0, stones, own > other ? own : 0, few)];
    let rank = 2 ** 29;
    for (let symmetries = image & 255; symmetries; symmetries &= symmetries - 1)
      rank = Math.min(rank, this.#rank(31 - Math.clz32(symmetries & -symmetries), stones, own > other ? 0 : own, many));
    return (image >> 8) * this.#countSets(many) + rank;
  }

  /**
   * Lists the position at `index` in `stones`, and tells whether no two share a square. `reversed` lists the other side
   * first.
   */
  read(stones: Uint16Array, own: number, other: number, index: number, reversed: boolean): boolean {
    const few = Math.min(own, other);
    const many = Math.max(own, other);
    const { squares: fewSquares, classes } = this.#listings[few];
    const { squares: manySquares } = this.#listings[many];
    const fewFrom = few * classes[Math.floor(index / this.#countSets(many))];
    const manyFrom = many * (index % this.#countSets(many));
    const fewAt = own > other === reversed ? 0 : many;
    const manyAt = fewAt ? 0 : few;
    for (let a = 0; a < few; a++) {
      for (let b = 0; b < many; b++)
        if ((stones[fewAt + a] = fewSquares[fewFrom + a]) === (stones[manyAt + b] = manySquares[manyFrom + b]))
          return false;
    }
    return true;
  }

  #countSets(count: number): number {
    return this.#choices[128 * count + this.#size * this.#size];
  }

  *#list(count: number): Work {
    const total = this.#countSets(count);
    const squares = new Uint16Array(count * total);
    const images = new Int32Array(total < FEW_SETS ? total : 0);
    const classes: number[] = [];
    const smaller = this.#listings[count - 1].squares;
    // Each square in turn is the highest of a set, over every smaller set below it.
    for (let highest = 0, at = 0; at < squares.length; highest++) {
      for (let rank = 0, from = 0; rank < this.#choices[128 * (count - 1) + highest]; rank++) {
        for (let left = count; --left;) squares[at++] = smaller[from++];
        squares[at++] = highest;
      }
      yield;
    }
    for (let rank = 0; rank < images.length; rank++) {
      const ranks = Array.from({ length: SYMMETRIES }, (_, symmetry) =>
        this.#rank(symmetry, squares, count * rank, count),
      );
      const least = Math.min(...ranks);
      images[rank] = ranks.reduce(
        (image, other, symmetry) => image | (Number(other === least) << symmetry),
        least < rank ? images[least] & ~255 : (classes.push(rank) - 1) << 8,
      );
      yield;
    }
    this.#listings[count] = { squares, classes, images };
  }

  /** The place, among all sets of as many squares, of the mirror image of the `count` squares from `start` on. */
  #rank(symmetry: number, squares: Uint16Array, start: number, count: number): number {
    const sorted = this.#sorted;
    let rank = 0;
    for (let taken = 0; taken < count; taken++) {
      const square = this.#reflected[128 * symmetry + squares[start + taken]];
      let at = taken;
      for (; at && sorted[at - 1] > square; at--) sorted[at] = sorted[at - 1];
      sorted[at] = square;
    }
    for (; count; count--) rank += this.#choices[128 * count + sorted[count - 1]];
    return rank;
  }
}
