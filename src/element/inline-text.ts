import { phrased } from '../notation/siga-error.js';

const LINE_BREAKING = /^(BR|P|DIV|LI|PRE|TR|H\d)$/;
/** Captions and fallbacks, and what highlighters add: Copy buttons and line numbers. */
const NO_RECORD =
  '[slot],style,noscript,button,[aria-hidden=true],[style*="user-select:none"],.toolbar,.ln,.lnt,.lineno,.linenos';

/** The record written inside the element, with the line breaks that a blog editor turned into tags. */
export function inlineText(parent: Node): string {
  return [...parent.childNodes]
    .map((node) => {
      const { nodeName, nextSibling } = node;
      if (nodeName === '#text') return node.nodeValue;
      if ((node as Partial<Element>).matches?.(NO_RECORD)) return '';
      // An editor writes a line break both as a tag and as itself.
      const breaksLine = LINE_BREAKING.test(nodeName) && !/^\s*\n/.test(nextSibling?.nodeValue ?? '');
      return inlineText(node) + (breaksLine ? '\n' : /^T[DH]$/.test(nodeName) ? '\t' : '');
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
  const { continuesRecord } = await import('../notation/record/continues-record.js');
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
