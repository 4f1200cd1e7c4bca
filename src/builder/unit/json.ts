import { LEVELS, readSettings } from '../../notation/settings.js';
import { THEMES, type Theme } from '../../picture/themes.js';
import { firstIdentityOf, identified, unitIdFrom } from './identity.js';
import { assertChapterCount, withinLimit } from './limits.js';
import { Problem } from './problem.js';
import {
  BLANK_CHAPTER,
  BOARD_OPTIONS,
  type BoardOptions,
  COMPUTER_SIDES,
  type Chapter,
  GOALS,
  KINDS,
  LANGUAGES,
  type Unit,
  cleanLine,
  cleanText,
} from './unit.js';

const VERSION = 2;

export const THEME_NAMES = Object.keys(THEMES) as Theme[];

/** The unit as drafts, working copies and links hold it, with any `handIns` of its class. Throws past a limit. */
export function writeJson(unit: Unit, handIns?: readonly string[]): string {
  assertChapterCount(unit.chapters.length);
  return withinLimit(JSON.stringify({ sigaUnit: VERSION, ...unit, handIns }));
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
  if (data.sigaUnit !== VERSION && data.sigaUnit !== 1) throw new Problem('problem-unknown');
  const unit = toUnit(data);
  return data.sigaUnit === 1 ? { ...unit, ...firstIdentityOf(unit) } : unit;
}

/** Takes the fields of a unit from anyone's data, and nothing else. It does not read the boards. */
export function toUnit(data: unknown): Unit {
  const { id = '', title = '', language, theme = 'sand', passMark = 0, firstTaskOrder = [], chapters } = fieldsOf(data);
  if (!Array.isArray(chapters) || !chapters.length || !Array.isArray(firstTaskOrder) || !isPassMark(passMark))
    throw new Problem('problem-damaged');
  assertChapterCount(chapters.length);
  const content = {
    title: cleanLine(textOf(title)),
    language: oneOf(LANGUAGES, language),
    theme: oneOf(THEME_NAMES, theme),
    passMark,
    firstTaskOrder: firstTaskOrder.map(textOf),
    chapters: identified(chapters.map(toChapter)),
  };
  return { id: cleanLine(textOf(id)) || unitIdFrom(content), ...content };
}

/** Whether the two are the same in every field. */
export function isUnchanged(one: Unit, other: Unit): boolean {
  return writeJson(toUnit(one)) === writeJson(toUnit(other));
}

function isPassMark(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= 100;
}

function toChapter(data: unknown): Chapter {
  const given: Record<string, unknown> = { ...BLANK_CHAPTER, ...fieldsOf(data) };
  return {
    id: cleanLine(textOf(given.id ?? '')),
    title: cleanLine(textOf(given.title)),
    text: cleanText(textOf(given.text)),
    textAfter: cleanText(textOf(given.textAfter)),
    kind: oneOf(KINDS, given.kind),
    caption: cleanLine(textOf(given.caption)),
    position: textOf(given.position),
    rules: textOf(given.rules),
    marks: textOf(given.marks),
    record: textOf(given.record),
    computer: oneOf(COMPUTER_SIDES, given.computer),
    level: oneOf(LEVELS, given.level),
    goal: oneOf(GOALS, given.goal),
    options: toOptions(given.options),
  };
}

/** The options among `data`, which may hold any attributes. */
export function toOptions(data: unknown): BoardOptions {
  const given = fieldsOf(data);
  const names = BOARD_OPTIONS.filter((name) => given[name]);
  const options = Object.fromEntries(names.map((name) => [name, cleanLine(textOf(given[name]))]));
  const { error } = readSettings(options);
  if (error) throw error;
  return options;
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
