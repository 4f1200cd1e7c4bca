export interface BoardMarkup {
  attributes: Record<string, string>;
  record?: string;
  /** The text of an SVG file, to show until the script runs. */
  picture?: string;
  /** Text to show under the picture. */
  caption?: string;
}

/**
 * One `<siga-board>` on one line, with nothing in it that ends a paragraph. The record is an attribute: there, no
 * paragraph filter, minifier or translator rewrites it, and no feed reader shows a puzzle's solution.
 */
export function boardHtml({ attributes, record, picture, caption }: BoardMarkup): string {
  const written = Object.entries(record?.trim() ? { ...attributes, record: record.trim() } : attributes)
    .map(([name, value]) => ` ${name}="${escapeHtml(value)}"`)
    .join('');
  return `<siga-board${written}>${fallbackHtml(picture, caption)}</siga-board>`;
}

/** Escapes line breaks too, and what opens a shortcode or a template's tag. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"\r\n]|\{(?=[{%#])|\[(?=[a-z/])/g, toEntity);
}

function fallbackHtml(picture = '', caption = ''): string {
  const content =
    picture.replace(/<\w[^>]*>/g, styleTag) +
    (caption &&
      `<span dir="auto" style="display:block;margin-top:.4em;font-size:.92em;line-height:1.35;text-align:center">${escapeHtml(caption)}</span>`);
  // Pasted into Markdown, the text between these tags would be read as Markdown.
  const inert = content.replace(/[*_`~\\[{]/g, toEntity);
  return inert && `<span slot="fallback" style="display:block;width:440px;max-width:100%">${inert}</span>`;
}

/** Fits the picture to its place, and keeps its colours: forced dark mode and Dark Reader would turn white stones black. */
function styleTag(tag: string): string {
  const colours = [...tag.matchAll(/ (fill|stroke|color)="(#\w+)"/g)];
  const style = colours.map(([, property, colour]) => `${property}:${colour}!important`);
  if (tag.startsWith('<svg')) style.push('display:block;width:100%;height:auto;color-scheme:only light');
  return style.length ? tag.replace(' ', ` style="${style.join(';')}" `) : tag;
}

function toEntity(sign: string): string {
  return `&#${sign.charCodeAt(0)};`;
}
