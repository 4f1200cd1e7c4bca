import { EVEN_BOARDS } from '../../src/ai/even-boards.js';
import { evenStart } from '../../src/ai/even-start.js';
import { stonesPerSide } from '../../src/rules/squares.js';
import { seededRandom } from '../arena/random.js';
import { Solver } from '../solver/solver.js';
import { percent, playedGame } from './games.js';

// Usage: npm run tool -- measure-even-starts FOLDER [GAMES]. Proves the 5×5 starts, and plays from even starts on every
// size.
const LEVEL = 4;
const OPENING_PLIES = 12;

const [folder, games = '100'] = process.argv.slice(2);
const solver = new Solver(folder);
const values = await Promise.all(EVEN_BOARDS.map((board) => solver.valueOf(`${board} b move`)));
solver.close();
console.log(`${values.filter((value) => !value).length} of the ${values.length} boards that ship are exact draws`);
if (values.some(Boolean)) process.exitCode = 1;

const random = (Math.random = seededRandom(2));
for (const size of [5, 7, 9] as const) {
  const tally = { black: 0, white: 0, draw: 0, bothCapture: 0 };
  for (let played = 0; played < Number(games); played++) {
    const game = await playedGame(await evenStart(size, 'siga'), { black: LEVEL, white: LEVEL }, random);
    tally[game.state.outcome?.winner ?? 'draw']++;
    const { stones } = game.goTo(Math.min(OPENING_PLIES, game.state.ply));
    tally.bothCapture += Number(Math.max(stones.black, stones.white) < stonesPerSide(size));
  }
  console.log(
    `${size}×${size}: Black wins ${tally.black}, White ${tally.white}, and ${tally.draw} are drawn;`,
    `both sides capture within ${OPENING_PLIES} actions in ${percent(tally.bothCapture, Number(games))}`,
  );
}
