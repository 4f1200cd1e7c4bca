import type { GameNode } from '../game/game-node.js';
import type { Game } from '../game/game.js';
import { SigaError, quote } from '../notation/siga-error.js';
import { LEVELS } from './levels.js';
import { think } from './think.js';

/** What the computer has found so far. */
export interface Progress {
  /** How many actions ahead the search has looked in full. Forced sequences go further. */
  depth: number;
  /** In hundredths of a stone, for the player who acts. Only a decided game scores beyond ±10000. */
  score: number;
  /** The actions that the computer expects, starting with its own. */
  line: string[];
}

/** The computer's decision. */
export interface Choice extends Progress {
  /** A legal action, in the form that `play` takes. */
  action: string;
  /** How many positions the search visited. */
  nodes: number;
}

/** How the computer decides. */
export interface ChoiceOptions {
  /** From 1 to 8. 3 if left out. */
  level?: number;
  /** Replaces the level's own budget with so many milliseconds at most. */
  timeMs?: number;
  /** Reproduces the choice where no clock is involved: below level 8, with no `timeMs`. */
  seed?: number;
  /** An abort rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called each time the search has completed a depth. */
  onProgress?: (progress: Progress) => void;
}

/** @internal */
export interface AnalysisOptions extends Pick<ChoiceOptions, 'signal' | 'onProgress'> {
  nodes: number;
}

/** The top level's time for the first decision of a turn. */
const TURN_OPENING_MS = 1000;

/**
 * Chooses an action for whoever is next, without changing the game or blocking the thread.
 * Rejects with `game-over` if the game has ended, and with `bad-argument` for a bad option.
 */
export async function chooseAction(game: Game, options: ChoiceOptions = {}): Promise<Choice> {
  const { level = 3, timeMs, seed = Math.random(), signal, onProgress } = options ?? {};
  check(game?.node, 'game', 'a Game', game);
  check(Number.isInteger(level) && LEVELS[level - 1], 'level', 'a whole number from 1 to 8', level);
  check(timeMs === undefined || (Number.isFinite(timeMs) && timeMs >= 0), 'timeMs', 'a number from 0 up', timeMs);
  check(Number.isFinite(seed), 'seed', 'a number', seed);
  check(!signal || signal.aborted !== undefined, 'signal', 'an AbortSignal', signal);
  check(!onProgress || typeof onProgress === 'function', 'onProgress', 'a function', onProgress);
  const [nodes, noise, oversights] = LEVELS[level - 1];
  return think(
    game,
    {
      nodes: timeMs === undefined ? nodes : Infinity,
      timeMs: timeMs ?? (nodes < Infinity ? Infinity : timeFor(game.node)),
      noise,
      oversights,
      seed: seed ^ (seed * 2 ** 32) ^ (seed / 2 ** 32),
    },
    { signal, onProgress },
  );
}

/** @internal Judges the position at full strength within `nodes`. The same position always gets the same answer. */
export async function analyse(game: Game, options: AnalysisOptions): Promise<Choice> {
  const { nodes } = options;
  check(Number.isFinite(nodes) && nodes > 0, 'nodes', 'a number above 0', nodes);
  return think(game, { nodes, timeMs: Infinity, noise: 0, oversights: 0, seed: 0, thorough: true }, options);
}

function check(isValid: unknown, name: string, expected: string, value: unknown): void {
  if (!isValid) throw new SigaError('bad-argument', `The ${name} must be ${expected}, not ${quote(value)}`);
}

/** Later decisions of a turn get less and less, so that the longest chain stays under three seconds. */
function timeFor(node: GameNode): number {
  let decision = 1;
  for (let at = node.parent; at?.turn === node.turn; at = at.parent) decision++;
  return TURN_OPENING_MS / decision ** 1.5;
}
