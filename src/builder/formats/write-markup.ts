import { PLACE_HOLDER_STYLE, boardHtml, escapeHtml } from '../../markdown/board-html.js';
import { gameOf, startOfRecord } from '../unit/moves.js';
import { withinLimit } from '../unit/limits.js';
import { BLANK_CHAPTER, type Chapter, type Unit, directionOf, isSingleBoard } from '../unit/unit.js';
import { svgOf } from './pictures.js';
import { proseHtml } from './prose.js';
import { given, inAscii, openTag } from './tags.js';

/** A chapter's text as its author typed it. */
export const TEXT_ATTRIBUTE = 'data-siga-text';
/** As JSON, what a chapter holds and its board does not show: the moves under a diagram, say. */
export const KEPT_ATTRIBUTE = 'data-siga-kept';
export const THEME_ATTRIBUTE = 'data-siga-theme';
/** As JSON, what a unit holds and its lesson does not show: its pass mark, say. */
export const UNIT_ATTRIBUTE = 'data-siga-unit';
/** A section's `id` is that of its chapter with this after it. */
export const SECTION_SUFFIX = '-chapter';

interface MarkupOptions {
  /** For a page that has a heading of its own, under which the unit's rank. */
  pasted?: boolean;
  /** A school's platform says who the pupil is, and keeps their progress. */
  scored?: boolean;
  /** Progress is not kept. */
  trial?: boolean;
}

/** The unit as HTML, with no blank line. Its chapters must be free of obstacles. */
export function unitMarkup(unit: Unit, options: MarkupOptions = {}): string {
  if (!isSingleBoard(unit)) return lessonMarkup(unit, options);
  const [chapter] = unit.chapters;
  const attributes = {
    id: chapter.id,
    lang: unit.language,
    [UNIT_ATTRIBUTE]: keptOfUnit(unit),
    [KEPT_ATTRIBUTE]: keptOf(chapter),
  };
  return boardMarkup(chapter, unit, attributes);
}

/** A long unit takes a while to write, and the script's address changes with every key. */
const pastedMarkup = new WeakMap<Unit, string>();

/** HTML to paste into a page, with the `script` at that address. Throws if it could not be opened again. */
export function pastedHtml(unit: Unit, script: string): string {
  if (!pastedMarkup.has(unit)) pastedMarkup.set(unit, inAscii(unitMarkup(unit, { pasted: true })));
  const scriptTag = `${inAscii(openTag('script', { src: script }))}</script>`;
  return withinLimit([scriptTag, PLACE_HOLDER_STYLE, pastedMarkup.get(unit)].join('\n'));
}

export function lessonMarkup(unit: Unit, { pasted, scored, trial }: MarkupOptions): string {
  const { title, language, theme, chapters } = unit;
  const [unitHeading, chapterHeading] = pasted ? ['h2', 'h3'] : ['h1', 'h2'];
  // An Arabic sentence may well open with a square's name, which `auto` would take for English.
  const textDirection = language === 'ar' ? 'rtl' : 'auto';
  const heading = (tag: string, text: string): string =>
    text && `${openTag(tag, { dir: textDirection })}${escapeHtml(text)}</${tag}>`;
  const prose = (text: string): string =>
    text && `${openTag('div', { dir: textDirection, [TEXT_ATTRIBUTE]: text })}${proseHtml(text)}</div>`;

  const sections = chapters.flatMap((chapter) => [
    openTag('section', { id: chapter.id + SECTION_SUFFIX, [KEPT_ATTRIBUTE]: keptOf(chapter) }),
    heading(chapterHeading, chapter.title),
    prose(chapter.text),
    chapter.kind !== 'text' && boardMarkup(chapter, unit, { id: chapter.id }) + prose(chapter.textAfter),
    '</section>',
  ]);
  const lesson = openTag('siga-lesson', {
    lang: language,
    dir: directionOf(language),
    [scored || trial ? 'id' : 'storage-key']: unit.id,
    hide: scored && 'pupil',
    [UNIT_ATTRIBUTE]: keptOfUnit(unit),
    [THEME_ATTRIBUTE]: theme !== 'sand' && theme,
  });
  // Outside a block, WordPress would put the lesson's opening tag in a paragraph, whose end would close it.
  return [heading(unitHeading, title), `<div>${lesson}`, ...sections, '</siga-lesson></div>']
    .filter(Boolean)
    .join('\n');
}

/** The board, with its picture for where scripts do not run: a preview of an e-mail's attachment, say. */
export function boardMarkup(
  chapter: Chapter,
  { theme }: Pick<Unit, 'theme'>,
  more: Record<string, string> = {},
): string {
  const { kind, caption, position, rules, marks, computer, level, goal, options } = chapter;
  const attributes = given({
    mode: kind === 'game' ? 'play' : kind,
    ...(!showsRecord(chapter) && { position, rules: rules !== BLANK_CHAPTER.rules && rules, marks }),
    ...(kind === 'game' && { ai: computer, level: String(level), goal: goal !== 'none' && goal }),
    theme: theme !== 'sand' && theme,
    caption,
    ...options,
    ...more,
  });
  const record = showsRecord(chapter) ? gameOf(chapter).toRecord() : undefined;
  return boardHtml({ attributes, record, caption, picture: svgOf({ ...chapter, caption: '' }, { theme }) });
}

function keptOfUnit({ id, passMark, firstTaskOrder }: Unit): string {
  return JSON.stringify({ id, ...(passMark && { passMark }), ...(firstTaskOrder.length && { firstTaskOrder }) });
}

function showsRecord({ kind }: Chapter): boolean {
  return kind === 'replay' || kind === 'puzzle';
}

function keptOf(chapter: Chapter): string {
  const { kind, textAfter, caption, position, rules, marks, record, computer, level, goal, options } = chapter;
  // A record has the start as the engine reads it, in which a blocked player's move is already a removal.
  const implied: Partial<Chapter> = { ...BLANK_CHAPTER, ...(showsRecord(chapter) && startOfRecord(record)) };
  const unshown = {
    ...(kind === 'text' && { textAfter, caption, position, rules, marks, options }),
    ...(showsRecord(chapter) ? { position } : { record }),
    ...(kind !== 'game' && { computer, level, goal }),
  };
  const kept = Object.entries(unshown).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(implied[name as keyof Chapter]),
  );
  return kept.length ? JSON.stringify(Object.fromEntries(kept)) : '';
}
