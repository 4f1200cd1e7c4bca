import { Game } from '../../src/game/game.js';
import { type Findings, review } from '../../src/worker/coaching.js';
import { seededRandom } from '../arena/random.js';
import { Solver } from '../solver/solver.js';
import { percent } from './games.js';
import { lostGame } from './lost-games.js';

// Usage: npm run tool -- measure-review FOLDER [GAMES] [SEED]. Holds the review of lost 5×5 games against the exact
// values.
const TIMED_ACTIONS = 60;

const [folder, games = '200', seed = '1'] = process.argv.slice(2);
const solver = new Solver(folder);
const random = seededRandom(Number(seed));
const tally = { blamed: 0, named: 0, saved: 0, mistakes: 0, spoiling: 0 };
const seconds: number[] = [];
for (let played = 1; played <= Number(games); played++) {
  const { game, losingPly, spoiled } = await lostGame(solver, random);
  const { mistakes } = await findingsOf(game);
  tally.mistakes += mistakes.length;
  tally.spoiling += mistakes.filter(({ ply }) => spoiled.includes(ply)).length;
  const named = mistakes.find(({ ply }) => ply === losingPly);
  if (named) {
    const values = await solver.actionValues(game.goTo(losingPly).position);
    tally.named++;
    tally.blamed += Number(named.isLosing);
    tally.saved += Number(values.some(({ action, value }) => action === named.better[0] && value >= 0));
  }
  if (game.goTo('end').ply >= TIMED_ACTIONS && seconds.length < 10) seconds.push(await secondsToReview(game));
  if (played % 20 && played < Number(games)) continue;
  console.log(
    `${played} games: the losing action is blamed in ${percent(tally.blamed, played)},`,
    `is among the mistakes in ${percent(tally.named, played)},`,
    `and the better action holds in ${percent(tally.saved, tally.named)} of those;`,
    `${(tally.mistakes / played).toFixed(1)} mistakes a game,`,
    `of which ${percent(tally.spoiling, tally.mistakes)} spoil the exact value`,
  );
}
solver.close();
console.log(
  `${TIMED_ACTIONS} actions take these seconds of processor time:`,
  ...seconds.map((time) => time.toFixed(1)),
);

function findingsOf(game: Game): Promise<Findings> {
  return review({ game, signal: new AbortController().signal, onProgress: () => undefined });
}

async function secondsToReview(game: Game): Promise<number> {
  const opening = new Game({ position: game.goTo(0).position });
  for (const action of game.actions.slice(0, TIMED_ACTIONS)) opening.play(action);
  const before = process.cpuUsage();
  await findingsOf(opening);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}
