/** Any dash or arrow, as the source of a pattern with the `u` flag. */
export const DASH = '[\\p{Pd}\u2212]+>?|=?>|[\u2190-\u21ff\u2794-\u27bf\u27f0-\u27ff]';

const DASHES = new RegExp(DASH, 'gu');

/**
 * Lower case, with every dash or arrow as `-` and every cross as `x`: what editors and people make of our notation.
 * A character lost in decoding was most likely a dash.
 */
export function normalise(text: string): string {
  return plainCharacters(text)
    .toLowerCase()
    .replace(DASHES, '-')
    .replace(/[×✕✖⨯]/g, 'x')
    .replace(/\ufffd/g, '-');
}

/** With the digits of any script as 0 to 9, and no invisible formatting characters. */
export function plainCharacters(text: string): string {
  return text.replace(/\p{Cf}/gu, '').replace(/[^\P{Nd}\d]/gu, (digit) => {
    // Unicode gives each script's digits in a run from zero, and some runs follow one another.
    const code = digit.codePointAt(0) as number;
    let zero = code;
    while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
    return String((code - zero) % 10);
  });
}
