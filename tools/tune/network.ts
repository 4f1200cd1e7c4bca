import { FIRST_LETTER, LEAP, OUTPUT_SCALE } from '../../src/ai/placing.js';
import { SYMMETRIES, reflect } from '../../src/ai/symmetry.js';
import type { Size } from '../../src/rules/squares.js';
import type { Random } from '../arena/random.js';

const BATCH = 32;

/** Rounds and packs weights for `placingWeightsOf`. */
export function toLetters(weights: number[]): string {
  const digits = weights.flatMap((weight) => {
    const leaps = Math.round(Math.round(weight) / LEAP);
    return [...Array<number>(Math.abs(leaps)).fill(4 * Math.sign(leaps)), Math.round(weight) - leaps * LEAP];
  });
  let letters = '';
  // An odd digit is paired with a leap that leads nowhere.
  for (let at = 0; at < digits.length; at += 2)
    letters += String.fromCharCode(FIRST_LETTER + digits[at] + 4 + 9 * ((digits[at + 1] ?? 4) + 4));
  return letters;
}

/** The placing network in floating point, trained by Adam. The layout of its weights is that of `Placing`. */
export class Network {
  readonly #weights: Float64Array;
  readonly #gradient: Float64Array;
  readonly #mean: Float64Array;
  readonly #variance: Float64Array;
  readonly #squares: number;
  readonly #units: number;
  readonly #images: Uint8Array[];
  readonly #view: Float64Array;
  readonly #active: Uint8Array;
  #seen = 0;

  constructor(size: Size, weights: number[], random: Random) {
    const squares = (this.#squares = size * size);
    this.#units = weights.length / squares;
    this.#weights = Float64Array.from(weights, (weight) => weight + random() - 0.5);
    [this.#gradient, this.#mean, this.#variance] = [0, 0, 0].map(() => new Float64Array(weights.length));
    this.#images = Array.from({ length: SYMMETRIES }, (_, symmetry) =>
      new Uint8Array(squares).map((_, square) => reflect(square, symmetry, size)),
    );
    this.#view = new Float64Array(SYMMETRIES * squares);
    this.#active = new Uint8Array(SYMMETRIES * this.#units);
  }

  letters(): string {
    return toLetters([...this.#weights]);
  }

  /** Learns that `signs`, a board of 1, -1 and 0, is worth `target`. Returns the error before. */
  learn(signs: Int8Array, target: number, rate: number): number {
    const squares = this.#squares;
    const view = this.#view;
    const gradient = this.#gradient;
    const error = this.judge(signs) - target;
    for (let at = 0; at < this.#active.length; at++) {
      if (!this.#active[at]) continue;
      const row = (at >> 3) * squares;
      const image = (at & 7) * squares;
      const slope = at >> 3 < this.#units / 2 ? error : -error;
      for (let square = 0; square < squares; square++) gradient[row + square] += slope * view[image + square];
    }
    if (++this.#seen % BATCH === 0) this.#step(rate);
    return error;
  }

  judge(signs: Int8Array): number {
    const squares = this.#squares;
    const view = this.#view;
    const weights = this.#weights;
    for (let symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
      const image = this.#images[symmetry];
      for (let square = 0; square < squares; square++)
        view[symmetry * squares + image[square]] = square === squares >> 1 ? 1 : signs[square];
    }
    let score = 0;
    for (let at = 0; at < this.#active.length; at++) {
      const row = (at >> 3) * squares;
      const image = (at & 7) * squares;
      let sum = 0;
      for (let square = 0; square < squares; square++) sum += weights[row + square] * view[image + square];
      this.#active[at] = sum > 0 ? 1 : 0;
      if (sum > 0) score += at >> 3 < this.#units / 2 ? sum : -sum;
    }
    return OUTPUT_SCALE * score;
  }

  #step(rate: number): void {
    const warmth = Math.min(1, this.#seen / BATCH / 300);
    for (let at = 0; at < this.#weights.length; at++) {
      const slope = this.#gradient[at];
      this.#mean[at] += 0.1 * (slope - this.#mean[at]);
      this.#variance[at] += 0.005 * (slope * slope - this.#variance[at]);
      // The pull toward 0 keeps needless weights out of the download.
      this.#weights[at] -=
        warmth *
        rate *
        (this.#mean[at] / (Math.sqrt(this.#variance[at]) + 1e-6) + 0.005 * Math.sign(this.#weights[at]));
      this.#gradient[at] = 0;
    }
  }
}
