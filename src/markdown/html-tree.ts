/** A node of an HTML syntax tree, as rehype and MDX take it. */
type HtmlNode = HtmlElement | { type: 'text'; value: string };

export interface HtmlElement {
  type: 'element';
  tagName: string;
  properties: Record<string, string>;
  children: HtmlNode[];
}

const TAG_OR_TEXT = /<(\/?)([\w-]+)([^>]*?)(\/?)>|[^<]+/g;

/** The tree of one element that this package wrote, in which every tag is closed and every entity is a number. */
export function treeOf(html: string): HtmlElement {
  const roots: HtmlNode[] = [];
  const open = [roots];
  for (const [text, isEndTag, tagName, attributes, isEmpty] of html.matchAll(TAG_OR_TEXT)) {
    if (isEndTag) open.shift();
    else if (!tagName) open[0].push({ type: 'text', value: unescapeHtml(text) });
    else {
      const children: HtmlNode[] = [];
      open[0].push({ type: 'element', tagName, properties: propertiesOf(attributes), children });
      if (!isEmpty) open.unshift(children);
    }
  }
  return roots[0] as HtmlElement;
}

function propertiesOf(attributes: string): Record<string, string> {
  return Object.fromEntries(
    [...attributes.matchAll(/ ([\w-]+)="([^"]*)"/g)].map(([, name, value]) => [name, unescapeHtml(value)]),
  );
}

function unescapeHtml(text: string): string {
  return text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(Number(code)));
}
