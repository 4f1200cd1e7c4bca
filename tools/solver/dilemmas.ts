import { Game } from '../../src/game/game.js';
import { createPlayer } from '../arena/players.js';
import { randomStart } from '../arena/match.js';
import type { Random } from '../arena/random.js';
import type { Solver } from './solver.js';

/** A position in which some actions keep the exact value and others spoil it. */
export interface Dilemma {
  position: string;
  keeping: string[];
}

/** The level that plays the games. It errs enough to reach every kind of position. */
const LEVEL = '6';
const RANDOM_STONES = 4;
/** A long game says the same thing over and over. */
const MOST_ACTIONS = 80;

/** The dilemmas of one game after another, without repeats. */
export async function* dilemmas(solver: Solver, random: Random): AsyncGenerator<Dilemma> {
  const player = await createPlayer(LEVEL, random);
  const seen = new Set<string>();
  for (;;) {
    const game = new Game({ position: randomStart({ size: 5 }, RANDOM_STONES, random) });
    for (let { state } = game; !state.outcome && state.ply < MOST_ACTIONS; state = game.play(await player(game))) {
      const { position } = state;
      if (seen.has(position)) continue;
      seen.add(position);
      const actions = await solver.actionValues(position);
      const best = Math.max(...actions.map(({ value }) => value));
      const keeping = actions.filter(({ value }) => value === best).map(({ action }) => action);
      if (keeping.length < actions.length) yield { position, keeping };
    }
  }
}
