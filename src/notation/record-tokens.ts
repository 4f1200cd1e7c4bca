import { escaper } from './escapes.js';
import { headingLineAt } from './record-heading.js';
import { COLOUR_NAME, CROSS, FILLER, HTML, PASS, SQUARE, WORD_END, matchAt, pattern } from './record-words.js';
import { DASH } from './spelling.js';

/** A piece of a record. What a lone square means depends on the game, so that is left open. */
export interface Token {
  /** A `cross` is `xd2`: a removal or a victim. A `victim` is `takes d2`. */
  kind:
    | 'step'
    | 'square'
    | 'cross'
    | 'victim'
    | 'pass'
    | 'setup'
    | 'resignation'
    | 'number'
    | 'glyph'
    | 'tag'
    | 'title'
    | 'comment'
    | 'open'
    | 'close'
    | 'unreadable';
  offset: number;
  /** A tag's value or a comment's inside, still escaped; otherwise all of the token. */
  text: string;
  /** A tag's name, or the colour that resigns. */
  name: string;
  /** The squares of an action, in lower case. */
  squares: string[];
  /** The spaces, punctuation and small words since the token before. */
  gap: string;
}

const QUOTE = '["\'`´″′«»\\u2018-\\u201f]';
const LOST_QUOTE = `(?:${QUOTE}|\ufffd)`;
const TAG_NAME = '(?:[\\p{L}\\d_-]|\\\\[^[\\n])+';
const TAG_OPENING = `\\[\\s*${TAG_NAME}[\\s:=]*${QUOTE}`;
// A value stops short of the next tag, so that a lost quotation mark swallows nothing, and no text is scanned twice.
const TAG_VALUE = `(?:(?!\\\\?${TAG_OPENING})(?:\\\\[^]|[^\\\\]))*?`;
const VARIATION = `\\s*(?:[{[]|\\d+ ?[.:…\ufffd](?!\\d)|(?:\\d+\\s*)?(?:(?:${CROSS}|\ufffd)\\s*)?${SQUARE}|${PASS})`;
/** Symbols take in bullets and the character that stands for a lost one. Word's own bullets are private ones, and `o`. */
const PUNCTUATION = `${DASH}|${QUOTE}|[\\p{C}\\p{So},.;:…*•·‣⁃∙§|/#=_&+\\\\]|o\\t`;

/** Tried in order. A `verb` gives its kind to the next lone square. */
const GRAMMAR = (
  [
    ['skip', `[^\\S\\n]+|\\n|${HTML}`],
    ['step', `${SQUARE}(?:[^\\S\\n]*(?:${DASH}|to|na|do)[^\\S\\n]*)?${SQUARE}(?:${CROSS}${SQUARE})*`],
    ['square', SQUARE],
    ['cross', `${CROSS}\\s*${SQUARE}`],
    ['number', '\\d+(?:[ \\\\]?[.:)…°º\ufffd]+)?'],
    ['pass', PASS],
    ['glyph', '[!?]{1,2}'],
    ['comment', '\\{(?<text>[^\\\\}]*(?:\\\\[^][^\\\\}]*)*)\\}'],
    ['tag', `\\[\\s*(?<name>${TAG_NAME})[\\s:=]*${QUOTE}(?<text>${TAG_VALUE})${QUOTE}\\s*\\]`],
    ['tag', `\\[\\s*(?<name>[\\p{L}\\d_\ufffd-]+)[\\s:=]+${LOST_QUOTE}(?<text>[^[\\]]*)${LOST_QUOTE}\\s*\\]`],
    ['tag', '\\[\\s*(?<name>size|rules|position|setup|result|reason)\\b[:=]?(?<text>[^[\\]]*)\\]'],
    ['open', `\\((?=${VARIATION})`],
    ['close', '\\)'],
    ['comment', '\\((?<text>[^()]*(?:\\([^()]*\\)[^()]*)*)\\)'],
    ['comment', `\\[%[^[\\]]*\\]|\\[(?!${VARIATION})(?<text>[^[\\]"]*)\\]`],
    ['resignation', `(?<name>${COLOUR_NAME}):?\\s+(?:resign(?:s|ed)|podd\\S+ się)`],
    ['verb victim', `(?:(?:tak|captur)(?:es?|ing)|z?bi(?:ją|jają|jąc|cie))${WORD_END}:?`],
    ['verb cross', `(?:removes?|zdejmują|zdjęcie|usuwa(?:ją)?)${WORD_END}:?`],
    ['skip', `(?:${FILLER})${WORD_END}\\.?(?:(?:[ *]|</\\w+>){0,3}:)?|${PUNCTUATION}`],
    // A bracket that is never closed spoils all that follows it.
    ['unreadable', '[{[(][^]*|[^\\s{[(]+'],
  ] as const
).map(([kind, source]) => ({ kind, sticky: pattern(source, 'y') }));

type Rule = (typeof GRAMMAR)[number];

const TITLE_NUMBER = /^\W*(?:turn )?(\d+)\W*/i;

export const escapeComment = escaper('\\}|^\\s|\\s$|\\[(?=%)');
export const escapeCommand = escaper('[}[\\]]|^\\s|\\s$');
export const escapeTagName = escaper('[^\\p{L}\\d_-]');
export const escapeTagValue = escaper(`["\\n]|${QUOTE}(?=\\s*\\])|\\[(?![\\p{L}\\d ]*\\])`);

/** Whether a token is part of an action, or a `Setup`. */
export function isPlay({ kind, squares }: Token): boolean {
  return squares.length > 0 || kind === 'pass' || kind === 'setup';
}

/** Splits a record, with its markup stripped, into tokens. It refuses nothing: what it cannot read is a token too. */
export function tokenise(record: string): Token[] {
  const tokens: Token[] = [];
  let verb: Token['kind'] | undefined;
  let inHeading = true;
  let offset = 0;
  let gapStart = 0;
  const add = (kind: Token['kind'], text: string, name: string = '', squares: string[] = []): void => {
    tokens.push({ kind, offset, text, name, squares, gap: record.slice(gapStart, offset) });
    gapStart = offset;
    verb = undefined;
  };

  while (offset < record.length) {
    const before = record[offset - 1] ?? '\n';
    const heading = inHeading && '\n]}'.includes(before) && headingLineAt(record, offset, before === '\n');
    if (heading) {
      for (const { name, text } of heading.parts) add(name ? 'tag' : 'title', text, name);
      offset += heading.length;
      // A table's column names stay in the gap, as labels.
      if (heading.parts.length) gapStart = offset;
      continue;
    }
    let match!: RegExpExecArray | null;
    const { kind: rule } = GRAMMAR.find(({ sticky }) => (match = matchAt(sticky(), record, offset))) as Rule;
    const { 0: whole, groups: { text = whole, name = '' } = {} } = match as RegExpExecArray;
    if (rule === 'verb victim' || rule === 'verb cross') verb = rule.slice(5) as Token['kind'];
    else if (rule !== 'skip') {
      const kind = rule === 'square' ? (verb ?? rule) : /^setup$/i.test(name) ? 'setup' : rule;
      const squares = /^(step|square|cross)/.test(rule) ? (whole.toLowerCase().match(/[a-z]\d+/g) ?? []) : [];
      add(kind, text, name, squares);
      inHeading &&= /^(tag|comment|number)/.test(kind);
      gapStart += whole.length;
    }
    offset += whole.length;
  }
  exposeMistypedTurn(tokens);
  return tokens;
}

/** A numbered line is no title if the next number continues its count: it is a turn in which no square was readable. */
function exposeMistypedTurn(tokens: Token[]): void {
  let next = parseInt(tokens.find(({ kind }) => kind === 'number')?.text ?? '');
  for (const title of tokens.filter(({ kind }) => kind === 'title').reverse()) {
    const [opening = '', number] = TITLE_NUMBER.exec(title.text) ?? [];
    if (Number(number) !== next - 1) continue;
    next--;
    title.kind = 'unreadable';
    title.text = title.text.slice(opening.length);
    title.offset += opening.length;
  }
}
