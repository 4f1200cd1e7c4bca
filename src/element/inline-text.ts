import { tokenise } from '../notation/record-tokens.js';
import { SigaError } from '../notation/siga-error.js';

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
export function assertNotCut(host: Element, text: string): void {
  const next = host.parentElement?.nextElementSibling;
  if (host.nextSibling || !next?.matches('p+p') || /<br>\s*$/.test(host.innerHTML)) return;
  const rest = tokenise(`${text}\n${next.textContent}`).filter(({ offset }) => offset > text.length);
  const isProse = /[a-z]/i.test(rest[0]?.gap) || rest.some(({ kind }) => /unreadable|late-heading/.test(kind));
  if (!isProse && rest.some(({ kind, squares }) => kind === 'tag' || squares.length))
    throw new SigaError(
      'bad-record',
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
