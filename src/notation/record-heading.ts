// The lines before a record's first action, which people write as they please.
import {
  BLACK_NAME,
  COLOUR,
  COLOUR_NAME,
  FILLER,
  HTML,
  PASS,
  SQUARE,
  WORD_END,
  WORD_START,
  matchAt,
  pattern,
} from './record-words.js';

/** The tags that tell of a whole game and may hold any text. */
const TEXT_TAGS = 'title|event|site|date|round|black|white';
/** The names of the tags that only a heading has. */
export const HEADING_TAG = pattern(`^(?:size|rules|position|${TEXT_TAGS})$`);

/** One line of a heading, or the part of a line that comes before the first turn. */
export interface HeadingLine {
  /** How much of the record it takes up. */
  length: number;
  /** Its words, with no name, and what it gives in the form `Size: 7`. A table's column names give none. */
  parts: { name: string; text: string }[];
}

const LINE = pattern('[^\\n{[]*', 'y');
const HTML_TAGS = pattern(HTML, 'g');
/** Turn 1, or any turn that opens with a step: stones placed under a later number may have lost a turn. */
const FIRST_TURN = pattern(`\\b(?:1[.:)]\\s*(?:(?:${COLOUR})\\W+)?${SQUARE}|\\d+\\. ?${SQUARE}[-–])`);
const TURN_ONE_AGAIN = pattern('.*\\n\\s*1\\.', 'y');
/** A word that means nothing in a record, or a date. */
const PROSE = pattern(`${WORD_START}(?!(?:${FILLER})${WORD_END})\\p{L}|\\d[-./]\\d`);
/**
 * A square, a remark, or a label for the first stones. Or else a line of passes, or one that opens with false squares:
 * `k4`, a Greek or Cyrillic look-alike, `A 1, A 2` or `al bl`.
 */
const NOT_A_TITLE = pattern(
  `${WORD_START}x?[a-i]\\d|^\\(|^(?:${BLACK_NAME})\\W*$|^\\P{L}*(?:(?:${COLOUR})\\P{L}+)?` +
    `(?:(?:${PASS}\\P{L}*)+$|[j-wyz\\u0370-\\u04ff]\\d\\b|(?:[a-i](?: \\d|l)\\b\\W*(?:and )?){2})`,
);
const COLUMN_NAMES = pattern(`(?:[\\t;|]|(?:${COLOUR_NAME})"?,)[ "*]*(?:${COLOUR_NAME})\\W*$`);

const BEFORE_LABEL = pattern(`(?=\\b(?:size|rules|(?:${TEXT_TAGS})\\W*:))`);
/** A label with a value of the right form: `Rules: the old ones` is only text. */
const LABELLED = pattern(
  '^(size(?=\\W*:\\W*\\d(?!\\d)|\\W+\\d(?:x\\d)?\\W*$)|rules(?=\\W+(?:seega|siga\\W*$|\\w[^=]*=))|' +
    `(?:${TEXT_TAGS})(?=\\W*:))[\\s:=*"“;,|-]+([^\\s:=*"“;,|-](?:.*[^\\s.*"”;,|])?)`,
);

/** Reads on from `offset`, unless what stands there belongs to the game. */
export function headingLineAt(record: string, offset: number, opensLine: boolean): HeadingLine | undefined {
  const [line] = matchAt(LINE(), record, offset) as RegExpExecArray;
  // A minifier joins a title to the first turn. But a title may also just speak of a first turn.
  const firstTurn = FIRST_TURN().exec(line);
  if (firstTurn && matchAt(TURN_ONE_AGAIN(), record, offset)) return;
  const length = firstTurn?.index ?? line.length;
  const text = line.slice(0, length).replace(HTML_TAGS(), '').trim();
  const hasWords = PROSE().test(text) || (opensLine && !firstTurn && /[\p{L}\ufffd]/u.test(text));
  if (!hasWords || NOT_A_TITLE().test(text)) return;
  return { length, parts: COLUMN_NAMES().test(text) ? [] : partsOf(text) };
}

function partsOf(line: string): HeadingLine['parts'] {
  const tags: HeadingLine['parts'] = [];
  let words = '';
  for (const piece of line.split(BEFORE_LABEL())) {
    const [, name, text] = LABELLED().exec(piece) ?? [];
    if (name) tags.push({ name, text });
    else words += piece;
  }
  const hasTitle = PROSE().test(words.replace(/board $/i, ''));
  // "Black and White: a first look" names no player.
  if (!tags.length || (/\p{L}/u.test(words) && tags.length === 1 && !/size|rules/i.test(tags[0].name)))
    return [{ name: '', text: line }];
  return hasTitle ? [{ name: '', text: words.trim() }, ...tags] : tags;
}
