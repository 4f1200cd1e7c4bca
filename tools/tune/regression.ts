/** Least squares with a ridge, fed one sample at a time. */
export class Regression {
  readonly #count: number;
  /** The normal equations: a row for each input, with the right-hand side last. Only the upper triangle is kept. */
  readonly #rows: Float64Array[];

  constructor(count: number) {
    this.#count = count;
    this.#rows = Array.from({ length: count }, () => new Float64Array(count + 1));
  }

  add(inputs: Float64Array, target: number): void {
    for (let i = 0; i < this.#count; i++) {
      const row = this.#rows[i];
      for (let j = i; j < this.#count; j++) row[j] += inputs[i] * inputs[j];
      row[this.#count] += inputs[i] * target;
    }
  }

  /** Makes all samples so far count for less. */
  fade(factor: number): void {
    for (const row of this.#rows) row.forEach((value, j) => (row[j] = value * factor));
  }

  /** Whole-number weights. Each is rounded before the rest are solved, so that they make up for it. */
  solve(ridge: number): number[] {
    const count = this.#count;
    const rows = this.#rows.map((row) => row.slice());
    rows.forEach((row, i) => (row[i] += ridge));
    for (let i = 0; i < count; i++) {
      for (let k = i + 1; k < count; k++) {
        const factor = rows[i][k] / rows[i][i];
        for (let j = k; j <= count; j++) rows[k][j] -= factor * rows[i][j];
      }
    }
    const weights = Array<number>(count).fill(0);
    for (let i = count - 1; i >= 0; i--) {
      const rest = weights.reduce((sum, weight, j) => sum - weight * rows[i][j], rows[i][count]);
      weights[i] = Math.round(rest / rows[i][i]) || 0;
    }
    return weights;
  }
}
