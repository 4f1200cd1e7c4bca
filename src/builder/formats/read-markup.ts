import { inlineText } from '../../element/inline-text.js';
import { fieldsOf, parseJson, toUnit } from '../unit/json.js';
import { assertChapterCount } from '../unit/limits.js';
import { Problem, readingBoard } from '../unit/problem.js';
import { type Chapter, type Language, type Unit, languageOf } from '../unit/unit.js';
import { proseHtml, proseOf } from './prose.js';
import { readBoard } from './read-board.js';
import { KEPT_ATTRIBUTE, TEXT_ATTRIBUTE, THEME_ATTRIBUTE } from './write-markup.js';

const HEADINGS = 'h1, h2, h3, h4, h5, h6';

/** A chapter as the markup has it, before anything in it is read. */
interface Passage {
  title: string;
  prose: Node[];
  board?: Element;
  kept: string | null;
}

/** Parses HTML into a document that runs no script and loads nothing. */
export function parseHtml(html: string): Document {
  return new DOMParser().parseFromString(html, 'text/html');
}

/** The unit of a page's lessons, or else of its boards. The markup may have been written or changed by hand. */
export function readMarkup(page: Document, language: Language): Unit {
  const lesson = page.querySelector('siga-lesson');
  const boards = [...page.querySelectorAll('siga-board')];
  const sections = [...page.querySelectorAll('siga-lesson > section')];
  assertChapterCount(Math.max(boards.length, sections.length));
  const first = lesson ?? boards.at(0);
  if (!first || (lesson && !sections.length)) throw new Problem('problem-unknown');
  const before = lesson?.previousElementSibling ?? lesson?.parentElement?.previousElementSibling;
  const unit = {
    title: (before?.matches(HEADINGS) ? before : lesson && page.querySelector('h1:not(section *)'))?.textContent ?? '',
    language: languageOf(first.closest('[lang]')?.getAttribute('lang') ?? language),
    theme: boards.at(0)?.getAttribute('theme') ?? first.getAttribute(THEME_ATTRIBUTE) ?? 'sand',
  };
  const passages = lesson
    ? sections.flatMap(passagesOf)
    : boards.map((board) => ({ title: '', prose: [], board, kept: board.getAttribute(KEPT_ATTRIBUTE) }));
  return toUnit({ ...unit, chapters: passages.map((passage, index) => readPassage(passage, index + 1)) });
}

/** A chapter has one board, so a section of several gives one for each, with the prose that leads up to it. */
function passagesOf(section: Element): Passage[] {
  const heading = section.querySelector(HEADINGS);
  heading?.remove();
  const passages: Passage[] = [
    { title: heading?.textContent ?? '', prose: [], kept: section.getAttribute(KEPT_ATTRIBUTE) },
  ];
  let prose: Node[] = [];
  const visit = (node: Node): void => {
    if (node instanceof Element && node.matches('siga-board')) {
      if (passages.at(-1)?.board) passages.push({ title: '', prose: [], kept: null });
      Object.assign(passages[passages.length - 1], { prose, board: node });
      prose = [];
    } else if (node instanceof Element && node.querySelector('siga-board')) node.childNodes.forEach(visit);
    else prose.push(node);
  };
  section.childNodes.forEach(visit);
  const last = passages[passages.length - 1];
  last.prose = last.prose.concat(prose);
  return passages;
}

function readPassage({ title, prose, board, kept }: Passage, number: number): Partial<Chapter> {
  const unshown = kept ? fieldsOf(parseJson(kept)) : {};
  const words = { title, text: textOf(prose) };
  if (!board) return { ...unshown, ...words, kind: 'text' };
  if (board.hasAttribute('src')) throw new Problem('problem-src', { number });
  const attributes = Object.fromEntries([...board.attributes].map(({ name, value }) => [name, value]));
  const caption = board.querySelector('[slot=caption]')?.textContent ?? attributes.caption;
  const record = attributes.record || inlineText(board);
  return { ...readingBoard(number, () => readBoard({ ...attributes, caption, record }, unshown)), ...words };
}

/** The text as it was typed, unless someone has changed the HTML that was made of it. */
function textOf(prose: Node[]): string {
  const shown = proseOf(prose);
  const holder = prose.find((node): node is Element => node instanceof Element && node.hasAttribute(TEXT_ATTRIBUTE));
  const typed = holder?.getAttribute(TEXT_ATTRIBUTE) ?? '';
  return proseOf([parseHtml(`<div>${proseHtml(typed)}</div>`).body]) === shown ? typed : shown;
}
