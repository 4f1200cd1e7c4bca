import type { CommandUpdate } from '../client/remote-game.js';
import type { Player } from '../game/state.js';
import type { Failure } from '../worker/failure.js';
import type { GameSnapshot } from '../worker/snapshot.js';
import type { ActionSource } from './events.js';

/** How the players stand to the position. A save keeps it. */
export interface Footing {
  /** Whether an undo led here, so that the game goes on from here. */
  undone?: boolean;
  /** Whether the computer waits for the user's word. */
  waits?: boolean;
  /** The computer's side, while a reader plays on from some place. */
  rival?: Player;
}

/** How a board came to stand as it does. */
export interface Change extends Partial<Omit<CommandUpdate, 'cause'>>, Footing {
  cause: CommandUpdate['cause'];
  /** Who acted, if anyone did. */
  source?: ActionSource;
  /** Set where a game was opened that nobody has made here: the markup's, a saved one, or another tab's. */
  from?: 'markup' | 'save' | 'other-tab';
  /** Why the markup gave no board. */
  failure?: Failure;
  before?: GameSnapshot;
}

/** Whether only what is written about the game has changed. */
export function isAnnotation({ cause }: Change): boolean {
  return cause === 'annotate' || cause === 'setTag';
}
