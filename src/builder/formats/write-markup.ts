import { boardHtml, escapeHtml } from '../../markdown/board-html.js';
import { gameOf, startOfRecord } from '../unit/moves.js';
import { withinLimit } from '../unit/limits.js';
import { BLANK_CHAPTER, type Chapter, type Unit, directionOf, isSingleBoard } from '../unit/unit.js';
import { fingerprint } from './fingerprint.js';
import { svgOf } from './pictures.js';
import { proseHtml } from './prose.js';
import { given, inAscii, openTag } from './tags.js';

/** A chapter's text as its author typed it. */
export const TEXT_ATTRIBUTE = 'data-siga-text';
/** As JSON, what a chapter holds and its board does not show: the moves under a diagram, say. */
export const KEPT_ATTRIBUTE = 'data-siga-kept';
export const THEME_ATTRIBUTE = 'data-siga-theme';

interface MarkupOptions {
  /** For a page that has a heading of its own, under which the unit's rank. */
  pasted?: boolean;
  /** Progress is left to a platform, and the answer key to the teacher. */
  scored?: boolean;
  /** Progress is not kept. */
  trial?: boolean;
}

/** The unit as HTML, with no blank line. Its chapters must be free of obstacles. */
export function unitMarkup(unit: Unit, options: MarkupOptions = {}): string {
  if (!isSingleBoard(unit)) return lessonMarkup(unit, options);
  const [chapter] = unit.chapters;
  const attributes = { lang: unit.language, [KEPT_ATTRIBUTE]: keptOf(chapter) };
  return boardMarkup(chapter, unit, attributes);
}

/** A long unit takes a while to write, and the script's address changes with every key. */
const pastedMarkup = new WeakMap<Unit, string>();

/** HTML to paste into a page, with the `script` at that address. Throws if it could not be opened again. */
export function pastedHtml(unit: Unit, script: string): string {
  if (!pastedMarkup.has(unit)) pastedMarkup.set(unit, inAscii(unitMarkup(unit, { pasted: true })));
  return withinLimit(`${inAscii(openTag('script', { src: script }))}</script>\n${pastedMarkup.get(unit)}`);
}

export function lessonMarkup(unit: Unit, { pasted, scored, trial }: MarkupOptions): string {
  const { title, language, theme, chapters } = unit;
  const [unitHeading, chapterHeading] = pasted ? ['h2', 'h3'] : ['h1', 'h2'];
  // An Arabic sentence may well open with a square's name, which `auto` would take for English.
  const textDirection = language === 'ar' ? 'rtl' : 'auto';
  const heading = (tag: string, text: string): string =>
    text && `${openTag(tag, { dir: textDirection })}${escapeHtml(text)}</${tag}>`;
  const ids = taskIdsOf(unit);

  const sections = chapters.flatMap((chapter, index) => [
    openTag('section', { [KEPT_ATTRIBUTE]: keptOf(chapter) }),
    heading(chapterHeading, chapter.title),
    chapter.text &&
      `${openTag('div', { dir: textDirection, [TEXT_ATTRIBUTE]: chapter.text })}${proseHtml(chapter.text)}</div>`,
    chapter.kind !== 'text' && boardMarkup(chapter, unit, { id: ids[index] }),
    '</section>',
  ]);
  const lesson = openTag('siga-lesson', {
    lang: language,
    dir: directionOf(language),
    'storage-key': !scored && !trial && `siga-unit-${fingerprint(title || chapters[0])}`,
    hide: scored && 'solution',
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
  const { kind, caption, position, rules, marks, computer, level, goal } = chapter;
  const attributes = given({
    mode: kind === 'game' ? 'play' : kind,
    ...(!showsRecord(chapter) && { position, rules: rules !== BLANK_CHAPTER.rules && rules, marks }),
    ...(kind === 'game' && { ai: computer, level: String(level), goal: goal !== 'none' && goal }),
    theme: theme !== 'sand' && theme,
    caption,
    ...more,
  });
  const record = showsRecord(chapter) ? gameOf(chapter).toRecord() : undefined;
  return boardHtml({ attributes, record, caption, picture: svgOf({ ...chapter, caption: '' }, { theme }) });
}

/** For each chapter, the name that its task's progress is kept under, or ''. It outlasts reordering and rewording. */
export function taskIdsOf({ chapters }: Unit): string[] {
  const names = chapters.map(({ kind, position, rules, goal }) => {
    const isTask = kind === 'puzzle' || (kind === 'game' && goal !== 'none');
    return isTask ? `${kind}-${fingerprint([position, rules, goal])}` : '';
  });
  return names.map((name, index) => name && `${name}-${names.slice(0, index).filter((same) => same === name).length}`);
}

function showsRecord({ kind }: Chapter): boolean {
  return kind === 'replay' || kind === 'puzzle';
}

function keptOf(chapter: Chapter): string {
  const { kind, caption, position, rules, marks, record, computer, level, goal } = chapter;
  // A record has the start as the engine reads it, in which a blocked player's move is already a removal.
  const implied: Chapter = { ...BLANK_CHAPTER, ...(showsRecord(chapter) && startOfRecord(record)) };
  const unshown = {
    ...(kind === 'text' && { caption, position, rules, marks }),
    ...(showsRecord(chapter) ? { position } : { record }),
    ...(kind !== 'game' && { computer, level, goal }),
  };
  const kept = Object.entries(unshown).filter(([name, value]) => value !== implied[name as keyof Chapter]);
  return kept.length ? JSON.stringify(Object.fromEntries(kept)) : '';
}
