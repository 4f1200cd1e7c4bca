import { escapeHtml } from '../../markdown/board-html.js';

type Attributes = Record<string, string | false | undefined>;

/** The attributes that have a value. */
export function given(attributes: Attributes): Record<string, string> {
  return Object.fromEntries(Object.entries(attributes).filter((entry): entry is [string, string] => !!entry[1]));
}

export function openTag(name: string, attributes: Attributes): string {
  const written = Object.entries(given(attributes)).map(([key, value]) => ` ${key}="${escapeHtml(value)}"`);
  return `<${name}${written.join('')}>`;
}

/** HTML that reads the same on a page in any encoding, or with none named. */
export function inAscii(html: string): string {
  return html.replace(/\P{ASCII}/gu, (letter) => `&#${letter.codePointAt(0)};`);
}
