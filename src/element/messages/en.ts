import { REFUSALS } from '../../game/refusals.js';
import { controls } from './en/controls.js';
import { editor } from './en/editor.js';
import { lesson } from './en/lesson.js';
import { opening } from './en/opening.js';
import { puzzle } from './en/puzzle.js';
import { reasons } from './en/reasons.js';
import { review } from './en/review.js';
import { rules } from './en/rules.js';
import { spoken } from './en/spoken.js';
import { status } from './en/status.js';

/** The English that any board may need. */
export const common = {
  ...REFUSALS,
  ...status,
  ...spoken,
  ...controls,
  ...review,
  ...opening,
  ...puzzle,
  ...rules,
};

/** Every message in English. The parts that need the last three bring them along. */
export const en = { ...common, ...lesson, ...editor, ...reasons };
