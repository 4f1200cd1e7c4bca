export const MAX_NAME_LENGTH = 40;

/** A name as one short line, without the characters that would turn the text around it. */
export function tidyName(name: string): string {
  const line = name.replace(/[\p{Cc}\s]+/gu, ' ').replace(/[\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, '');
  return [...line.trim()].slice(0, MAX_NAME_LENGTH).join('').trim();
}
