import { Evaluation, FEATURES } from '../../src/ai/evaluation.js';
import { DECIDED } from '../../src/ai/scores.js';
import { MOVING_WEIGHTS } from '../../src/ai/weights.js';
import { OTHER } from '../../src/rules/census.js';
import type { Random } from '../arena/random.js';
import { Regression } from './regression.js';
import type { SelfPlay } from './self-play.js';

export const MOVING_INPUTS = 3 * FEATURES;

export interface MovingPlan {
  rounds: number;
  games: number;
  /** Of the search that values a step. */
  depth: number;
}

const PLACING_NOISE = 400;
const PLAYING_DEPTH = 2;
const STEPS_COMPARED = 5;
const LARGEST_DIFFERENCE = 400;
const RIDGE = 30;

/**
 * Fits the evaluation to how a deeper search tells one step from another in the same position. A fit to the
 * values themselves plays worse: it learns what goes with a lead, not what brings one.
 */
export function* fitMoving(
  selfPlay: SelfPlay,
  { rounds, games, depth }: MovingPlan,
  random: Random,
): Generator<string> {
  const { board } = selfPlay;
  const regression = new Regression(MOVING_INPUTS);
  for (let round = 0; round < rounds; round++) {
    const evaluation = new Evaluation(board);
    let pairs = 0;
    regression.fade(0.7);
    for (let game = 0; game < games; game++) {
      selfPlay.fill(PLACING_NOISE);
      for (const score of selfPlay.play(PLAYING_DEPTH)) {
        if (Math.abs(score) >= DECIDED || board.canTakeStone() || random() < 0.5) continue;
        const steps = valueSteps(selfPlay, evaluation, depth, random);
        for (let at = 1; at < steps.length; at++, pairs++) {
          const [a, b] = [steps[at], steps[at - 1]];
          regression.add(
            a.inputs.map((input, index) => input - b.inputs[index]),
            Math.max(-LARGEST_DIFFERENCE, Math.min(LARGEST_DIFFERENCE, a.score - b.score)),
          );
        }
      }
    }
    MOVING_WEIGHTS[board.size] = regression.solve(RIDGE);
    yield `${pairs} pairs of steps`;
  }
}

/** Some steps that lead to open, quiet positions: what the evaluation multiplies by its weights there, and what a search finds. */
function valueSteps(
  selfPlay: SelfPlay,
  evaluation: Evaluation,
  depth: number,
  random: Random,
): { inputs: Float64Array; score: number }[] {
  const { board } = selfPlay;
  const actions = board.legalActions();
  const steps = [];
  for (let left = STEPS_COMPARED; left-- && actions.length;) {
    board.make(actions.splice(Math.floor(random() * actions.length), 1)[0]);
    evaluation.score();
    if (!board.canTakeStone() && !evaluation.drawish)
      steps.push({ inputs: inputsOf(evaluation), score: selfPlay.search(depth).score });
    board.unmake();
  }
  return steps.filter(({ score }) => Math.abs(score) < DECIDED);
}

/** What the evaluation multiplied by its weights. */
export function inputsOf({ counts, crowding, lead }: Evaluation): Float64Array {
  const inputs = new Float64Array(MOVING_INPUTS);
  for (let at = 0; at < FEATURES; at++) {
    const [own, other] = [counts[at], counts[OTHER + at]];
    inputs.set([own - other, (own - other) * crowding, (own + other) * lead], 3 * at);
  }
  return inputs;
}
