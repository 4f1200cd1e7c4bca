import { type ErrorCode, SigaError } from '../notation/siga-error.js';
import { fillIn } from './fill-in.js';

// Until its importers have moved to fill-in.ts.
/** What a player is told when the rules say no. The element translates these by key. */
export const REFUSALS = {
  black: 'Black',
  white: 'White',
  'game-over': 'The game is over',
  'off-board': '{square} is not on this board',
  occupied: '{square} is already taken',
  'centre-closed': 'The centre stays empty until all stones are placed',
  'must-place': '{player} must place a stone',
  'must-step': 'All stones are placed: {player} must move one',
  'must-remove': '{opponent} is blocked: {player} must remove one of their own stones',
  'no-removal': 'A stone is removed only when the other side is blocked',
  'frees-nothing': 'Removing {square} frees nothing: choose a stone next to a blocked one',
  'no-stone': '{player} has no stone on {square}',
  'one-square': 'A stone steps one square along a rank or file',
  'hemmed-in': 'The stone on {square} has no empty square next to it',
  'must-capture': '{player} must capture: {actions}',
  'same-stone': 'Only the stone on {square} may go on capturing',
  'capture-or-end': '{player} may only capture again or end the turn',
  'must-pass': '{player} is blocked and must pass',
  'no-pass': '{player} may not pass now',
  'too-many-stones': '{player} has more than the {count} stones that a side owns',
  'no-stones': 'There is no stone to move',
  'placing-counts': 'The stone counts do not fit: the sides place two each in turn, Black first',
  'no-such-phase': 'These rules have no such phase as this chain or removal',
  'no-capture': '{player} has no capture to go on with',
  'not-blocked': '{opponent} is not blocked, so no removal is due',
};

export type RefusalKey = keyof typeof REFUSALS;

export function refusal(code: ErrorCode, key: RefusalKey, values: Record<string, string | number> = {}): SigaError {
  const error = new SigaError(
    code,
    fillIn(REFUSALS[key], values, (side) => REFUSALS[side]),
  );
  error.phrase = { key, values };
  return error;
}
