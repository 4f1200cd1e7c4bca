import { writeFileSync } from 'node:fs';
import type { Game } from '../../src/game/game.js';
import { seededRandom } from '../arena/random.js';
import { Solver } from '../solver/solver.js';
import { drawnBoard, playedGame } from './games.js';

// Usage: npm run coach:pick-starts -- FOLDER. Rewrites src/ai/even-boards.ts.
const BOARDS = 12;
/** A game at each of these levels, against itself, tries a board out. */
const TRIAL_LEVELS = [3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 6, 6];
const FEWEST_WINS_EACH = 5;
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
  const winners: unknown[] = [];
  for (const level of TRIAL_LEVELS) {
    const game = await playedGame(position, { black: level, white: level }, random);
    winners.push(game.state.outcome?.winner);
    if (!opensWell(game)) return false;
  }
  return ['black', 'white'].every((player) => winners.filter((winner) => winner === player).length >= FEWEST_WINS_EACH);
}

function opensWell(game: Game): boolean {
  const { stones } = game.goTo(Math.min(OPENING_PLIES, game.state.ply));
  return Object.values(stones).every((left) => left < 12 && left >= FEWEST_STONES);
}
