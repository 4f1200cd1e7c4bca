import { records as arabicRecords } from '../../element/messages/ar/records.js';
import { refusals as arabicRefusals } from '../../element/messages/ar/refusals.js';
import { records as polishRecords } from '../../element/messages/pl/records.js';
import { refusals as polishRefusals } from '../../element/messages/pl/refusals.js';
import { fillIn } from '../../game/fill-in.js';
import type { Problem } from '../../game/import-text.js';
import { language } from './wordpress.js';

const CATALOGUES: Partial<Record<string, Record<string, string>>> = {
  pl: { ...polishRefusals, ...polishRecords },
  ar: { ...arabicRefusals, ...arabicRecords },
};

/** A record's problem in the board's own words for it, in the writer's language. */
export function problemText({ phrase, message }: Problem): string {
  const words = CATALOGUES[language];
  return phrase && words ? fillIn(words[phrase.key], phrase.values ?? {}, (side) => words[side]) : message;
}
