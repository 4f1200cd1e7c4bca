import type { Language } from '../unit/unit.js';
import { ar } from './ar.js';
import { type Words, en } from './en.js';
import { pl } from './pl.js';

export type Say = (key: keyof Words, values?: Record<string, string | number>) => string;

const CATALOGUES: Record<Language, Words> = { en, pl, ar };

/** Each language's name for itself. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', pl: 'Polski', ar: 'العربية' };

export function speaking(language: Language): Say {
  // Among words that run from right to left, an action or a file's name must keep its own direction.
  const isolated = (value: string): string => (language === 'ar' ? `\u2068${value}\u2069` : value);
  return (key, values = {}) =>
    CATALOGUES[language][key].replace(/\{(\w+)\}/g, (_, name) => isolated(`${values[name]}`));
}

export function timeIn(language: Language, time: number): string {
  return new Date(time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
}
