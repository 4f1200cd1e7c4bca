import { chooseAction } from '../../src/ai.js';
import { Game } from '../../src/game/game.js';
import type { State } from '../../src/game/state.js';
import { seededRandom } from '../arena/random.js';
import { Solver } from '../solver/solver.js';
import { drawnBoard, randomPlacing } from './games.js';
import { type Proof, type Step, gainOf, prove } from './proof.js';
import { type Puzzle, writePuzzlePage } from './puzzle-page.js';
import { WORDS } from './puzzle-words.js';
import { withVariations } from './variations.js';

// Usage: npm run tool -- mine-puzzles FOLDER [SEED]. Replaces demo/proven.html with puzzles from the computer's games.
const OF_EACH_THEME = 15;
/** So that each theme has more than one grade, and both wins and draws. */
const MOST_OF_ONE_GRADE = 8;
const MOST_OF_ONE_VALUE = 9;
const LEVEL = 3;
const PLIES = 18;
/** With fewer stones, the puzzles are all alike. */
const FEWEST_STONES = 8;
const LARGEST_LEAD = 3;
const MOST_CHOICES = 7;

type Find = Proof & Pick<Puzzle, 'theme' | 'grade'>;

const [folder, seed = '1'] = process.argv.slice(2);
const solver = new Solver(folder);
const random = seededRandom(Number(seed));
const puzzles: Find[] = [];
let games = 0;
for (; puzzles.length < OF_EACH_THEME * Object.keys(WORDS.en.titles).length; games++) {
  const needsPlacing = games % 2 && ofTheme('placing').length < OF_EACH_THEME;
  await mine(new Game({ position: needsPlacing ? randomPlacing(16, random) : await drawnBoard(solver, random) }));
}
const chapters: Puzzle[] = [];
for (const { theme, grade, solution } of puzzles.sort((a, b) => effortOf(a) - effortOf(b))) {
  const actions = solution.map(({ action }) => action);
  chapters.push({ theme, grade, ...(await withVariations(solver, solution[0].before.position, actions)) });
}
solver.close();
writePuzzlePage(chapters);
console.log(`${puzzles.length} puzzles from ${games} games`);

/**
 * Plays a game, and looks at what every action would have led to. Two puzzles from one game would give each other away.
 */
async function mine(game: Game): Promise<void> {
  for (let { state } = game; state.ply < PLIES && !state.outcome;) {
    const candidates = state.legal.map((action) => {
      const after = game.play(action);
      game.undo();
      return after;
    });
    const proofs = await Promise.all(candidates.filter(isPromising).map((start) => prove(solver, start)));
    if (proofs.some((proof) => proof && keep(proof))) return;
    state = game.play((await chooseAction(game, { level: LEVEL, seed: random() })).action);
  }
}

function isPromising({ phase, legal, stones: { black, white } }: State): boolean {
  const isClose = black + white >= FEWEST_STONES && Math.abs(black - white) <= LARGEST_LEAD;
  return phase !== 'chain' && isClose && legal.length > 1 && legal.length <= MOST_CHOICES;
}

function ofTheme(theme: Puzzle['theme']): Find[] {
  return puzzles.filter((puzzle) => puzzle.theme === theme);
}

function keep(proof: Proof): boolean {
  const theme = themeOf(proof);
  if (!theme) return false;
  const grade = gradeOf(proof);
  const alike = ofTheme(theme);
  const hasRoom =
    alike.length < OF_EACH_THEME &&
    alike.filter((puzzle) => puzzle.grade === grade).length < MOST_OF_ONE_GRADE &&
    alike.filter(({ value }) => value === proof.value).length < MOST_OF_ONE_VALUE;
  if (hasRoom)
    console.log(`${puzzles.push({ ...proof, theme, grade })}. game ${games}: ${theme}, ${grade}, value ${proof.value}`);
  return hasRoom;
}

function themeOf({ solution }: Proof): Puzzle['theme'] | undefined {
  const [first, reply] = solution;
  if (first.before.phase === 'place') return 'placing';
  if (solution.some(({ before }) => before.phase === 'remove')) return 'block';
  if (!reply) return undefined;
  if (!gainOf([first])) return isCapture(reply) && gainOf(solution) >= 0 ? 'sacrifice' : undefined;
  return reply.before.phase === 'chain' ? 'chain' : undefined;
}

function isCapture(step: Step): boolean {
  return gainOf([step]) > 0;
}

/** How much there is to see: the longest line that the answer rests on, and the wrong turnings along the solution. */
function effortOf({ value, solution, refutations }: Proof): number {
  const { player } = solution[0].before;
  const lines = value ? [solution] : [solution, ...refutations.map(({ steps }) => steps)];
  const steps = Math.max(...lines.map((line) => line.filter(({ before }) => before.phase !== 'place').length));
  const turnings = solution.map(({ before }) => (before.player === player ? before.legal.length - 1 : 0));
  return steps + turnings.reduce((sum, count) => sum + count) / 2;
}

function gradeOf(proof: Proof): Puzzle['grade'] {
  const effort = effortOf(proof);
  return effort <= 6 ? 'Easy' : effort <= 9.5 ? 'Medium' : 'Hard';
}
