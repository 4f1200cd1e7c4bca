import { LEVELS } from '../../notation/settings.js';
import { THEMES, type Theme } from '../../picture/themes.js';
import { assertChapterCount, withinLimit } from './limits.js';
import { Problem } from './problem.js';
import {
  BLANK_CHAPTER,
  COMPUTER_SIDES,
  type Chapter,
  GOALS,
  KINDS,
  LANGUAGES,
  type Unit,
  cleanLine,
  cleanText,
} from './unit.js';

const VERSION = 1;

export const THEME_NAMES = Object.keys(THEMES) as Theme[];

/** The unit as drafts, working copies and links hold it. Throws if it is past a limit. */
export function writeJson(unit: Unit): string {
  assertChapterCount(unit.chapters.length);
  return withinLimit(JSON.stringify({ sigaUnit: VERSION, ...unit }));
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Problem('problem-damaged');
  }
}

export function readJson(text: string): Unit {
  const data = fieldsOf(parseJson(text));
  if (Number(data.sigaUnit) > VERSION) throw new Problem('problem-newer');
  if (data.sigaUnit !== VERSION) throw new Problem('problem-unknown');
  return toUnit(data);
}

/** Takes the fields of a unit from anyone's data, and nothing else. It does not read the boards. */
export function toUnit(data: unknown): Unit {
  const { title, language, theme, chapters } = fieldsOf(data);
  if (!Array.isArray(chapters) || !chapters.length) throw new Problem('problem-damaged');
  assertChapterCount(chapters.length);
  return {
    title: cleanLine(textOf(title)),
    language: oneOf(LANGUAGES, language),
    theme: oneOf(THEME_NAMES, theme),
    chapters: chapters.map(toChapter),
  };
}

function toChapter(data: unknown): Chapter {
  const given: Record<string, unknown> = { ...BLANK_CHAPTER, ...fieldsOf(data) };
  return {
    title: cleanLine(textOf(given.title)),
    text: cleanText(textOf(given.text)),
    kind: oneOf(KINDS, given.kind),
    caption: cleanLine(textOf(given.caption)),
    position: textOf(given.position),
    rules: textOf(given.rules),
    marks: textOf(given.marks),
    record: textOf(given.record),
    computer: oneOf(COMPUTER_SIDES, given.computer),
    level: oneOf(LEVELS, given.level),
    goal: oneOf(GOALS, given.goal),
  };
}

export function fieldsOf(data: unknown): Record<string, unknown> {
  if (!data || typeof data !== 'object') throw new Problem('problem-damaged');
  return data as Record<string, unknown>;
}

export function textOf(value: unknown): string {
  if (typeof value !== 'string') throw new Problem('problem-damaged');
  return value;
}

function oneOf<T>(values: readonly T[], value: unknown): T {
  if (values.includes(value as T)) return value as T;
  throw new Problem('problem-value', { value: JSON.stringify(value ?? null).slice(0, 40), values: values.join(', ') });
}
