import type { Theme } from '../../picture/themes.js';

export const LANGUAGES = ['en', 'pl', 'ar'] as const;
export const KINDS = ['text', 'diagram', 'replay', 'puzzle', 'game'] as const;
export const GOALS = ['none', 'win', 'draw', 'capture', 'place'] as const;
export const COMPUTER_SIDES = ['white', 'black', 'none'] as const;

export type Language = (typeof LANGUAGES)[number];
export type Kind = (typeof KINDS)[number];

/** Where a chapter's board starts, as its author set it up. It need not be playable. */
export interface Start {
  readonly position: string;
  readonly rules: string;
  readonly marks: string;
}

/** A chapter keeps what its kind has no use for, so that trying another kind loses nothing. */
export interface Chapter extends Start {
  readonly title: string;
  /** Markdown. */
  readonly text: string;
  readonly kind: Kind;
  readonly caption: string;
  /** The moves and their notes, from the last start that they fitted, without that start's marks. '' for none. */
  readonly record: string;
  readonly computer: (typeof COMPUTER_SIDES)[number];
  readonly level: number;
  readonly goal: (typeof GOALS)[number];
}

/** All that a teacher makes. It is plain JSON, and never changed in place. */
export interface Unit {
  readonly title: string;
  readonly language: Language;
  readonly theme: Theme;
  /** At least one. */
  readonly chapters: readonly Chapter[];
}

export const BLANK_CHAPTER: Chapter = {
  title: '',
  text: '',
  kind: 'diagram',
  caption: '',
  position: '5/5/5/5/5 b place',
  rules: 'siga',
  marks: '',
  record: '',
  computer: 'white',
  level: 2,
  goal: 'win',
};

export function blankUnit(language: Language): Unit {
  return { title: '', language, theme: 'sand', chapters: [BLANK_CHAPTER] };
}

/** Whether the unit is a board and nothing more, which is handed out without a lesson around it. */
export function isSingleBoard({ title, chapters: [first, ...others] }: Unit): boolean {
  return !others.length && !title && !first.title && !first.text && first.kind !== 'text';
}

/** The best name that the unit has, or ''. */
export function nameOf({ title, chapters: [first] }: Unit): string {
  return title.trim() || first.title.trim() || first.caption.trim();
}

export function directionOf(language: Language): 'rtl' | 'ltr' {
  return language === 'ar' ? 'rtl' : 'ltr';
}

/** The language of a tag such as `pl-PL`, or English. */
export function languageOf(tag: string): Language {
  return LANGUAGES.find((language) => tag.toLowerCase().split('-')[0] === language) ?? 'en';
}

/** Word processors paste control characters, which neither HTML nor XML can carry. */
export function cleanText(text: string): string {
  return text.replace(/\r\n?|[\v\f]/g, '\n').replace(/[^\P{Cc}\n\t]|[\p{Cs}\ufffe\uffff]/gu, '');
}

export function cleanLine(text: string): string {
  return cleanText(text).replace(/\n/g, ' ');
}
