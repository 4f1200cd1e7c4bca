import type { Game } from '../game/game.js';
import type { Player } from '../game/state.js';
import { analyse } from './choose-action.js';

/** Whether the computer, playing `player`, takes a draw. */
export async function acceptsDraw(game: Game, player: Player, signal?: AbortSignal): Promise<boolean> {
  const { player: next, phase } = game.state;
  const { score } = await analyse(game, { nodes: 200_000, signal });
  return phase !== 'place' && (next === player ? score : -score) < 50;
}
