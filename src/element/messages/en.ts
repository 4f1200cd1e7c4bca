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

/** Every message in English. */
export const en = {
  ...REFUSALS,
  ...status,
  ...spoken,
  ...controls,
  ...review,
  ...opening,
  ...puzzle,
  ...lesson,
  ...editor,
  ...rules,
  ...reasons,
};
