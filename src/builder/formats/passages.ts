import { proseOf } from './prose.js';

export const HEADINGS = 'h1, h2, h3, h4, h5, h6';
const SECTIONS = 'siga-lesson > section';

/** A chapter as a page has it, before anything in it is read. */
export interface Passage {
  /** The lesson's section that it opens. */
  section?: Element;
  title: string;
  before: Node[];
  board?: Element;
  after: Node[];
}

/**
 * Cuts all that is in `root` into passages of one board at most. A lesson's section starts one, and so does a heading
 * outside sections. Prose between two boards leads up to the second.
 */
export function passagesIn(root: Element): Passage[] {
  const passages: Passage[] = [];
  const start = (fields?: Partial<Passage>): unknown => passages.push({ title: '', before: [], after: [], ...fields });
  const visit = (node: Node): void => {
    const passage = passages[passages.length - 1];
    const is = (selector: string): boolean => node instanceof Element && node.matches(selector);
    const element = node as Element;
    if (is(SECTIONS)) {
      const heading = element.querySelector(HEADINGS);
      heading?.remove();
      start({ section: element, title: heading?.textContent ?? '' });
      node.childNodes.forEach(visit);
      start();
    } else if (is('siga-board')) {
      if (passage.board) start({ before: passage.after.splice(0), board: element });
      else passage.board = element;
    } else if (is(HEADINGS) && !element.closest(SECTIONS)) start({ title: element.textContent ?? '' });
    else if (node instanceof Element && node.querySelector(`siga-board, ${SECTIONS}`)) node.childNodes.forEach(visit);
    else (passage.board ? passage.after : passage.before).push(node);
  };
  start();
  root.childNodes.forEach(visit);
  return passages;
}

export function isEmpty({ section, title, board, before }: Passage): boolean {
  return !section && !board && !title.trim() && !proseOf(before);
}
