import { unpackWeights } from '../../src/ai/network.js';
import { PLACING_SCALE } from '../../src/ai/placing.js';
import { PLACING_WEIGHTS } from '../../src/ai/weights.js';
import { BLACK, placerAfter } from '../../src/rules/position.js';
import { centreOf } from '../../src/rules/squares.js';
import type { Random } from '../arena/random.js';
import { Network } from './network.js';
import type { SelfPlay } from './self-play.js';

/** A filled board: the squares in the order in which they were taken, and what Black made of it. */
interface Filling {
  order: Uint8Array;
  result: number;
}

export interface PlacingPlan {
  rounds: number;
  /** New boards in each round. */
  boards: number;
  /** How a board is valued: by so many actions of self-play, each searched so deep. */
  actions: number;
  depth: number;
  /** The learning rate at the start. It falls to nothing by the end. */
  rate: number;
}

/** How many lessons a round has for each of its new boards. */
const LESSONS = 20;
/** How many rounds a board is kept. */
const MEMORY = 12;
const NOISE = 150;
const BATCH = 32;
const PULL = 0.005;

/** Teaches the network what its own placing leads to, at every stage of it. */
export function* fitPlacing(
  selfPlay: SelfPlay,
  { rounds, boards, actions, depth, rate }: PlacingPlan,
  random: Random,
): Generator<string> {
  const { size } = selfPlay.board;
  const network = new Network(
    size,
    size * size,
    unpackWeights(PLACING_WEIGHTS[size]).map((weight) => weight + random() - 0.5),
  );
  // Beyond this lead, more stones hardly change the result.
  const ample = 100 * size;
  const signs = new Int8Array(size * size);
  const stage = ({ order }: Filling, placed: number): Int8Array => {
    signs.fill(0)[centreOf(size)] = 1;
    for (let at = 0; at < placed; at++) signs[order[at]] = placerAfter(at) === BLACK ? 1 : -1;
    return signs;
  };
  let fillings: Filling[] = [];
  for (let round = 0; round < rounds; round++) {
    const fresh = Array.from({ length: boards }, () => ({
      order: selfPlay.fill(NOISE),
      result: ample * Math.tanh(scoreAfter(selfPlay, actions, depth) / ample),
    }));
    const mean = fresh.reduce((sum, { result }) => sum + result, 0) / boards;
    const variance = fresh.reduce((sum, { result }) => sum + (result - mean) ** 2, 0);
    const missed = fresh.reduce(
      (sum, filling) =>
        sum + (PLACING_SCALE * network.judge(stage(filling, filling.order.length)) - filling.result) ** 2,
      0,
    );
    fillings = [...fresh, ...fillings].slice(0, MEMORY * boards);
    for (let lesson = 0; lesson < LESSONS * boards; lesson++) {
      const filling = fillings[Math.floor(random() * fillings.length)];
      // The end of a turn, late ones more often, and the full board in a third of the lessons.
      const placed = 2 * Math.ceil((filling.order.length / 2) * Math.min(1, 1.25 * Math.sqrt(random())));
      const inputs = stage(filling, placed);
      network.blame(inputs, PLACING_SCALE * network.judge(inputs) - filling.result);
      if (lesson % BATCH === 0) network.step(rate * (1 - (round + lesson / LESSONS / boards) / rounds), PULL);
    }
    PLACING_WEIGHTS[size] = network.letters();
    yield `Black's mean ${mean.toFixed(0)}, ${(100 - (100 * missed) / variance).toFixed(0)}% of the variance of new boards foreseen`;
  }
}

function scoreAfter(selfPlay: SelfPlay, actions: number, depth: number): number {
  let last = 0;
  for (last of selfPlay.play(depth)) if (--actions <= 0) break;
  return last;
}
