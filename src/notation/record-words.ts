// The vocabulary of records, as sources of patterns. People write in English or Polish.

export const SQUARE = '[a-z]\\d\\d?';
export const CROSS = '[x×✕✖⨯:]';
export const HTML = '<(?:/?(?:[a-z]+|h\\d)(?:\\s[^<>]*|/)?|!--[^<>]*)>';
export const WORD_START = '(?:^|\\P{L})';
export const WORD_END = '(?![\\p{L}\\d])';

export const BLACK_NAME = 'black|czarn[ey]';
export const COLOUR_NAME = `${BLACK_NAME}|white|biał[ey]`;
/** A colour's name or its initials. */
export const COLOUR = `${COLOUR_NAME}|cz|bl|wh|[bwc]`;
export const PASS = `pas(?:s|ses|ują)?${WORD_END}`;
/** Words that change nothing. */
export const FILLER =
  `${COLOUR}|to|and|from|on|at|then|with|the|own|turn|round|(?:a )?stones?|(?:move|play|place|put|step)s?|goes` +
  '|na|ze?|do|i|oraz|potem|pol[eau]|pól|pion[\\p{L}\ufffd]*|ruch|kolejka|stawia(?:ją)?|idzie';

export const BLACK = pattern(BLACK_NAME);

/**
 * Ignores case. A Polish letter also matches any other, since it may be typed plain or lost in decoding. It is compiled
 * when first used: all of them together would hold up a page's first board by several milliseconds.
 */
export function pattern(source: string, flags: string = ''): () => RegExp {
  let compiled: RegExp | undefined;
  return () => (compiled ??= new RegExp(source.replace(/[ąęłó]/g, '[\\p{L}\ufffd]'), `iu${flags}`));
}

/** Runs a sticky pattern. */
export function matchAt(sticky: RegExp, text: string, offset: number): RegExpExecArray | null {
  sticky.lastIndex = offset;
  return sticky.exec(text);
}
