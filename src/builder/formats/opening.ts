import type { Words } from '../messages/en.js';
import type { Unit } from '../unit/unit.js';

/** Something in what was opened that a unit cannot hold. */
export interface Loss {
  key: Extract<keyof Words, `loss-${string}`>;
  /** What it was: an attribute, or a file's name. */
  what?: string;
  /** The index of the chapter where it stood. */
  chapter?: number;
}

/** What a file or a text gave, for its author to look over. */
export interface Opening {
  unit: Unit;
  losses: Loss[];
  /** The lines of the unit's class, from a working copy that was saved with them. */
  handIns?: string[];
}
