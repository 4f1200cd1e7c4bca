/** So many steps pass before the full rate applies. */
const WARM_UP = 300;

/** Weights that are trained by Adam, and end as whole numbers. */
export class Weights {
  readonly values: Float64Array;
  /** Summed over a batch by whoever uses the weights. */
  readonly gradient: Float64Array;
  readonly #mean: Float64Array;
  readonly #variance: Float64Array;
  readonly #settled: Uint8Array;
  #steps = 0;

  constructor(values: number[]) {
    this.values = Float64Array.from(values);
    [this.gradient, this.#mean, this.#variance] = [0, 0, 0].map(() => new Float64Array(values.length));
    this.#settled = new Uint8Array(values.length);
  }

  /**
   * Ends a batch. The `pull` toward 0 keeps needless weights out of the download. A weight that is within `settling` of
   * a whole number is fixed there for good, so that the others can make up for it.
   */
  step(rate: number, pull = 0, settling = -1): void {
    const { values, gradient } = this;
    rate *= Math.min(1, ++this.#steps / WARM_UP);
    for (let at = 0; at < values.length; at++) {
      const slope = gradient[at];
      gradient[at] = 0;
      if (this.#settled[at]) continue;
      this.#mean[at] += 0.1 * (slope - this.#mean[at]);
      this.#variance[at] += 0.005 * (slope * slope - this.#variance[at]);
      values[at] -= rate * (this.#mean[at] / (Math.sqrt(this.#variance[at]) + 1e-9) + pull * Math.sign(values[at]));
      if (Math.abs(values[at] - Math.round(values[at])) > settling) continue;
      values[at] = Math.round(values[at]);
      this.#settled[at] = 1;
    }
  }
}
