// What a page may do to a record that is written inside the element.
import { phrased } from '../../notation/siga-error.js';

/** Whether two records are one game in other words: they differ at most in their comments and their spacing. */
export function isReworded(before: string, after: string): boolean {
  const [first, second] = [before, after].map((record) => record.replace(/\{[^{}]*\}|\s/g, ''));
  return first === second;
}

/**
 * WordPress ends a paragraph at a blank line, and the browser ends the element with it. The only trace is that the
 * element is last in its paragraph, and that the next one holds nothing but notation.
 */
export async function assertNotCut(host: Element, text: string): Promise<void> {
  const next = host.parentElement?.nextElementSibling;
  if (host.nextSibling || !next?.matches('p+p') || /<br>\s*$/.test(host.innerHTML)) return;
  const rest = next.textContent ?? '';
  // Most paragraphs hold no square and no tag, and need no reader.
  if (!/\b[a-i]\d|\[/i.test(rest)) return;
  const { continuesRecord } = await import('../../notation/record/continues-record.js');
  if (continuesRecord(text, rest))
    throw phrased(
      'bad-record',
      'cut-short',
      'A blank line ended this record early. Delete the blank lines inside <siga-board>',
    );
}

/** Waits until the browser has read the element's end tag, since its text may come in pieces. */
export async function whenParsed(element: Element): Promise<void> {
  const isFollowed = (node: Node | null): boolean => !!node && (!!node.nextSibling || isFollowed(node.parentNode));
  while (document.readyState === 'loading' && document.contains(element) && !isFollowed(element)) {
    await new Promise((resolve) => setTimeout(resolve, 4));
  }
}
