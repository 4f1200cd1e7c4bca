import { inlineText } from '../../element/inline-text.js';
import { importText } from '../../game/import-text.js';
import type { GameOptions } from '../../game/state.js';
import { SigaError } from '../../notation/siga-error.js';
import { firstIdentityOf } from '../unit/identity.js';
import { fieldsOf, parseJson, toUnit } from '../unit/json.js';
import { assertChapterCount } from '../unit/limits.js';
import { Problem, readingBoard } from '../unit/problem.js';
import { type Chapter, type Language, isSingleBoard, languageOf } from '../unit/unit.js';
import { loss, lossesInProse, lossesOnBoard, lossesOnLesson } from './losses.js';
import type { Loss, Opening } from './opening.js';
import { HEADINGS, type Passage, isEmpty, passagesIn } from './passages.js';
import { proseHtml, proseOf } from './prose.js';
import { readBoard } from './read-board.js';
import { KEPT_ATTRIBUTE, SECTION_SUFFIX, TEXT_ATTRIBUTE, THEME_ATTRIBUTE, UNIT_ATTRIBUTE } from './write-markup.js';

const UNIT_PARTS = 'siga-lesson, siga-board';

/** Parses HTML into a document that runs no script and loads nothing. */
export function parseHtml(html: string): Document {
  return new DOMParser().parseFromString(html, 'text/html');
}

/** The unit of a page's lessons, boards and prose. The markup may have been written or changed by hand. */
export function readMarkup(page: Document, language: Language): Opening {
  const lesson = page.querySelector('siga-lesson');
  const boards = page.querySelectorAll('siga-board');
  const sections = page.querySelectorAll('siga-lesson > section');
  assertChapterCount(Math.max(boards.length, sections.length));
  const first = lesson ?? boards.item(0);
  if (!first || (lesson && !sections.length)) throw new Problem('problem-unknown');
  const isPackage = takeOffPackaging(page);
  const theme = (boards.item(0)?.getAttribute('theme') || first.getAttribute(THEME_ATTRIBUTE) || 'sand').toLowerCase();
  const spoken = languageOf(first.closest('[lang]')?.getAttribute('lang') ?? language);
  const title = takeTitle(page, lesson);
  const { chapters, losses } = contentOf(page, theme);
  const kept = keptOn(first, UNIT_ATTRIBUTE);
  const id = lesson?.getAttribute('storage-key') || kept.id;
  const unit = toUnit({ ...kept, id, title, language: spoken, theme, chapters });
  const isFormatOne = !kept.id && (isPackage || isSingleBoard(unit) || String(id).startsWith('siga-unit-'));
  return {
    unit: isFormatOne ? { ...unit, ...firstIdentityOf(unit), ...(!!id && { id: unit.id }) } : unit,
    losses: [...(lesson && !isPackage ? lossesOnLesson(lesson) : []), ...losses],
  };
}

/** Removes the warnings of a SCORM package's page, and says whether it is one. */
function takeOffPackaging(page: Document): boolean {
  const warnings = page.querySelectorAll('main > .warning[hidden]');
  for (const warning of warnings) warning.remove();
  return warnings.length > 0;
}

/** The heading right above the lesson, or else the page's own. */
function takeTitle(page: Document, lesson: Element | null): string {
  const before = lesson?.previousElementSibling ?? lesson?.parentElement?.previousElementSibling;
  const heading = before?.matches(HEADINGS) ? before : page.querySelector('h1:not(siga-lesson > section *)');
  heading?.remove();
  return heading?.textContent ?? '';
}

/** A whole page has menus and footers too, so only the article that holds every board is read. */
function contentOf(page: Document, theme: string): { chapters: Partial<Chapter>[]; losses: Loss[] } {
  const parts = [...page.querySelectorAll(UNIT_PARTS)];
  const article = [...page.querySelectorAll('main, article')].findLast((candidate) =>
    parts.every((part) => candidate.contains(part)),
  );
  const chapters: Partial<Chapter>[] = [];
  const losses: Loss[] = [];
  for (const passage of passagesIn(article ?? page.body)) {
    const { before, board, after } = passage;
    const lost = [...lossesInProse(before), ...(board ? lossesOnBoard(board, theme) : []), ...lossesInProse(after)];
    const chapter = isEmpty(passage) ? undefined : chapters.length;
    if (chapter !== undefined) chapters.push(readingBoard(chapter + 1, () => readPassage(passage, lost)));
    for (const each of lost) losses.push({ ...each, chapter });
  }
  article?.remove();
  const around = article ? proseOf([page.body]) : '';
  return { chapters, losses: around ? [...losses, loss('loss-around', around)] : losses };
}

/** A record with a fault is kept up to there, and the fault is added to `losses`. */
function readPassage({ section, title, before, board, after }: Passage, losses: Loss[]): Partial<Chapter> {
  const kept = { ...keptOn(section, KEPT_ATTRIBUTE), ...keptOn(board, KEPT_ATTRIBUTE) };
  const sectionId = section?.id.endsWith(SECTION_SUFFIX) ? section.id.slice(0, -SECTION_SUFFIX.length) : '';
  const words = { id: board?.id || sectionId, title, text: textOf(before) };
  if (!board) return { ...kept, ...words, kind: 'text' };
  const attributes = Object.fromEntries([...board.attributes].map(({ name, value }) => [name, value]));
  const caption = board.querySelector('[slot=caption]')?.textContent ?? attributes.caption;
  const withRecord = (record: string): Chapter => ({
    ...readBoard({ ...attributes, caption, record }, kept),
    ...words,
    textAfter: textOf(after),
  });
  const written = attributes.record || inlineText(board);
  try {
    return withRecord(written);
  } catch (error) {
    if (!(error instanceof SigaError && error.code === 'bad-record')) throw error;
    losses.push({ key: 'loss-record', fault: error });
    return withRecord(importText(written, attributes as GameOptions).record);
  }
}

function keptOn(element: Element | undefined, attribute: string): Record<string, unknown> {
  return fieldsOf(parseJson(element?.getAttribute(attribute) || '{}'));
}

/** The text as it was typed, unless someone has changed the HTML that was made of it. */
function textOf(prose: Node[]): string {
  const shown = proseOf(prose);
  const holder = prose.find((node): node is Element => node instanceof Element && node.hasAttribute(TEXT_ATTRIBUTE));
  const typed = holder?.getAttribute(TEXT_ATTRIBUTE) ?? '';
  return proseOf([parseHtml(`<div>${proseHtml(typed)}</div>`).body]) === shown ? typed : shown;
}
