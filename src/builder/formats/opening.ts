import type { Problem } from '../../game/import-text.js';
import type { Words } from '../messages/en.js';
import type { Fault } from '../messages/words.js';
import type { Unit } from '../unit/unit.js';

/** Something in what was opened that a unit cannot hold. */
export interface Loss {
  key: Extract<keyof Words, `loss-${string}`>;
  /** What it was: an attribute, or a file's name. */
  what?: string;
  /** Why a record could not be read to its end. */
  fault?: Fault;
  /** The index of the chapter where it stood. */
  chapter?: number;
}

/** A problem in a game, with its offsets in the whole text and the index of its chapter. */
export type PlacedProblem = Omit<Problem, 'line' | 'column'> & { chapter: number };

/** What a file or a text gave, for its author to look over. */
export interface Opening {
  unit: Unit;
  losses: Loss[];
  /** The lines of the unit's class, from a working copy that was saved with them. */
  handIns?: string[];
  /** The text of records, which the author may correct. */
  source?: { text: string; problems: PlacedProblem[] };
}
