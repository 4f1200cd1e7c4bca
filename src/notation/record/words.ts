// The vocabulary of records, as sources of patterns. People write in English or Polish.

export const SQUARE = '[a-i]\\d\\d?(?!\\d)';
export const HTML = '<(?:/?(?:[a-z]+|h\\d)(?:\\s[^<>]*|/)?|!--[^<>]*)>';
export const WORD_END = '(?![\\p{L}\\d])';
export const PASS = `pas(?:s|ses|ują)?${WORD_END}`;

const BLACK = 'black|czarn[ey]|⚫';
export const COLOUR_NAME = `${BLACK}|white|biał[ey]|⚪`;
export const HALVES = '(?:1/2|½) ?[-\u2010-\u2015] ?(?:1/2|½)';
const DRAW = `drawn?(?: agreed)?|remis|${HALVES}`;
const RESIGNS = 'resign(?:s|ed)|podd\\S+ się';
const WINS = '(?:wins|won|wygrywają|wygrały)(?: on time| by resignation)?';
/** The end of a game, said in words. */
export const ENDING = `(?:${COLOUR_NAME}):?\\s+(?:${RESIGNS}|${WINS})|${DRAW}`;
export const RESULT = `${ENDING}|${COLOUR_NAME}`;

const IS_BLACK = pattern(BLACK);
const IS_LOSS = pattern(RESIGNS);
const IS_DRAW = pattern(DRAW);
const IS_RESULT = pattern(`^\\s*(?:(?:result|wynik):\\s*)?(?:${RESULT})\\s*$`);

/** Whether a colour's whole name is Black's. */
export function namesBlack(text: string): boolean {
  return IS_BLACK().test(text);
}

/** What `black`, `White resigns` or `½-½` says. */
export function resultOf(text: string): 'black' | 'white' | 'draw' | undefined {
  if (!IS_RESULT().test(text)) return undefined;
  if (IS_DRAW().test(text)) return 'draw';
  return namesBlack(text) === IS_LOSS().test(text) ? 'white' : 'black';
}

/**
 * Ignores case. A Polish letter also matches any other, since it may be typed plain or be lost. It is compiled when
 * first used: all of them together would hold up a page's first board by several milliseconds.
 */
export function pattern(source: string, flags: string = ''): () => RegExp {
  let compiled: RegExp | undefined;
  return () => (compiled ??= new RegExp(source.replace(/[ąęłó]/g, '[^\\s\\d]'), `iu${flags}`));
}
