import { writeFileSync } from 'node:fs';
import type { Game } from '../../src/game/game.js';
import { seededRandom } from '../arena/random.js';
import { Solver } from '../solver/solver.js';
import { drawnBoard, playedGame } from './games.js';

// Usage: npm run tool -- pick-even-starts FOLDER. Rewrites src/ai/even-boards.ts.
const BOARDS = 12;
/** These levels, each against itself, take turns to try a board out. */
const LEVELS = [2, 3, 4];
const TRIALS = 36;
const FEWEST_WINS_EACH = 13;
/** A board is dropped as soon as one side is so many wins ahead. */
const WIDEST_GAP = 7;
/** By then both sides must have captured, and neither may be down to its last few stones. */
const OPENING_PLIES = 12;
const FEWEST_STONES = 5;

const solver = new Solver(process.argv[2]);
const random = seededRandom(1);
const boards: string[] = [];
let tried = 0;
for (; boards.length < BOARDS; tried++) {
  const position = await drawnBoard(solver, random);
  if (await isLively(position))
    console.log(`${boards.push(position.split(' ')[0])}. ${position}, after ${tried} others`);
}
solver.close();
writeFileSync(
  'src/ai/even-boards.ts',
  `// Written by tools/coach/pick-even-starts.ts.

/** Full 5×5 boards that are exact draws under \`siga\`, and on which games are lively. */
export const EVEN_BOARDS = [
${boards.map((board) => `  '${board}',`).join('\n')}
];
`,
);
console.log(`Kept ${BOARDS} of ${tried} exact draws.`);

/** A draw can be a wall, or a forced massacre, or a tightrope for one side only. */
async function isLively(position: string): Promise<boolean> {
  const wins = { black: 0, white: 0, draw: 0 };
  for (let trial = 0; trial < TRIALS; trial++) {
    const level = LEVELS[trial % LEVELS.length];
    const game = await playedGame(position, { black: level, white: level }, random);
    wins[game.state.outcome?.winner ?? 'draw']++;
    if (!opensWell(game) || Math.abs(wins.black - wins.white) >= WIDEST_GAP) return false;
  }
  return Math.min(wins.black, wins.white) >= FEWEST_WINS_EACH;
}

function opensWell(game: Game): boolean {
  const { stones } = game.goTo(Math.min(OPENING_PLIES, game.state.ply));
  return Object.values(stones).every((left) => left < 12 && left >= FEWEST_STONES);
}
