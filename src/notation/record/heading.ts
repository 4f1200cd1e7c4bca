// What stands before a game's first action, which people write as they please.
import { escapeComment } from '../escapes.js';
import { plainCharacters } from '../spelling.js';
import { withoutHtml } from './markup.js';
import { type Token, isPlay, isWord, numberOf } from './tokens.js';
import { RESULT, pattern } from './words.js';

/** A tag that a line gives. With no name, it is the line's free words. */
interface LineTag {
  name: string;
  text: string;
}

const BETWEEN = '[\\s:=*_"“”„;,|-]';
const OPTION = '[a-z]+ ?= ?[a-z-]+';
const ANY_TEXT = `${BETWEEN}*[^\\s:=*_"“”„;,|-].*?`;
/** Each tag's labels, and the values that fit. `Rules: the old ones` is only text. */
const LABELS = [
  ['Size', '(?:board )?size|rozmiar(?: planszy)?', '\\d(?: ?[x×\ufffd] ?\\d)?'],
  ['Size', 'board|plansza', '\\d ?[x×\ufffd] ?\\d|(?<=: ?)[579]'],
  ['Rules', 'rules|variant|zasady|wariant', `(?:seega|siga|${OPTION})(?:[ ,;]+${OPTION})*`],
  ['Position', 'position|pozycja', '[bw\\d.…]+/.*?'],
  ['Result', 'result|wynik', RESULT],
  ['Title', 'title|tytuł'],
  ['Event', 'event'],
  ['Site', 'site'],
  ['Date', 'date|data'],
  ['Round', 'round|runda'],
  ['Black', 'black|czarne'],
  ['White', 'white|białe'],
].map(([name, label, value]) => {
  const rest = value ? `${BETWEEN}+(${value})(?: \\([^()]*\\))?` : `[ *_]*:(?=${ANY_TEXT})${BETWEEN}*(.+?)`;
  return { name, label, line: pattern(`^[^\\p{L}\\d]*(?:${label})${rest}[\\s.*_"”;,|]*$`) };
});
const BEFORE_LABEL = pattern(`(?<![\\p{L}]|board )(?=(?:${LABELS.map(({ label }) => label).join('|')})[ *_]{0,3}:)`);
/** A longer line is never a tag, which spares the patterns above. */
const MAX_TAG_LENGTH = 300;

/** The usual spelling of a tag that is known by its name. */
export function knownName(name: string = ''): string | undefined {
  return LABELS.find((known) => known.name.toLowerCase() === name.toLowerCase())?.name;
}

/** The same for the tags that only a heading has. */
export function headingName(name?: string): string | undefined {
  const known = knownName(name);
  return known === 'Result' ? undefined : known;
}

/** What a line says: its tags, or its words. One that `isJoined` was several until a minifier ran them together. */
export function tagsOfLine(line: string, isJoined: boolean): LineTag[] {
  const text = withoutHtml(line).trim();
  const pieces = text.split(BEFORE_LABEL()).filter((piece) => /\p{L}/u.test(piece));
  const [first, ...others] = pieces.map(tagOf);
  if (first && others.every(Boolean)) return [first, ...others] as LineTag[];
  // "Class size: 9" gives no size, and "Black and White: a first look" names no player.
  const followsTitle =
    isJoined &&
    others.every((tag, index) => tag && /^\p{Lu}/u.test(pieces[index + 1])) &&
    (others.length > 1 || /Size|Rules|Position/.test(others[0]?.name ?? ''));
  if (followsTitle) return [{ name: '', text: pieces[0].trim() }, ...others] as LineTag[];
  return [tagOf(text) ?? { name: '', text }];
}

function tagOf(piece: string): LineTag | undefined {
  for (const { name, line } of piece.length > MAX_TAG_LENGTH ? [] : LABELS) {
    const value = line().exec(/Size|Position/.test(name) ? plainCharacters(piece) : piece)?.[1];
    if (value) return { name, text: value };
  }
  return undefined;
}

/**
 * A game's tokens, with the lines of its heading turned into tags. Its first free line is the `Title`, unless there is
 * one, and the others are comments. A line that may be a mistyped turn is left as it is, to be refused.
 */
export function withHeading(tokens: Token[], text: string): Token[] {
  const rows = rowsOfHeading(tokens);
  const body = tokens.slice(rows.reduce((count, row) => count + row.length, 0));
  const firstNumber = body.find(({ kind }) => kind === 'number');
  let next = firstNumber ? numberOf(firstNumber) : 0;
  let isBeforeNumber = body.slice(0, body.findIndex(isPlay) + 1).includes(firstNumber as Token);

  const read = rows.reverse().map((row, index): Token[] => {
    const number = row[0]?.kind === 'number' ? numberOf(row[0]) : 0;
    const continuesCount = number > 0 && number === next - 1;
    const isNumberAlone = row[0]?.kind === 'number' && !row.some(hasMeaning);
    // With no other number, "Round 3" is a tournament's.
    const isTurn = continuesCount || (isNumberAlone && !isBeforeNumber && (!!firstNumber || !/^r/i.test(row[0].text)));
    if (continuesCount) next--;
    isBeforeNumber ||= isNumberAlone;
    if (isTurn || !(isNumberAlone || row.some(hasMeaning)) || isMistyped(row)) return row;

    const [{ start }, { end }] = [row[0], row[row.length - 1]];
    // The row is followed by its own end, or else by the first turn.
    const parts = tagsOfLine(text.slice(start, (rows[index - 1]?.[0] ?? body[0])?.start ?? text.length), !index);
    if (!parts[0].name && namesColumns(row)) return row.filter(({ kind }) => kind === 'colour');
    return parts.map((part) => ({ kind: 'tag', start, end, ...part }));
  });

  let hasTitle = read.flat().some(({ name }) => knownName(name) === 'Title');
  const heading = read.reverse().flat();
  return heading
    .map((token): Token => {
      if (token.name !== '') return token;
      if (hasTitle) return { ...token, kind: 'comment', text: escapeComment(token.text), isLine: true };
      hasTitle = true;
      return { ...token, name: 'Title', isLine: true };
    })
    .concat(body);
}

/** The heading, cut at each line end, tag and comment, which are rows of their own. The last row may be empty. */
function rowsOfHeading(tokens: Token[]): Token[][] {
  const rows: Token[][] = [[]];
  for (const [index, token] of tokens.entries()) {
    const row = rows[rows.length - 1];
    // "How to pass the time" holds no action.
    if (isPlay(token) && !(token.kind === 'pass' && rowHasWords(tokens, index, row))) {
      row.length = lengthOfTitle(row, tokens.slice(index));
      return rows;
    }
    if (/row|tag|comment/.test(token.kind)) rows.push([token], []);
    else row.push(token);
  }
  return [...rows, []];
}

function rowHasWords(tokens: Token[], index: number, before: Token[]): boolean {
  return before.some(isWord) || (tokens[index + 1]?.kind === 'filler' && tokens[index + 2]?.kind === 'word');
}

/** How much of what precedes the first action in its own row is a title, as a minifier or Vue leaves it there. */
function lengthOfTitle(row: Token[], actions: Token[]): number {
  const lastWord = row.findLastIndex((token) => isWord(token) || /ending|filler/.test(token.kind));
  if (lastWord < 0) return 0;
  const number = row.findLastIndex(({ kind }) => kind === 'number');
  const nextNumber = actions.findIndex(({ kind }) => kind === 'number');
  if (number > lastWord && (nextNumber > 0 || /\D$/.test(row[number].text))) {
    // A title may also just speak of a first turn, above the real one.
    return actions[nextNumber - 1]?.kind === 'row' && actions[nextNumber].text === '1.' ? 0 : number;
  }
  // With no number to show where the game starts, the words must be a title beyond doubt.
  const end = row.findLastIndex(({ kind }) => kind !== 'colour' && kind !== 'cell');
  const isOneRow = !actions.slice(0, actions.findLastIndex(isPlay)).some(({ kind }) => kind === 'row');
  const isTitle =
    isOneRow &&
    nextNumber < 0 &&
    !/^1\b/.test(row[0].text) &&
    row.some(({ kind, text }) => /word|ending/.test(kind) && text.length > 2) &&
    !/^(with|on|at|to|from|and|the|na|do|z|i)$/i.test(row[end].text);
  return isTitle ? end + 1 : 0;
}

function hasMeaning(token: Token): boolean {
  return isWord(token) || token.kind === 'ending' || token.kind === 'filler' || token.kind === 'cell';
}

/** A tag or a comment that went wrong, or nothing but false squares: `al bl`, `1b 5c`, `aq as`. Al is a name. */
function isMistyped(row: Token[]): boolean {
  const words = row.filter(isWord);
  const isFalseSquare = ({ kind, text }: Token): boolean =>
    words.length > 1 ? kind === 'typo' || /^[a-i].$/i.test(text) : kind === 'typo' && text !== 'Al';
  return words.some(({ text }) => /^[[{]/.test(text)) || (words.length > 0 && words.every(isFalseSquare));
}

/** Whether a row heads a table: its colours are labels for the first stones. */
function namesColumns(row: Token[]): boolean {
  const outline = row.map(({ kind, text }) =>
    kind === 'colour' ? 'C' : kind !== 'cell' ? 'w' : text === ',' ? ',' : '|',
  );
  return /C[,|]+C|\|C\|*$/.test(outline.join(''));
}
