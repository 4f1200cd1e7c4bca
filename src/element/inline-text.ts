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
