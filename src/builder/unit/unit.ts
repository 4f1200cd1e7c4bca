import type { Theme } from '../../picture/themes.js';

export const LANGUAGES = ['en', 'pl', 'ar'] as const;
export const KINDS = ['text', 'diagram', 'replay', 'puzzle', 'game'] as const;
export const GOALS = ['none', 'win', 'draw', 'capture', 'place'] as const;
export const COMPUTER_SIDES = ['white', 'black', 'none'] as const;

/** The board's attributes that a chapter passes on as they are. */
export const BOARD_OPTIONS = [
  'orientation',
  'coordinates',
  'controls',
  'hide',
  'evaluation',
  'sound',
  'black-name',
  'white-name',
  'ply',
] as const;

export type BoardOptions = Readonly<Partial<Record<(typeof BOARD_OPTIONS)[number], string>>>;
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
  /** For life. It is the `id` of the chapter's board, under which pupils' results stand. */
  readonly id: string;
  readonly title: string;
  /** Markdown. */
  readonly text: string;
  /** Markdown that stands under the board. */
  readonly textAfter: string;
  readonly kind: Kind;
  readonly caption: string;
  /** The moves and their notes, from the last start that they fitted, without that start's marks. '' for none. */
  readonly record: string;
  readonly computer: (typeof COMPUTER_SIDES)[number];
  readonly level: number;
  readonly goal: (typeof GOALS)[number];
  readonly options: BoardOptions;
}

/** All that a teacher makes. It is plain JSON, and never changed in place. */
export interface Unit {
  /** For life. It is the lesson's `storage-key`, and names the unit in what pupils hand in. */
  readonly id: string;
  readonly title: string;
  readonly language: Language;
  readonly theme: Theme;
  /** The percentage at which a school's platform is told that a pupil has passed. 0 for none. */
  readonly passMark: number;
  /** The ids of the tasks that the unit had in format 1, whose packages kept results by place. */
  readonly firstTaskOrder: readonly string[];
  /** At least one. */
  readonly chapters: readonly Chapter[];
}

export const BLANK_CHAPTER: Omit<Chapter, 'id'> = {
  title: '',
  text: '',
  textAfter: '',
  kind: 'diagram',
  caption: '',
  position: '5/5/5/5/5 b place',
  rules: 'siga',
  marks: '',
  record: '',
  computer: 'white',
  level: 2,
  goal: 'win',
  options: {},
};

/** Twelve random letters and digits. `crypto.randomUUID` is missing on a school's plain `http:` pages. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(12)), (value) => (value % 36).toString(36)).join('');
}

/** A chapter of its own, also when `fields` are those of another. */
export function newChapter(fields: Partial<Chapter> = {}): Chapter {
  return { ...BLANK_CHAPTER, ...fields, id: `siga-${newId()}` };
}

/** A unit of its own with the same content, which shares no pupil's results with `unit`. */
export function copyOf(unit: Omit<Unit, 'id' | 'firstTaskOrder'>): Unit {
  return { ...unit, id: `siga-unit-${newId()}`, firstTaskOrder: [], chapters: unit.chapters.map(newChapter) };
}

export function blankUnit(language: Language): Unit {
  return copyOf({ title: '', language, theme: 'sand', passMark: 0, chapters: [newChapter()] });
}

/** Whether the chapter counts toward a pupil's score. */
export function isTask({ kind, goal }: Pick<Chapter, 'kind' | 'goal'>): boolean {
  return kind === 'puzzle' || (kind === 'game' && goal !== 'none');
}

/** Whether the unit is a board and nothing more, which is handed out without a lesson around it. */
export function isSingleBoard({ title, chapters: [first, ...others] }: Unit): boolean {
  return !others.length && !title && !first.title && !first.text && !first.textAfter && first.kind !== 'text';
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
