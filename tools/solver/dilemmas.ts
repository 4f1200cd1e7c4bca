import { Game } from '../../src/game/game.js';
import { randomStart } from '../arena/match.js';
import { createPlayer } from '../arena/players.js';
import type { Random } from '../arena/random.js';
import { type Solver, VALUE_NAMES } from './solver.js';

/** A position in which some actions keep the exact value and others spoil it. */
export interface Dilemma {
  position: string;
  value: string;
  keeping: string[];
}

/** Black is the weaker player, or it would soon be too far ahead for any choice to matter. */
const LEVELS = { black: '3', white: '5' };
const RANDOM_STONES = 4;
/** A long game says the same thing over and over. */
const MOST_ACTIONS = 70;

/** The dilemmas of one game after another, without repeats. */
export async function* dilemmas(solver: Solver, random: Random, onlyPlacing: () => boolean): AsyncGenerator<Dilemma> {
  const players = { black: await createPlayer(LEVELS.black, random), white: await createPlayer(LEVELS.white, random) };
  const seen = new Set<string>();
  for (;;) {
    const game = new Game({ position: randomStart({ size: 5 }, RANDOM_STONES, random) });
    const positions: string[] = [];
    for (let { state } = game; !state.outcome && state.ply < MOST_ACTIONS;) {
      if (state.phase !== 'place' && onlyPlacing()) break;
      if (state.legal.length > 1 && !seen.has(state.position)) positions.push(state.position);
      seen.add(state.position);
      state = game.play(await players[state.player](game));
    }
    const choices = await Promise.all(positions.map((position) => solver.actionValues(position)));
    for (const [at, actions] of choices.entries()) {
      const best = Math.max(...actions.map(({ value }) => value));
      const keeping = actions.filter(({ value }) => value === best).map(({ action }) => action);
      if (keeping.length < actions.length) yield { position: positions[at], value: VALUE_NAMES[best + 1], keeping };
    }
  }
}
