import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Game } from '../../src/game/game.js';
import { createPlayer } from '../arena/players.js';
import { seededRandom } from '../arena/random.js';
import { wholeNumber } from '../arena/options.js';
import { type Dilemma, dilemmas } from './dilemmas.js';
import { Solver } from './solver.js';

// Usage: npm run tool -- spoils FOLDER. How often a player spoils the exact value, where the choice matters.
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    player: { type: 'string', default: '8@100' },
    placings: { type: 'string', default: '1500' },
    others: { type: 'string', default: '3000' },
    seed: { type: 'string', default: '1' },
    cases: { type: 'string' },
    verbose: { type: 'boolean', default: false },
  },
});
const random = seededRandom(wholeNumber(values, 'seed'));
const kindOf = ({ position }: Dilemma): 'placings' | 'others' => (position.endsWith('place') ? 'placings' : 'others');

const cases = values.cases && existsSync(values.cases) ? read(values.cases) : await collect();
const player = await createPlayer(values.player, random);
for (const kind of ['placings', 'others'] as const) {
  const asked = cases.filter((dilemma) => kindOf(dilemma) === kind).slice(0, wholeNumber(values, kind));
  let spoiled = 0;
  for (const { position, value, keeping } of asked) {
    const action = await player(new Game({ position }));
    if (keeping.includes(action)) continue;
    spoiled++;
    if (values.verbose) console.log(`  ${position}: ${action} spoils the ${value} that ${keeping.join(' or ')} keeps`);
  }
  if (asked.length)
    console.log(`${kind}: ${spoiled} of ${asked.length} spoiled, ${((100 * spoiled) / asked.length).toFixed(2)}%`);
}

/** A line has a position, its value and the actions that keep it, with tabs between. */
function read(path: string): Dilemma[] {
  return readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('\t'))
    .map(([position, value, keeping]) => ({ position, value, keeping: keeping.split(' ') }));
}

async function collect(): Promise<Dilemma[]> {
  const solver = new Solver(positionals[0]);
  const wanted = { placings: wholeNumber(values, 'placings'), others: wholeNumber(values, 'others') };
  const found: Dilemma[] = [];
  for await (const dilemma of dilemmas(solver, random, () => wanted.others <= 0)) {
    if (wanted[kindOf(dilemma)]-- > 0) found.push(dilemma);
    if (wanted.placings <= 0 && wanted.others <= 0) break;
  }
  solver.close();
  const lines = found.map(({ position, value, keeping }) => `${position}\t${value}\t${keeping.join(' ')}\n`);
  if (values.cases) writeFileSync(values.cases, lines.join(''));
  return found;
}
