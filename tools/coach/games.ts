import { chooseAction } from '../../src/ai.js';
import { Game } from '../../src/game/game.js';
import type { Player } from '../../src/game/state.js';
import { type Random, pick } from '../arena/random.js';
import type { Solver } from '../solver/solver.js';

/** Plays a game to its end. Levels below 8 are bounded by nodes, so the same `random` gives the same game. */
export async function playedGame(position: string, levels: Record<Player, number>, random: Random): Promise<Game> {
  const game = new Game({ position });
  for (let { state } = game; !state.outcome;) {
    const { action } = await chooseAction(game, { level: levels[state.player], seed: random() });
    state = game.play(action);
  }
  return game;
}

/** A 5×5 position after so many stones were placed at random. */
export function randomPlacing(stones: number, random: Random): string {
  const game = new Game();
  while (game.state.ply < stones) game.play(pick(game.state.legal, random));
  return game.state.position;
}

/** A random full 5×5 board on which Black has a step, and which is an exact draw. */
export async function drawnBoard(solver: Solver, random: Random): Promise<string> {
  for (;;) {
    const position = randomPlacing(24, random);
    if (position.endsWith('b move') && !(await solver.valueOf(position))) return position;
  }
}

export function percent(part: number, whole: number): string {
  return `${((100 * part) / whole).toFixed(1)}%`;
}
