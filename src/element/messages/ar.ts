import { controls } from './ar/controls.js';
import { editor } from './ar/editor.js';
import { lesson } from './ar/lesson.js';
import { opening } from './ar/opening.js';
import { puzzle } from './ar/puzzle.js';
import { reasons } from './ar/reasons.js';
import { records } from './ar/records.js';
import { refusals } from './ar/refusals.js';
import { review } from './ar/review.js';
import { rules } from './ar/rules.js';
import { spoken } from './ar/spoken.js';
import { status } from './ar/status.js';

/** Every message in Arabic, model-made. */
export const ar = {
  ...refusals,
  ...records,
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
