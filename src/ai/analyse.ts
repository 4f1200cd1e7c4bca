import type { Game } from '../game/game.js';
import { bestActions } from './best-actions.js';
import { check, checkThinking } from './check.js';
import type { Choice } from './choice.js';

/** How far an analysis goes. */
export interface AnalysisOptions {
  /** How many actions to rank. 3 if left out; `Infinity` ranks them all. */
  lines?: number;
  /** So many milliseconds at most. 1000 if left out. */
  timeMs?: number;
  /** An abort rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called with the ranking so far, each time the search has completed a depth. */
  onProgress?: (choices: Choice[]) => void;
}

/**
 * The best actions for whoever is next, best first, at full strength. It neither changes the game nor blocks the
 * thread.
 * Rejects with `game-over` if the game has ended, and with `bad-argument` for a bad option.
 */
export async function analyse(game: Game, options: AnalysisOptions = {}): Promise<Choice[]> {
  const { lines = 3, timeMs = 1000, signal, onProgress } = options ?? {};
  check(game?.node, 'game', 'a Game', game);
  check(lines === Infinity || (Number.isInteger(lines) && lines > 0), 'lines', 'a whole number from 1 up', lines);
  checkThinking({ timeMs, signal, onProgress });
  return bestActions(game, { count: lines, timeMs, signal, onProgress });
}
