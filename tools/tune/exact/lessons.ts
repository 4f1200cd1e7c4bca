import type { Value } from '../../solver/solver.js';
import type { Random } from '../../arena/random.js';
import { Weights } from '../weights.js';

/** What a model makes of its examples. */
export interface Pupil<Example> {
  /** In hundredths of a stone. */
  score(example: Example): number;
  /** Notes that the loss grows by `slope` with the score that was just given. */
  blame(example: Example, slope: number): void;
  /** Each set of weights, with its first learning rate. */
  weights: { weights: Pick<Weights, 'step'>; rate: number }[];
  /** So many points of score multiply the odds of a win by e. */
  spread: number;
}

const BATCH = 256;
const PULL = 0.002;
/** Over this part of the lessons, the weights become whole numbers one by one. */
const SETTLING_FROM = 0.6;
const SETTLING_TO = 0.95;

/**
 * Teaches the exact values by ordinal regression: a score beyond a threshold is a win or a loss, and any other a
 * draw. Returns how it went.
 */
export function teach<Example extends { value: Value }>(
  pupil: Pupil<Example>,
  examples: Example[],
  lessons: number,
  random: Random,
): string {
  const threshold = new Weights([3 * pupil.spread]);
  const batches = Math.ceil(lessons / BATCH);
  let wrong = 0;
  for (let batch = 0; batch < batches; batch++) {
    const progress = batch / batches;
    let missed = 0;
    for (let lesson = 0; lesson < BATCH; lesson++) {
      const example = examples[Math.floor(random() * examples.length)];
      const score = pupil.score(example);
      const [limit] = threshold.values;
      const winError = 1 / (1 + Math.exp((limit - score) / pupil.spread)) - Number(example.value > 0);
      const lossError = 1 / (1 + Math.exp((limit + score) / pupil.spread)) - Number(example.value < 0);
      pupil.blame(example, winError - lossError);
      threshold.gradient[0] -= winError + lossError;
      missed += Number(Math.max(Math.abs(winError), Math.abs(lossError)) > 0.5);
    }
    wrong += (missed / BATCH - wrong) / Math.min(batch + 1, 200);
    threshold.step(0.3 * (1 - progress));
    const settling = (0.5 * (progress - SETTLING_FROM)) / (SETTLING_TO - SETTLING_FROM);
    for (const { weights, rate } of pupil.weights) weights.step(rate * (1 - progress), PULL, settling);
  }
  return `${examples.length} positions, ${(100 * wrong).toFixed(1)}% misjudged, a win from ${threshold.values[0].toFixed(0)} on`;
}
