/** What no text may hold as it is: backslashes, what a file would spoil, and the markup that the reader undoes. */
const ALWAYS = '\\\\|[^\\P{Cc}\\n\\t]|\\p{Cs}|<(?=/?(?:p|br)\\b)|&(?=#?\\w+;)';

/** Makes a function that protects an author's text. `special` matches what would end or change it. */
export function escaper(special: string): (text: string) => string {
  const pattern = new RegExp(`${ALWAYS}|${special}`, 'giu');
  return (text) => text.replace(pattern, (found) => found.replace(/[^]/g, escapeCharacter));
}

function escapeCharacter(character: string): string {
  return '\\}"'.includes(character) ? `\\${character}` : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** A backslash that starts no escape stands for itself. */
export function unescapeText(text: string): string {
  return text.replace(
    /\\(?:u([\da-fA-F]{4})|([\\{}"“”[\]]))/g,
    (_, code?: string, character?: string) => character ?? String.fromCharCode(Number(`0x${code}`)),
  );
}

/** Any quotation mark, as the source of a pattern. */
export const QUOTE = '["\'`´″′«»\\u2018-\\u201f]';

export const escapeComment = /* @__PURE__ */ escaper('\\}|^\\s|\\s$|\\[(?=%)|(?<=\\n)\\[(?=\\w+ ")');
export const escapeCommand = /* @__PURE__ */ escaper('[}[\\]]|^\\s|\\s$');
export const escapeTagName = /* @__PURE__ */ escaper('[^\\p{L}\\d_-]');
export const escapeTagValue = /* @__PURE__ */ escaper(`["\\n]|${QUOTE}(?=\\s*\\])|\\[(?![\\p{L}\\d ]*\\])`);
