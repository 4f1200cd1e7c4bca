import type { GameNode } from '../game/game-node.js';
import type { Game } from '../game/game.js';
import { check, checkThinking } from './check.js';
import type { Choice, Progress } from './choice.js';
import { LEVELS, levelFor } from './levels.js';
import { think } from './think.js';

export type { Choice, Progress };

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

/** The top level's time for the first decision of a turn. */
const TURN_OPENING_MS = 1000;

/**
 * Chooses an action for whoever is next, without changing the game or blocking the thread.
 * Rejects with `game-over` if the game has ended, and with `bad-argument` for a bad option.
 */
export async function chooseAction(game: Game, options: ChoiceOptions = {}): Promise<Choice> {
  const { level = 3, timeMs, seed, signal, onProgress } = options ?? {};
  check(game?.node, 'game', 'a Game', game);
  check(Number.isInteger(level) && LEVELS[level - 1], 'level', 'a whole number from 1 to 8', level);
  check(seed === undefined || Number.isFinite(seed), 'seed', 'a number', seed);
  checkThinking({ timeMs, signal, onProgress });
  return chooseAtLevel(game, level, { timeMs, seed, signal, onProgress });
}

/** `chooseAction` for a caller whose options need no check. */
export async function chooseAtLevel(game: Game, level: number, options: Omit<ChoiceOptions, 'level'>): Promise<Choice> {
  const { timeMs, seed = Math.random(), signal, onProgress } = options;
  const { nodes, noise, oversights } = levelFor(game.tree.boardAt(game.node), level);
  const [choice] = await think(game, {
    count: 1,
    nodes: timeMs === undefined ? nodes : Infinity,
    timeMs: timeMs ?? (nodes < Infinity ? Infinity : timeFor(game.node)),
    noise,
    oversights,
    seed: seed ^ (seed * 2 ** 32) ^ (seed / 2 ** 32),
    signal,
    onProgress: ([{ depth, score, line }]) => onProgress?.({ depth, score, line }),
  });
  return choice;
}

/** Later decisions of a turn get less and less, so that the longest chain stays under three seconds. */
function timeFor(node: GameNode): number {
  let decision = 1;
  for (let at = node.parent; at?.turn === node.turn; at = at.parent) decision++;
  return TURN_OPENING_MS / decision ** 1.5;
}
