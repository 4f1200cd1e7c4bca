import { DRAWISH, materialScore } from '../../../src/ai/evaluation.js';
import { SHAPE_INPUTS, SHAPE_SCALE, SHAPE_UNITS, Shapes } from '../../../src/ai/shapes.js';
import { MOVING_WEIGHTS } from '../../../src/ai/weights.js';
import { makePosition } from '../../../src/notation/positions.js';
import { OTHER, STONES } from '../../../src/rules/census.js';
import { EMPTY } from '../../../src/rules/position.js';
import type { Random } from '../../arena/random.js';
import type { Solver, Value } from '../../solver/solver.js';
import { MOVING_INPUTS, inputsOf } from '../fit-moving.js';
import { Network, toLetters } from '../network.js';
import { Weights } from '../weights.js';
import { teach } from './lessons.js';
import { QuietPositions } from './quiet-positions.js';

/** A quiet position, as the side that acts sees it. */
interface Example {
  stones: Int8Array;
  counts: Float32Array;
  material: number;
  /** What is left of a score above 0, and of one below. */
  shareAhead: number;
  shareBehind: number;
  value: Value;
}

/** Each round adds so many positions from the play of the last round's weights, and trains new ones on all. */
const POSITIONS = [200_000, 700_000];
const LESSONS_PER_EXAMPLE = 9;
const SPREAD = 28;
/** Where a position is plainly won, its value says nothing of its score, and this keeps the score near the material. */
const MODESTY = 0.0003 / SPREAD;
const POSITIONS_AT_ONCE = 20_000;

/** Fits `MOVING_WEIGHTS[5]` and the shapes from nothing, and returns the letters of the shapes. */
export async function learnMoving(solver: Solver, scale: number, random: Random): Promise<string> {
  MOVING_WEIGHTS[5] = Array<number>(MOVING_INPUTS).fill(0);
  let letters = toLetters(Array<number>(SHAPE_UNITS * SHAPE_INPUTS).fill(0));
  const examples: Example[] = [];
  for (const positions of POSITIONS) {
    const play = new QuietPositions(new Shapes(letters), random);
    for (const wanted = examples.length + scale * positions; examples.length < wanted;) {
      const asked: Promise<Example>[] = [];
      while (asked.length < POSITIONS_AT_ONCE) play.game(() => asked.push(exampleOf(play, solver)));
      for (const example of await Promise.all(asked)) examples.push(example);
    }
    const network = new Network(
      5,
      SHAPE_INPUTS,
      Array.from({ length: SHAPE_UNITS * SHAPE_INPUTS }, () => random() - 0.5),
    );
    const linear = new Weights(Array<number>(MOVING_INPUTS).fill(0));
    let positional = 0;
    let share = 1;
    const news = teach(
      {
        score({ stones, counts, material, shareAhead, shareBehind }) {
          positional = SHAPE_SCALE * network.judge(stones);
          for (let at = 0; at < MOVING_INPUTS; at++) positional += linear.values[at] * counts[at];
          share = material + positional > 0 ? shareAhead : shareBehind;
          return share * (material + positional);
        },
        blame({ stones, counts }, slope) {
          slope = share * slope + MODESTY * positional;
          network.blame(stones, slope);
          for (let at = 0; at < MOVING_INPUTS; at++) linear.gradient[at] += slope * counts[at];
        },
        weights: [
          { weights: network, rate: 0.04 },
          { weights: linear, rate: 0.17 },
        ],
        spread: SPREAD,
      },
      examples,
      LESSONS_PER_EXAMPLE * examples.length,
      random,
    );
    MOVING_WEIGHTS[5] = Array.from(linear.values, (weight) => weight || 0);
    letters = network.letters();
    console.log(`moving: ${news}`);
  }
  return letters;
}

async function exampleOf({ board, evaluation }: QuietPositions, solver: Solver): Promise<Example> {
  const position = board.position();
  const stones = new Int8Array(SHAPE_INPUTS).fill(1, -1);
  position.cells.forEach((cell, square) => {
    if (cell !== EMPTY) stones[cell === position.side ? square : position.cells.length + square] = 1;
  });
  evaluation.score();
  const { counts, lead } = evaluation;
  return {
    stones,
    counts: Float32Array.from(inputsOf(evaluation)),
    material: materialScore(lead, counts[STONES] + counts[OTHER + STONES]),
    shareAhead: evaluation.cannotWin(0) ? DRAWISH : 1,
    shareBehind: evaluation.cannotWin(OTHER) ? DRAWISH : 1,
    value: await solver.valueOf(makePosition(position)),
  };
}
