import { controls } from './controls.js';
import { editor } from './editor.js';
import { lesson } from './lesson.js';
import { puzzle } from './puzzle.js';
import { refusals } from './refusals.js';
import { review } from './review.js';
import { rules } from './rules.js';
import { spoken } from './spoken.js';
import { status } from './status.js';

/** Every message in English, Polish and Arabic. The Polish and the Arabic are model-made. */
export const CATALOGUE = {
  ...refusals,
  ...status,
  ...spoken,
  ...controls,
  ...review,
  ...puzzle,
  ...lesson,
  ...editor,
  ...rules,
};
