import { parseArgs } from 'node:util';
import { unpackWeights } from '../../src/ai/network.js';
import { MOVING_WEIGHTS, PLACING_WEIGHTS } from '../../src/ai/weights.js';
import { parseSize } from '../../src/notation/squares.js';
import type { Size } from '../../src/rules/squares.js';
import { seededRandom } from '../arena/random.js';
import { MOVING_INPUTS, fitMoving } from './fit-moving.js';
import { fitPlacing } from './fit-placing.js';
import { toLetters } from './network.js';
import { saveWeights } from './save-weights.js';
import { SelfPlay } from './self-play.js';

// Fits the weights of 7×7 or 9×9 by self-play. See docs/ai.md.
const {
  values,
  positionals: [phase],
} = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: 'string', default: '7' },
    seed: { type: 'string', default: '1' },
    rounds: { type: 'string', default: '10' },
    games: { type: 'string', default: '500' },
    depth: { type: 'string' },
    actions: { type: 'string', default: '36' },
    rate: { type: 'string', default: '0.1' },
    units: { type: 'string', default: '12' },
    fresh: { type: 'boolean', default: false },
    inherit: { type: 'boolean', default: false },
    out: { type: 'string', default: 'src/ai/weights.ts' },
  },
});
if (phase !== 'moving' && phase !== 'placing') throw new Error('Say what to tune: moving or placing');
values.depth ??= phase === 'moving' ? '4' : '2';
const [seed, rounds, games, depth, actions, rate, units] = (
  ['seed', 'rounds', 'games', 'depth', 'actions', 'rate', 'units'] as const
).map((name) => {
  if (!(Number(values[name]) >= 0)) throw new Error(`--${name} must be a number from 0 up, not "${values[name]}"`);
  return Number(values[name]);
});
const size = parseSize(values.size);
if (size === 5) throw new Error('5×5 learns from the solver: use npm run tool -- tune-exact');
const random = seededRandom(seed);
if (values.fresh && phase === 'moving') MOVING_WEIGHTS[size] = Array<number>(MOVING_INPUTS).fill(0);
if (values.fresh && phase === 'placing')
  PLACING_WEIGHTS[size] = toLetters(Array.from({ length: units * size * size }, () => 4 * random() - 2));
if (values.inherit) inherit(parseSize(size - 2));

const selfPlay = new SelfPlay(size, random);
const fitting =
  phase === 'moving'
    ? fitMoving(selfPlay, { rounds, games, depth }, random)
    : fitPlacing(selfPlay, { rounds, boards: games, actions, depth, rate }, random);
let round = 0;
for (const news of fitting) {
  saveWeights(values.out);
  console.log(`${size}×${size} round ${++round} of ${rounds}: ${news}`);
}

/** Starts from a smaller size's weights, with its board in the middle of this one. */
function inherit(smaller: Size): void {
  // Those of 5×5 mean little without its shapes.
  if (smaller > 5) MOVING_WEIGHTS[size] = MOVING_WEIGHTS[smaller];
  const weights = unpackWeights(PLACING_WEIGHTS[smaller]);
  PLACING_WEIGHTS[size] = toLetters(
    Array.from({ length: (weights.length / smaller ** 2) * size ** 2 }, (_, at) => {
      const [unit, rank, file] = [Math.floor(at / size ** 2), (Math.floor(at / size) % size) - 1, (at % size) - 1];
      return Math.min(rank, file) < 0 || Math.max(rank, file) >= smaller
        ? 0
        : weights[(unit * smaller + rank) * smaller + file];
    }),
  );
}
