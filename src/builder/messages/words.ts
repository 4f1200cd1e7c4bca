import { records as arabicRecords } from '../../element/messages/ar/records.js';
import { refusals as arabicRefusals } from '../../element/messages/ar/refusals.js';
import { records as polishRecords } from '../../element/messages/pl/records.js';
import { refusals as polishRefusals } from '../../element/messages/pl/refusals.js';
import { fillIn } from '../../game/fill-in.js';
import type { Phrase } from '../../notation/siga-error.js';
import type { Language } from '../unit/unit.js';
import { ar } from './ar.js';
import { type Words, en } from './en.js';
import { pl } from './pl.js';

/** What the engine finds wrong: in English, and mostly also as a phrase to translate. */
export interface Fault {
  message: string;
  phrase?: Phrase;
}

export interface Say {
  (key: keyof Words, values?: Record<string, string | number>): string;
  fault(fault: Fault): string;
}

const CATALOGUES: Record<Language, Words> = { en, pl, ar };

const FAULTS: Record<Language, Record<string, string>> = {
  en: {},
  pl: { ...polishRefusals, ...polishRecords },
  ar: { ...arabicRefusals, ...arabicRecords },
};

/** Each language's name for itself. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', pl: 'Polski', ar: 'العربية' };

export function speaking(language: Language): Say {
  const faults = FAULTS[language];
  // Among words that run from right to left, an action or a file's name must keep its own direction.
  const isolating = (text: string): string => (language === 'ar' ? text.replace(/\{\w+\}/g, '\u2068$&\u2069') : text);
  const say = (key: keyof Words, values: Record<string, string | number> = {}): string =>
    isolating(CATALOGUES[language][key]).replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);
  const fault = ({ message, phrase }: Fault): string =>
    phrase && faults[phrase.key]
      ? fillIn(isolating(faults[phrase.key]), phrase.values ?? {}, (side) => faults[side])
      : message;
  return Object.assign(say, { fault });
}

export function timeIn(language: Language, time: number): string {
  return new Date(time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
}
