import { PLACE_CSS } from '../picture/place.js';

/** Once before a page's boards, it keeps the page still when the script arrives. */
export const PLACE_HOLDER_STYLE = `<style>${PLACE_CSS}</style>`;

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
export function boardHtml(markup: BoardMarkup): string {
  const { attributes, record } = markup;
  const written = Object.entries(record?.trim() ? { ...attributes, record: record.trim() } : attributes)
    .map(([name, value]) => ` ${name}="${escapeHtml(value)}"`)
    .join('');
  return `<siga-board${written}>${fallbackHtml(markup)}</siga-board>`;
}

/** Escapes line breaks too, and what opens a shortcode or a template's tag. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"\r\n]|\{(?=[{%#])|\[(?=[a-z/])/g, toEntity);
}

function fallbackHtml({ picture = '', caption = '' }: BoardMarkup): string {
  const captionStyle = 'display:block;padding-top:.4em;font-size:.9em;text-align:center';
  const content = [
    picture.replace(/<\w[^>]*>/g, styleTag),
    `<span dir="auto" style="${captionStyle}">${escapeHtml(caption)}</span>`,
  ].join('');
  // Pasted into Markdown, the text between these tags would be read as Markdown.
  const inert = content.replace(/[*_`~\\[{]/g, toEntity);
  const style = 'display:block;width:440px;max-width:100%;font:medium/1.3 system-ui,sans-serif';
  return `<span slot="fallback" style="${style}">${inert}</span>`;
}

/** Fits the picture to its place, and keeps forced dark mode and Dark Reader from turning white stones black. */
function styleTag(tag: string): string {
  const colours = [...tag.matchAll(/ (fill|stroke|color)="(#\w+)"/g)];
  const style = colours.map(([, property, colour]) => `${property}:${colour}!important`);
  if (tag.startsWith('<svg')) style.push('display:block;width:100%;height:auto;color-scheme:only light');
  return style.length ? tag.replace(' ', ` style="${style.join(';')}" `) : tag;
}

function toEntity(sign: string): string {
  return `&#${sign.charCodeAt(0)};`;
}
