import { FIRST_LETTER, LEAP } from '../../src/ai/network.js';
import { SYMMETRIES, reflect } from '../../src/ai/symmetry.js';
import type { Size } from '../../src/rules/squares.js';
import { Weights } from './weights.js';

/** Rounds and packs weights for `unpackWeights`. */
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

/**
 * A network of `Placing` or `Shapes` in floating point. Its inputs are one or more planes of squares, and then any
 * that no symmetry moves.
 */
export class Network {
  readonly #weights: Weights;
  /** For each input, a row of the weights that its images have in each unit, and the gradient of these. */
  readonly #rows: Float64Array[];
  readonly #gradients: Float64Array[];
  /** Which weight each entry of the rows is. */
  readonly #sources: Int32Array[];
  /** By unit and symmetry. */
  readonly #sums: Float64Array;

  constructor(size: Size, inputs: number, weights: number[]) {
    const squares = size * size;
    const width = (weights.length / inputs) * SYMMETRIES;
    this.#weights = new Weights(weights);
    this.#sums = new Float64Array(width);
    this.#sources = Array.from({ length: inputs }, (_, input) => {
      const plane = input - (input % squares);
      return new Int32Array(width).map(
        (_, at) =>
          (at >> 3) * inputs + (plane + squares > inputs ? input : plane + reflect(input - plane, at & 7, size)),
      );
    });
    this.#rows = this.#sources.map((sources) => Float64Array.from(sources, (source) => weights[source]));
    this.#gradients = this.#sources.map(() => new Float64Array(width));
  }

  letters(): string {
    return toLetters([...this.#weights.values]);
  }

  judge(inputs: Int8Array): number {
    const sums = this.#sums.fill(0);
    for (let input = 0; input < inputs.length; input++) if (inputs[input]) add(sums, inputs[input], this.#rows[input]);
    let score = 0;
    for (let at = 0; at < sums.length; at++)
      score += (2 * at < sums.length ? 0.5 : -0.5) * (sums[at] + Math.abs(sums[at]));
    return score;
  }

  /** Notes that the loss grows by `slope` with the score of the `inputs` that were just judged. */
  blame(inputs: Int8Array, slope: number): void {
    const slopes = this.#sums;
    for (let at = 0; at < slopes.length; at++)
      slopes[at] = Number(slopes[at] > 0) * (2 * at < slopes.length ? slope : -slope);
    for (let input = 0; input < inputs.length; input++)
      if (inputs[input]) add(this.#gradients[input], inputs[input], slopes);
  }

  /** Ends a batch, as `Weights` does. */
  step(rate: number, pull: number, settling?: number): void {
    const { values, gradient } = this.#weights;
    this.#sources.forEach((sources, input) => {
      const row = this.#gradients[input];
      for (let at = 0; at < row.length; at++) gradient[sources[at]] += row[at];
      row.fill(0);
    });
    this.#weights.step(rate, pull, settling);
    this.#sources.forEach((sources, input) => {
      const row = this.#rows[input];
      for (let at = 0; at < row.length; at++) row[at] = values[sources[at]];
    });
  }
}

/** Four at a time, since nearly all of the training is spent here. */
function add(sums: Float64Array, factor: number, row: Float64Array): void {
  for (let at = 0; at < sums.length; at += 4) {
    sums[at] += factor * row[at];
    sums[at + 1] += factor * row[at + 1];
    sums[at + 2] += factor * row[at + 2];
    sums[at + 3] += factor * row[at + 3];
  }
}
