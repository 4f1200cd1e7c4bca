import { Game } from '../../src/game/game.js';
import type { GameOptions } from '../../src/game/state.js';
import type { State } from '../../src/game/state.js';
import type { Player } from './players.js';
import { type Random, pick } from './random.js';

/** The position after so many stones have been placed at random. */
export function randomStart(options: GameOptions, stones: number, random: Random): string {
  const game = new Game(options);
  while (game.state.ply < stones && game.state.phase === 'place') game.play(pick(game.state.legal, random));
  return game.state.position;
}

export async function playGame(options: GameOptions, black: Player, white: Player): Promise<State> {
  const game = new Game(options);
  let { state } = game;
  while (!state.outcome)
    state = game.play(state.legal.length > 1 ? await (state.player === 'black' ? black : white)(game) : state.legal[0]);
  return state;
}

/** Wins, draws and losses, and what they say. */
export class Tally {
  readonly #points: number[] = [];

  add({ outcome }: State, player: 'black' | 'white'): void {
    this.#points.push(outcome?.winner ? Number(outcome.winner === player) : 0.5);
  }

  /** The interval is Wilson's, at 95%. It takes no credit for draws or for pairing, so it errs on the wide side. */
  toString(): string {
    const games = this.#points.length;
    const count = (points: number): number => this.#points.filter((result) => result === points).length;
    const score = (count(1) + count(0.5) / 2) / games;
    const spread = 1.96 ** 2 / games;
    const middle = (score + spread / 2) / (1 + spread);
    const margin = Math.sqrt(spread * (score * (1 - score) + spread / 4)) / (1 + spread);
    const percent = (share: number): string => Math.abs(100 * share).toFixed(1);
    return `+${count(1)} =${count(0.5)} -${count(0)}, ${percent(score)}% (${percent(middle - margin)} to ${percent(middle + margin)})`;
  }
}
