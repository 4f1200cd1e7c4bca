import { controls } from './pl/controls.js';
import { editor } from './pl/editor.js';
import { lesson } from './pl/lesson.js';
import { opening } from './pl/opening.js';
import { puzzle } from './pl/puzzle.js';
import { reasons } from './pl/reasons.js';
import { records } from './pl/records.js';
import { refusals } from './pl/refusals.js';
import { review } from './pl/review.js';
import { rules } from './pl/rules.js';
import { spoken } from './pl/spoken.js';
import { status } from './pl/status.js';

/** Every message in Polish, model-made. */
export const pl = {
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
