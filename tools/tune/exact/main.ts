import { parseArgs } from 'node:util';
import { seededRandom } from '../../arena/random.js';
import { Solver } from '../../solver/solver.js';
import { saveWeights } from '../save-weights.js';
import { learnMoving } from './moving.js';
import { learnPlacing } from './placing.js';

// Usage: npm run tool -- tune-exact FOLDER. Fits every 5×5 weight, from nothing, to the solver's values. See docs/ai.md.
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    scale: { type: 'string', default: '1' },
    out: { type: 'string', default: 'src/ai/weights.ts' },
  },
});
const [seed, scale] = (['seed', 'scale'] as const).map((name) => {
  if (!(Number(values[name]) > 0)) throw new Error(`--${name} must be a number above 0, not "${values[name]}"`);
  return Number(values[name]);
});
const solver = new Solver(positionals[0]);
const random = seededRandom(seed);
await learnPlacing(solver, scale, random);
saveWeights(values.out, await learnMoving(solver, scale, random));
solver.close();
