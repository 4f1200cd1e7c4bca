import { SigaError, quote } from '../notation/siga-error.js';
import type { Size } from '../rules/squares.js';

/** One of the two sides. */
export type Player = 'black' | 'white';

/** How a game starts. */
export interface GameOptions {
  /** 5 if left out. A `position` has its own size, which wins. */
  size?: Size;
  /** A preset and any overrides, such as `seega chain=none`. `siga` if left out. */
  rules?: string;
  /** Where to start. An empty board if left out. */
  position?: string;
}

/** What kind of action is due, or `over`. */
export type Phase = 'place' | 'move' | 'chain' | 'remove' | 'over';

/** Why a game ended. */
export type Reason = 'captured-all' | 'repetition' | 'stall' | 'resignation' | 'agreement' | 'timeout';

/** What a puzzle makes of an attempt. */
export type PuzzleResult = 'correct' | 'wrong' | 'solved';

/** How a game ended. */
export interface Outcome {
  /** Null for a draw. */
  readonly winner: Player | null;
  readonly reason: Reason;
}

/** A read-only snapshot of a game, as plain JSON. */
export interface State {
  readonly size: Size;
  /** The preset, then any overrides, in canonical spelling. */
  readonly rules: string;
  readonly position: string;
  readonly phase: Phase;
  /** Who acts next. */
  readonly player: Player;
  /** The turn's number, as in a record. */
  readonly turn: number;
  /** Actions so far. */
  readonly ply: number;
  /** The legal actions, sorted. Empty when the game is over. */
  readonly legal: readonly string[];
  /** Stones on the board. */
  readonly stones: { readonly black: number; readonly white: number };
  readonly outcome: Outcome | null;
}

export function freezeState(state: State): State {
  for (const part of [state.legal, state.stones, state.outcome]) Object.freeze(part);
  return Object.freeze(state);
}

export const AGREED_DRAW: Outcome = { winner: null, reason: 'agreement' };

export function lossOf(player: Player, reason: Reason): Outcome {
  return { winner: otherPlayer(player), reason };
}

/** Refuses anything but a player, since callers give it what they were given. */
export function otherPlayer(player: Player): Player {
  if (player !== 'black' && player !== 'white')
    throw new SigaError('bad-argument', `The player must be "black" or "white", not ${quote(player)}`);
  return player === 'black' ? 'white' : 'black';
}
