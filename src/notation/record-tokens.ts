import { escaper } from './escapes.js';
import { MAX_RECORD_ACTIONS, MAX_VARIATION_DEPTH } from './record-limits.js';
import { quote } from './siga-error.js';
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
    | 'number'
    | 'glyph'
    | 'tag'
    | 'title'
    | 'comment'
    | 'open'
    | 'close';
  offset: number;
  /** A tag's value or a comment's inside, still escaped; otherwise all of the token. */
  text: string;
  /** A tag's name. */
  name: string;
  /** The squares of an action, in lower case. */
  squares: string[];
}

const SQUARE = '[a-z]\\d\\d?';
const CROSS = '[x×✕✖⨯:]';
const QUOTE = '["\'`´″′«»\\u2018-\\u201f]';
const TAG_NAME = '(?:[\\p{L}\\d_-]|\\\\.)+';
// A value stops short of the next tag, so that a lost quotation mark swallows nothing.
const TAG_VALUE = `(?:\\\\[^]|(?!\\[\\s*${TAG_NAME}[\\s:=]*${QUOTE})[^\\\\])*?`;
const HTML = '<(?:/?(?:[a-z]+|h\\d)(?:\\s[^<>]*|/)?|!--[^<>]*)>';
const WORD_END = '(?![\\p{L}\\d])';
const PASS = `pas(?:s|ses|uj[eą])?${WORD_END}`;
const COLOUR = 'black|white|czarn[ey]|bia[łl][ey]|cz|bl|wh|[bwc]';
const FILLER =
  `${COLOUR}|to|and|from|on|at|then|with|the|own|turn|(?:a )?stones?|(?:move|play|place|put|step)s?|goes` +
  '|na|ze?|do|i|oraz|potem|pol[eau]|pól|pion\\p{L}*|ruch|kolejka|stawia(?:ją)?|idzie';
const VARIATION = `\\s*(?:[{[]|\\d+ ?[.:…](?!\\d)|(?:\\d+\\s*)?(?:${CROSS}\\s*)?${SQUARE}|${PASS})`;

function pattern(source: string, flags: string = 'y'): RegExp {
  return new RegExp(source, `iu${flags}`);
}

/** Tried in order. A `verb` gives its kind to the next lone square. */
const GRAMMAR = (
  [
    ['skip', `[^\\S\\n]+|\\n|${HTML}`],
    ['step', `${SQUARE}(?:[^\\S\\n]*(?:${DASH}|to|na|do)[^\\S\\n]*)?${SQUARE}(?:${CROSS}${SQUARE})*`],
    ['square', SQUARE],
    ['cross', `${CROSS}\\s*${SQUARE}`],
    ['number', '\\d+(?: ?[.:)…°º]+)?'],
    ['pass', PASS],
    ['glyph', '[!?]{1,2}'],
    ['comment', '\\{(?<text>[^\\\\}]*(?:\\\\[^][^\\\\}]*)*)\\}'],
    ['tag', `\\[\\s*(?<name>${TAG_NAME})[\\s:=]*${QUOTE}(?<text>${TAG_VALUE})${QUOTE}\\s*\\]`],
    ['tag', '\\[\\s*(?<name>size|rules|position|setup|result|reason)\\b[:=]?(?<text>[^[\\]]*)\\]'],
    ['open', `\\((?=${VARIATION})`],
    ['close', '\\)'],
    ['comment', '\\((?<text>[^()]*(?:\\([^()]*\\)[^()]*)*)\\)'],
    ['comment', `\\[%[^[\\]]*\\]|\\[(?!${VARIATION})(?<text>[^[\\]"]*)\\]`],
    ['verb victim', `(?:(?:tak|captur)(?:es?|ing)|z?bi(?:j[eaą]|jają|jąc|cie))${WORD_END}:?`],
    ['verb cross', `(?:removes?|zdejmuj[eą]|zdjęcie|usuwa(?:ją)?)${WORD_END}:?`],
    ['skip', `(?:${FILLER})${WORD_END}\\.?(?: ?:)?|${DASH}|${QUOTE}|[\\p{Cf},.;:…*•·|/#=_&+]`],
  ] as const
).map(([kind, source]) => [kind, pattern(source)] as const);

const LINE = pattern('[^\\n{[]*');
const HTML_TAGS = pattern(HTML, 'g');
/** A line with a square, a remark, or only actions that name no square of any board. */
const NOT_A_TITLE = pattern(
  `(?:^|\\P{L})x?[a-i]\\d|^\\(|^\\P{L}*(?:(?:${COLOUR})\\P{L}+)?(?:(?:${PASS}\\P{L}*)+$|[j-wyz]\\d\\b)`,
  '',
);

export const escapeComment = escaper('\\}|^\\s|\\s$|\\[(?=%marks)');
export const escapeTagName = escaper('[^\\p{L}\\d_-]');
export const escapeTagValue = escaper(`["\\n]|${QUOTE}(?=\\s*\\])|\\[(?![\\p{L}\\d ]*\\])`);

/** Splits a record, with its markup stripped, into tokens. `refuse` is told of the first thing that is none, or that passes a limit. */
export function tokenise(record: string, refuse: (offset: number, cause: string) => never): Token[] {
  const tokens: Token[] = [];
  let verb: Token['kind'] | undefined;
  let inHeader = true;
  let atLineStart = true;
  let offset = 0;
  let actions = 0;
  let depth = 0;
  const matchHere = (sticky: RegExp): RegExpExecArray | null => {
    sticky.lastIndex = offset;
    return sticky.exec(record);
  };

  while (offset < record.length) {
    if (inHeader && atLineStart) {
      const [line] = matchHere(LINE) as RegExpExecArray;
      const text = line.replace(HTML_TAGS, '').trim();
      if (/\p{L}|\d[-./]\d/u.test(text) && !NOT_A_TITLE.test(text)) {
        tokens.push({ kind: 'title', offset, text, name: '', squares: [] });
        offset += line.length;
        continue;
      }
    }
    let match!: RegExpExecArray | null;
    const [rule] =
      GRAMMAR.find(([, sticky]) => (match = matchHere(sticky))) ??
      refuse(offset, whyUnreadable(record.slice(offset, offset + 50)));
    const { 0: whole, groups: { text = whole, name = '' } = {} } = match as RegExpExecArray;
    if (rule === 'verb victim' || rule === 'verb cross') verb = rule.slice(5) as Token['kind'];
    else if (rule !== 'skip') {
      const kind = rule === 'square' ? (verb ?? rule) : /^setup$/i.test(name) ? 'setup' : rule;
      const squares = /^(step|square|cross)/.test(rule) ? (whole.toLowerCase().match(/[a-z]\d+/g) ?? []) : [];
      if (/^(step|square|cross|pass|setup)/.test(kind) && ++actions > MAX_RECORD_ACTIONS)
        refuse(offset, 'A record may hold 100,000 actions at most');
      if (kind === 'open' && ++depth > MAX_VARIATION_DEPTH) refuse(offset, 'Variations may be 100 deep at most');
      if (kind === 'close' && --depth < 0) refuse(offset, 'This ) closes nothing');
      tokens.push({ kind, offset, text, name, squares });
      inHeader &&= /^(tag|comment|number)/.test(kind);
      verb = undefined;
    }
    atLineStart = whole === '\n';
    offset += whole.length;
  }
  return tokens;
}

function whyUnreadable(rest: string): string {
  if (rest[0] === '[') return 'Write a tag as [Name "value"]';
  if ('{('.includes(rest[0])) return `This ${rest[0]} is never closed`;
  return `Cannot read ${quote(rest.split(/\s/)[0])}. Write actions as a4, b2-c2, xc2 or pass, and remarks in {braces}`;
}
