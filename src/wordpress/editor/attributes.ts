import { DEFAULTS } from '../../notation/settings.js';

/** A block's attributes as plain text. */
export type Board = Partial<Record<string, string>>;

/** What each part of the block's form is given. */
export interface FormProps {
  board: Board;
  change(changes: Board): void;
}

/** One of the board's modes, or `lesson` or `match`. */
export function modeOf({ mode }: Board): string {
  return mode || DEFAULTS.mode;
}

/** WordPress filters an Author's attributes as HTML. Stored as HTML, a record's `->` comes through. */
export function toStored(changes: Board): Board {
  // Not `&amp;`: its filter turns `&amp;#34;` into `&#34;`.
  const entities: Board = { '&': '&#038;', '<': '&lt;', '>': '&gt;', '\\': '&#092;' };
  const escape = (text = ''): string | undefined =>
    text.replace(/[&<>\\]/g, (sign) => `${entities[sign]}`) || undefined;
  return Object.fromEntries(Object.entries(changes).map(([name, text]) => [name, escape(text)]));
}

export function fromStored(attributes: Record<string, unknown>): Board {
  const parser = new DOMParser();
  // The first letter keeps the parser from dropping white space at the start.
  const unescape = (html: string): string =>
    parser.parseFromString(`x${html.replaceAll('<', '&lt;')}`, 'text/html').body.textContent.slice(1);
  return Object.fromEntries(Object.entries(attributes).map(([name, value]) => [name, unescape(String(value ?? ''))]));
}
