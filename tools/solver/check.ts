import { Game } from '../../src/game/game.js';
import { pick, seededRandom } from '../arena/random.js';
import { Solver } from './solver.js';

// Usage: npm run tool -- solve-check FOLDER [GAMES]. Checks the tables against the engine's rules, along random games:
// each position's value must be the best of those that its legal actions lead to.
const [folder, games = '1000'] = process.argv.slice(2);
const solver = new Solver(folder);
const random = seededRandom(1);
const checked: Record<string, number> = {};
let wrong = 0;
for (let played = 0; played < Number(games); played++) {
  const game = new Game();
  for (let { state } = game; !state.outcome; state = game.play(pick(state.legal, random))) {
    const { position, phase } = state;
    const [value, actions] = await Promise.all([solver.valueOf(position), solver.actionValues(position)]);
    const best = Math.max(...actions.map((action) => action.value));
    checked[phase] = (checked[phase] ?? 0) + 1;
    if (value === best) continue;
    wrong++;
    console.log(`${position} has the value ${value}, but its best action has ${best}`);
  }
}
solver.close();
console.log(`${wrong} wrong among these positions, by phase:`, checked);
if (wrong || !checked.move) process.exitCode = 1;
