import { continuesRecord } from '../notation/record/continues-record.js';
import { phrased } from '../notation/siga-error.js';

const LINE_BREAKING = /^(BR|P|DIV|LI|PRE|TR|H\d)$/;
/** Captions and fallbacks, what is struck out, and what highlighters add: Copy buttons and line numbers. */
const NO_RECORD =
  '[slot],style,noscript,button,[aria-hidden=true],del,s,strike,[style*=line-through],' +
  '[style*="user-select:none"],.toolbar,.ln,.lnt,.lineno,.linenos';
/** What Chrome's page translator puts in the place of a text. */
const TRANSLATED = 'font>font';

/** Each element's text as its author wrote it. */
const untranslated = new WeakMap<Element, string>();

/** The record written inside the element. Where a page translator has replaced it, the author's own still holds. */
export function inlineText(host: Element): string {
  if (host.querySelector(TRANSLATED)) return untranslated.get(host) ?? textIn(host);
  const text = textIn(host);
  untranslated.set(host, text);
  return text;
}

/** Whether two records are one game in other words: they differ at most in their comments and their spacing. */
export function isReworded(before: string, after: string): boolean {
  const [first, second] = [before, after].map((record) => record.replace(/\{[^{}]*\}|\s/g, ''));
  return first === second;
}

/** With the line breaks that a blog editor turned into tags. */
function textIn(parent: Node): string {
  return [...parent.childNodes]
    .map((node) => {
      const { nodeName, nextSibling } = node;
      if (nodeName === '#text') return node.nodeValue;
      if ((node as Partial<Element>).matches?.(NO_RECORD)) return '';
      // An editor writes a line break both as a tag and as itself.
      const breaksLine = LINE_BREAKING.test(nodeName) && !/^\s*\n/.test(nextSibling?.nodeValue ?? '');
      return textIn(node) + (breaksLine ? '\n' : /^T[DH]$/.test(nodeName) ? '\t' : '');
    })
    .join('');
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
