import { parseArgs } from 'node:util';
import type { Game } from '../../src/game/game.js';
import { Tally, playGame, randomStart } from '../arena/match.js';
import { wholeNumber } from '../arena/options.js';
import { createPlayer } from '../arena/players.js';
import { pick, seededRandom } from '../arena/random.js';
import { Solver, VALUE_NAMES } from './solver.js';

// Usage: npm run tool -- trial FOLDER. A player takes Black from four random stones, which is always a win. White
// plays the same player's choice, unless the solver knows an action with a better value.
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    player: { type: 'string', default: '8@100' },
    games: { type: 'string', default: '100' },
    seed: { type: 'string', default: '1' },
  },
});
const RANDOM_STONES = 4;
const solver = new Solver(positionals[0]);
const starts = seededRandom(wholeNumber(values, 'seed'));
const random = seededRandom(wholeNumber(values, 'seed') + 1);
const player = await createPlayer(values.player, random);

async function weigh(game: Game): Promise<{ choice: string; value: number; keeping: string[] }> {
  const choice = await player(game);
  const actions = await solver.actionValues(game.state.position);
  const value = Math.max(...actions.map((action) => action.value));
  return { choice, value, keeping: actions.filter((action) => action.value === value).map(({ action }) => action) };
}

async function black(game: Game): Promise<string> {
  const { choice, value, keeping } = await weigh(game);
  if (!keeping.includes(choice))
    console.log(`  ${game.state.position}: ${choice} spoils the ${VALUE_NAMES[value + 1]}`);
  return choice;
}

async function white(game: Game): Promise<string> {
  const { choice, keeping } = await weigh(game);
  return keeping.includes(choice) ? choice : pick(keeping, random);
}

const tally = new Tally();
const games = wholeNumber(values, 'games');
for (let played = 1; played <= games; played++) {
  const end = await playGame({ position: randomStart({ size: 5 }, RANDOM_STONES, starts) }, black, white);
  tally.add(end, 'black');
  if (end.outcome?.winner !== 'black') console.log(`  game ${played}: ${end.outcome?.reason} at ${end.position}`);
  if (played % 20 === 0 || played === games) console.log(`${played} of ${games}: ${tally}`);
}
solver.close();
