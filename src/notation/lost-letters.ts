// Files are decoded as UTF-8. This is what becomes of one that was saved in an old code page, or as UTF-16 with no mark.

/** What a decoder puts for bytes that it cannot read. */
const LOST = '\ufffd';

/** Whether a decoded file was not UTF-8. Its actions can still be read, but its words may have lost letters. */
export function hasLostLetters(text: string): boolean {
  return text.includes(LOST) || text.includes('\0');
}

/**
 * In UTF-16 each ASCII character has a NUL beside it. The two bytes of any other could pass for notation (Ż holds
 * a `{`), so they count as lost.
 */
export function skipNuls(text: string): string {
  if (!/(\0[^\0]){3}/.test(text) || /[a-i]\d [a-i]\d/i.test(text)) return text.replaceAll('\0', '');
  const nulComesLast = text.endsWith('\0') || (text.at(-2) !== '\0' && text.indexOf('\0') % 2 === 1);
  const character = nulComesLast ? /([^\0])(?:\0|$)|..(?!\0)|./gs : /\0([^\0])|.[^\0]?/gs;
  return text.replace(character, (_, ascii: string = LOST) => ascii);
}
