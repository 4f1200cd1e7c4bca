const LINE_BREAKING = /^(br|p|div|li|pre|tr|h\d)$/;

/** The record written inside the element, with the line breaks that a blog editor turned into tags. Captions are not part of it. */
export function inlineText(parent: Node): string {
  return [...parent.childNodes]
    .map((node) => {
      if (node instanceof Text) return node.data;
      if (!(node instanceof Element) || node.slot || node.localName === 'style') return '';
      // An editor writes a line break both as a tag and as itself.
      const breaksLine =
        LINE_BREAKING.test(node.localName) &&
        !(node.nextSibling instanceof Text && /^\s*\n/.test(node.nextSibling.data));
      return inlineText(node) + (breaksLine ? '\n' : '');
    })
    .join('');
}

/** Waits until the browser has read the element's end tag, since its text may come in pieces. */
export async function whenParsed(element: Element): Promise<void> {
  const isFollowed = (node: Node | null): boolean => !!node && (!!node.nextSibling || isFollowed(node.parentNode));
  while (document.readyState === 'loading' && document.contains(element) && !isFollowed(element)) {
    await new Promise((resolve) => setTimeout(resolve, 4));
  }
}
