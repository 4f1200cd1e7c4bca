// The first stage of reading: text to tokens. It refuses nothing: what it cannot read is a token too.
import { QUOTE, unescapeText } from '../escapes.js';
import { DASH, plainCharacters } from '../spelling.js';
import { COLOUR_NAME, ENDING, HALVES, HTML, PASS, SQUARE, WORD_END, pattern } from './words.js';

/** A stretch of a text, by offsets. */
export interface Span {
  start: number;
  end: number;
}

/** A `cross` is `xd2`, a removal or a victim. A `victim` is `takes d2`. What a `square` means depends on the game. */
type PlayKind = 'step' | 'square' | 'cross' | 'victim' | 'pass' | 'setup';
/** What lays a record out, and is never played. A `filler` is a small word such as `to`. */
type LayoutKind = 'row' | 'cell' | 'colour' | 'filler' | 'star';
/** A `comment` is in braces and a `remark` in other brackets. */
type NoteKind = 'tag' | 'comment' | 'remark' | 'glyph' | 'ending';
/** A `typo` looks like a square, and a `word` means nothing in a record. Only an import turns them into `prose`. */
type TextKind = 'typo' | 'word' | 'prose';

export interface Token extends Span {
  kind: PlayKind | LayoutKind | NoteKind | TextKind | 'number' | 'open' | 'close';
  /** A tag's value, or a comment's inside with its escapes. Otherwise all of the token. */
  text: string;
  /** A tag's name. */
  name?: string;
  /** The squares of an action, in lower case. */
  squares?: string[];
  /** What an opening bracket holds, once the brackets are matched. */
  variation?: Token[];
  /** Whether a colour is followed by a colon, and so labels what comes next. */
  hasColon?: boolean;
  /** Whether a `Title` or a comment is only a heading's line of free words. */
  isLine?: boolean;
  /** Whether `[Reason "timeout"]` follows an ending. */
  isOnTime?: boolean;
  /** In an import: whether the action stands in a sentence. */
  inSentence?: boolean;
  /** In an import: the stones that a remark says were taken. */
  victims?: string[];
}

const CROSS = '[x×✕✖⨯:]';
const TAG_NAME = '(?<name>(?:[\\p{L}\\d_\ufffd-]|\\\\[^[\\n])+)';
const ANY_QUOTE = `(?:${QUOTE}|\ufffd)`;
const TURN = '(?:(?:turn|round|move|kolejka|runda|ruch) )?';
const COLOUR = `(?:${COLOUR_NAME}|[●○])|(?:cz|bl|wh|[bwc])`;
const LABEL_END = '\\.?(?:(?:[ *\ufe0f]|</\\w+>){0,3}:)?';
const FILLER =
  'to|and|from|on|at|then|with|the|own|turn|round|(?:a )?stones?|(?:move|play|place|put|step)s?|goes' +
  '|na|ze?|do|i|oraz|potem|pol[eau]|pól|pion[\\p{L}\ufffd]*|ruch|kolejka|stawia(?:ją)?|idzie';
const ACTION = `(?:(?:${CROSS}|\ufffd)\\s*)?${SQUARE}|${PASS}`;
const VARIATION = `\\s*(?:[{[]|\\d+ ?[.:…\ufffd](?!\\d)|(?:\\d+\\s*)?(?:${ACTION}))`;
/** What a semicolon is followed by when it parts cells or a list. */
const LIST_ITEM = `[^\\S\\n]*(?:$|[\\n;{(["]|${TURN}\\d|${ACTION}|(?:${COLOUR})${WORD_END})`;
const HEADING = '\\[\\w+ "[^"\\n]*"\\]\\n[\\n[\\d]';
/** A bracket that is left open must not swallow the next game, so none runs on into a heading. */
const NEW_LINE = `\\n(?!${HEADING})`;
const IN_BRACES = `[^\\\\}\\n]*(?:(?:\\\\[^]|${NEW_LINE})[^\\\\}\\n]*)*`;
/** But a comment may quote a record, if its own closing brace comes before another comment opens. */
const QUOTED_RECORD = `\\n(?=${HEADING})(?:[^\\\\{}]|\\\\[^]|\\{[^{}]*\\\\\\})*`;
const IN_BRACKETS = `[^()\\n]*(?:${NEW_LINE}[^()\\n]*)*`;
const STRUCK = '(?:del|s|strike)(?=[\\s>])|\\w+(?=\\s[^<>]*line-through)';
/** Symbols take in bullets and a lost character. Word's own bullets are private ones, and `o`. */
const PUNCTUATION = `${DASH}|${QUOTE}|[\\s\\p{C}\\p{So}\ufe0f.:…*•·‣⁃∙§#=_&+\\\\]|o\\t`;

/** Tried in order, the commonest first. `takes` and `removes` are fillers that tell what the next lone square is. */
const GRAMMAR = (
  [
    ['step', `${SQUARE}(?:[^\\S\\n]*(?:${DASH}|to|na|do)[^\\S\\n]*)?${SQUARE}(?:${CROSS}${SQUARE})*`],
    ['square', SQUARE],
    ['ending', HALVES],
    // Sizes, dates, years and scores.
    ['word', '\\d+ ?[x×] ?\\d+|\\d+[-./]\\d+[-./]\\d+|\\d{4}(?![\\d.)])|(?:1-0|0-1)(?!\\d)'],
    ['typo', `\\d-?[a-i]${WORD_END}`],
    ['number', `${TURN}\\d+(?:\\.0(?!\\d)|[ \\\\]?[.:)…°º\ufffd]+)?`],
    ['row', '\\n\\s*|</?(?:tr|li|div|h\\d)(?:\\s[^<>]*)?>'],
    ['cross', `${CROSS}\\s*${SQUARE}`],
    ['comment', `\\{(?<text>${IN_BRACES}(?:${QUOTED_RECORD})?)\\}`],
    ['tag', `\\[${TAG_NAME} "(?<text>[^\\\\"\\n]*(?:\\\\.[^\\\\"\\n]*)*)"\\]`],
    ['tag', `\\[\\s*${TAG_NAME}[\\s:=]*${QUOTE}(?<text>(?:[^[]|\\[[\\p{L}\\d ]*\\])*?)${QUOTE}\\s*\\]`],
    ['tag', `\\[\\s*${TAG_NAME}[\\s:=]+${ANY_QUOTE}(?<text>[^[\\]]*)${ANY_QUOTE}\\s*\\]`],
    ['tag', '\\[\\s*(?<name>size|rules|position|setup|result|reason)\\b[:=]?(?<text>[^[\\]]*)\\]'],
    ['pass', PASS],
    ['glyph', '[!?]{1,2}|\\$[1-6](?!\\d)'],
    ['open', `\\((?=${VARIATION})`],
    ['close', '\\)'],
    ['remark', `\\((?<text>${IN_BRACKETS}(?:\\(${IN_BRACKETS}\\)${IN_BRACKETS})*)\\)`],
    ['comment', '\\[%[^[\\]]*\\]'],
    ['remark', `\\[(?!${VARIATION})(?<text>[^[\\]"]*)\\]`],
    ['remark', `(?://|(?<=^|\\n); ?(?![^;\\n]*;)|(?:(?<= );|;(?!.{0,200}(?:;|${SQUARE})))(?!${LIST_ITEM}))(?<text>.*)`],
    ['cell', `[\\t,،|/]|;(?=${LIST_ITEM})|<t[dh](?:\\s[^<>]*)?>`],
    ['star', '(?<!\\S)\\*(?=[^\\S\\n]*(?:$|[\\n[]))'],
    [
      'skip',
      `<(?<name>${STRUCK})(?:(?!<\\k<name>[\\s>])[^])*?</\\k<name>>|~~[^~]*~~|(?!<(?:${STRUCK}))${HTML}|\\$\\d+`,
    ],
    ['ending', `(?:(?:result|wynik):\\s*(?:${ENDING}|${COLOUR_NAME})|${ENDING})${WORD_END}`],
    // Addresses and positions, which only seem to hold comments and squares, and a brace that is never closed.
    ['word', `https?://[^\\s{]*|(?:[bw\\d.…]{1,9}/){4,8}[bw\\d.…]+(?: [bw] chain:\\w+)?|\\{${IN_BRACES}`],
    ['typo', `(?:\\p{L}\\d|[a-i][- ]\\d(?![.:)])|[a-i]l)${WORD_END}`],
    ['colour', `(?<text>${COLOUR})${WORD_END}${LABEL_END}`],
    ['takes', `(?:(?:tak|captur)(?:es?|ing)|z?bi(?:ją|jają|jąc|cie))${WORD_END}:?`],
    ['removes', `(?:removes?|zdejmują|zdjęcie|usuwa(?:ją)?)${WORD_END}:?`],
    ['filler', `(?:${FILLER})${WORD_END}${LABEL_END}`],
    ['skip', PUNCTUATION],
    ['word', "\\p{L}[\\p{L}\\p{M}\\d\ufffd'’]*:?|[^]"],
  ] as const
).map(([kind, source]) => ({ kind, sticky: pattern(source, 'dy') }));

type Rule = (typeof GRAMMAR)[number];

/** Plain turns from the third on, between two others. No game starts or ends among them. */
const MIDDLE_TURNS: Rule = {
  kind: 'skip',
  sticky: pattern(
    '(?<=\\d\\s)(?:(?:[3-9]|\\d\\d+)\\.(?: x?[a-i]\\d[a-ix\\d-]*)+\\s){1,500}(?=\\d\\d+\\. [a-i]\\d)',
    'y',
  ),
};

const LAYOUT = new Set<Token['kind']>(['row', 'cell', 'colour', 'filler', 'star']);
/** PGN's `$1` to `$6`. */
const NUMBERED_GLYPHS = ['!', '?', '!!', '??', '!?', '?!'];

export function isLayout({ kind }: Token): boolean {
  return LAYOUT.has(kind);
}

/** Whether a token is part of an action, or a `Setup`. */
export function isPlay({ kind, squares }: Token): boolean {
  return !!squares || kind === 'setup';
}

export function isWord({ kind }: Token): boolean {
  return kind === 'word' || kind === 'typo';
}

/** The first token after the one at `index` that is not to be skipped. */
export function nextAfter(tokens: Token[], index: number, isSkipped: (token: Token) => boolean): Token | undefined {
  while (++index < tokens.length && isSkipped(tokens[index]));
  return tokens[index];
}

export function numberOf({ text }: Token): number {
  return Number(/\d+/.exec(text));
}

/** Splits a text whose markup has been undone. `skims` leaves out turns that tell a list of games nothing. */
export function tokenise(text: string, skims?: boolean): Token[] {
  const plain = withPlainCharacters(text);
  const tokens: Token[] = [];
  let verb: 'victim' | 'cross' | undefined;
  let hasSquares = false;
  for (let start = 0, end; start < text.length; start = end) {
    end = start + 1;
    if (text[start] === ' ') continue;
    const { kind, sticky } = skims && matchesAt(MIDDLE_TURNS, plain, start) ? MIDDLE_TURNS : ruleAt(plain, start);
    end = sticky().lastIndex;
    if (kind === 'skip') continue;
    const token = { kind: 'filler', start, end, text: plain.slice(start, end) } as Token;
    tokens.push(token);
    if (kind === 'takes' || kind === 'removes') verb = kind === 'takes' ? 'victim' : 'cross';
    else {
      token.kind = (kind === 'square' && verb) || kind;
      hasSquares ||= kind === 'square' || kind === 'step';
      // A title such as "Capturing" says nothing of the row below.
      if (!isLayout(token) || (kind === 'row' && !hasSquares)) verb = undefined;
      readParts(token, sticky(), plain, text);
    }
  }
  return tokens;
}

/** The last rule takes any character, so one always matches. */
function ruleAt(plain: string, offset: number): Rule {
  return GRAMMAR.find((rule) => matchesAt(rule, plain, offset)) as Rule;
}

/** A rule that matches is left with its `lastIndex` at the token's end. */
function matchesAt({ sticky }: Rule, plain: string, offset: number): boolean {
  sticky().lastIndex = offset;
  return sticky().test(plain);
}

/** An author's own words are taken from `text`, so that they keep their digits and invisible characters. */
function readParts(token: Token, sticky: RegExp, plain: string, text: string): void {
  const { kind } = token;
  if (/^(step|square|cross|victim|pass)/.test(kind)) token.squares = token.text.toLowerCase().match(/[a-i]\d+/g) ?? [];
  else if (kind === 'glyph') token.text = NUMBERED_GLYPHS[numberOf(token) - 1] ?? token.text;
  else if (/^(tag|comment|remark|colour)/.test(kind)) {
    if (kind === 'colour') token.hasColon = token.text.endsWith(':');
    sticky.lastIndex = token.start;
    const parts = sticky.exec(plain)?.indices?.groups;
    token.text = text.slice(...(parts?.text ?? [token.start, token.end]));
    if (kind !== 'tag') return;
    token.name = unescapeText(text.slice(...(parts?.name ?? [])));
    token.text = unescapeText(token.text);
    if (/^setup$/i.test(token.name)) token.kind = 'setup';
  }
}

/** Of the same length, so that offsets hold: what is invisible within a word moves to its end. */
function withPlainCharacters(text: string): string {
  if (!/\p{Cf}|[^\P{Nd}\d]/u.test(text)) return text;
  return text.replace(/[\p{L}\p{Nd}\p{Cf}\p{Pd}.×]+/gu, (word) => plainCharacters(word).padEnd(word.length, '\u200b'));
}
