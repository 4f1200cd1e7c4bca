import { lineFrom } from '../../src/game/game-node.js';
import { Solver } from '../solver/solver.js';
import { type Puzzle, writePuzzlePage } from './puzzle-page.js';
import { WORDS } from './puzzle-words.js';
import { readLesson } from './read-lesson.js';
import { withVariations } from './variations.js';

// Usage: npm run tool -- prove-puzzles FOLDER. Proves the solutions of demo/proven.html again, and rewrites their
// variations and comments. The puzzles stay, and so do their readers' results.
const solver = new Solver(process.argv[2]);
const themes = Object.keys(WORDS.en.titles) as Puzzle['theme'][];
const puzzles: Puzzle[] = [];
for (const { title, grade, game } of readLesson('proven.html')) {
  const [start, ...solution] = lineFrom(game.tree.root);
  const actions = solution.map(({ action }) => action);
  puzzles.push({
    theme: themes.find((theme) => WORDS.en.titles[theme] === title) as Puzzle['theme'],
    grade: grade as Puzzle['grade'],
    ...(await withVariations(solver, start.position, actions)),
  });
}
solver.close();
writePuzzlePage(puzzles);
console.log(`${puzzles.length} puzzles are proved`);
