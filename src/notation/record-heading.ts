// The lines before a record's first action, which people write as they please.
import {
  COLOUR,
  COLOUR_NAME,
  BLACK_NAME,
  CROSS,
  FILLER,
  HTML,
  PASS,
  REMOVES,
  SQUARE,
  TURN,
  WORD_END,
  WORD_START,
  matchAt,
  pattern,
} from './record-words.js';
import { DASH } from './spelling.js';

/** The tags that tell of a whole game and may hold any text. */
const TEXT_TAGS = 'title|event|site|date|round|black|white';
/** The names of the tags that only a heading has. */
export const HEADING_TAG = pattern(`^(?:size|rules|position|${TEXT_TAGS})$`);

/** One line of a heading, or the part of a line that comes before the first turn. */
export interface HeadingLine {
  /** How much of the record it takes up. */
  length: number;
  /** What it gives in the form `Size: 7`. */
  tags: { name: string; text: string }[];
  /** Its other words, or ''. */
  title: string;
}

const LINE = pattern('[^\\n{[]*', 'y');
const HTML_TAGS = pattern(HTML, 'g');
/** Turn 1, or any turn that opens with a step or a removal: stones placed under a later number may have lost a turn. */
const FIRST_TURN = pattern(
  `\\b(?:1 ?[.:)…]+\\s*(?:(?:${COLOUR})\\W+)?${SQUARE}|\\d+ ?[.:)…]+\\s*(?:${CROSS}|${SQUARE} ?(?:${DASH}) ?)${SQUARE})`,
);
const TURN_ONE_AGAIN = pattern('[^\\n]*\\n\\s*1[.:)]', 'y');
const PROSE = pattern(`${WORD_START}(?!(?:${FILLER}|${REMOVES}|${PASS})${WORD_END})(\\p{L}+)`);
const DATE = /\d[-./]\d/;

/** Greek, Cyrillic and full-width letters, some of which look Latin. */
export const LOOK_ALIKE = '[\\u0370-\\u04ff\\uff21-\\uff5a]';
/** `al`, `A 1`, `1a` or a look-alike's `а1`. */
const MISTYPED_SQUARE = `(?:(?:[a-i]|${LOOK_ALIKE}) ?\\p{N}|[a-i]l|\\d[a-i])`;
const OPENING = `^\\P{L}*?(?:(?:${COLOUR}|${TURN})\\P{L}+?){0,2}`;
/** A square, a remark, a label for the first stones, or only actions that name no square of any board. */
const NOT_A_TITLE = pattern(
  `${WORD_START}x?[a-i]\\d|^\\(|^(?:${BLACK_NAME})\\W*$|^\\P{L}*(?:(?:${COLOUR})\\P{L}+)?(?:(?:${PASS}\\P{L}*)+$|(?:[j-wyz]|${LOOK_ALIKE})\\d\\b)` +
    `|${OPENING}${MISTYPED_SQUARE}(?:[^\\p{L}\\d]+(?:and |i )?${MISTYPED_SQUARE})+[^\\p{L}\\d]*$`,
);
const CELL_EDGE = '[ "*]*[\\t;,|][ "*]*';
const COLUMN_NAMES = pattern(
  `(?:(?:^|[\\t;,|])[ "*]*(?:${COLOUR_NAME})|^\\W*(?:${TURN}|no|nr)\\.?)${CELL_EDGE}(?:${COLOUR_NAME})\\W*$`,
);

/** A colon, the edge of a cell, or only a space where the value is all that follows. */
const LEADS_TO = '(?:[ *_"]*[-–:=\\t;,|][\\s*_"“„\ufffd]*| (?=\\S+$))';
const RULE_OPTION = '\\w+ ?= ?[\\w-]+';
const POSITION = pattern(`^\\P{L}*position${LEADS_TO}([^/]*/.*)`);
/** Labels that count wherever they stand, if their value is of the right form. */
const SETTINGS = Object.entries({
  Size: pattern(
    `\\b(?:(?:board |game )?size|rozmiar|(?:board|plansza)(?=\\W+\\d ?[x×]))${LEADS_TO}(\\d+ ?[x×\ufffd] ?\\d+|\\d\\b)`,
  ),
  Rules: pattern(
    `\\b(?:rules|rule ?set|zasady)${LEADS_TO}((?:siga\\b|seega\\b|${RULE_OPTION})(?:[ ,;]+${RULE_OPTION})*)`,
  ),
  Result: pattern('\\bresult[*_]*:[\\s*_]*(black|white|draw)\\W*$'),
  Position: POSITION,
});
const TEXT_LABEL = pattern(`\\b(${TEXT_TAGS})[ *_]*[:\\t][*_]*`);

/** Reads on from `offset`, unless what stands there belongs to the game. */
export function headingLineAt(record: string, offset: number, opensLine: boolean): HeadingLine | undefined {
  const [line] = matchAt(LINE, record, offset) as RegExpExecArray;
  // A minifier joins a title to the first turn.
  const firstTurn = FIRST_TURN.exec(line);
  const length = firstTurn?.index ?? line.length;
  const text = line.slice(0, length).replace(HTML_TAGS, '').trim();
  const hasWords = DATE.test(text) || (opensLine && !firstTurn ? /[\p{L}\ufffd]/u.test(text) : !!firstOddWord(text));
  if (!hasWords || (NOT_A_TITLE.test(text) && !POSITION.test(text))) return;
  // A title that only speaks of a first turn is no place to start the game.
  if (firstTurn && matchAt(TURN_ONE_AGAIN, record, offset)) return;
  return { length, ...(COLUMN_NAMES.test(text) ? { tags: [], title: '' } : takeTags(text)) };
}

/** The first word that means nothing in a record. */
export function firstOddWord(text: string): string | undefined {
  return PROSE.exec(text)?.[1];
}

function takeTags(line: string): Omit<HeadingLine, 'length'> {
  const tags: HeadingLine['tags'] = [];
  for (const [name, setting] of SETTINGS) {
    line = line.replace(setting, (found, text: string, index: number) => {
      // In "Class size: 9" the word is no label.
      if (/^\p{L} \p{Ll}$/u.test(line.slice(Math.max(index - 2, 0), index + 1)) && !tags.length) return found;
      tags.push({ name, text });
      return '';
    });
  }
  const [before, ...labelled] = line.split(TEXT_LABEL);
  // Nor is it in "Black and White: a first look".
  if (tags.length || labelled.length > 2 || (labelled[1] && !/\p{L}/u.test(before))) {
    line = before;
    for (let at = 0; at < labelled.length; at += 2) {
      const name = labelled[at][0].toUpperCase() + labelled[at].slice(1).toLowerCase();
      tags.push({ name, text: trimDividers(labelled[at + 1]) });
    }
  }
  return { tags, title: !tags.length ? line : /\p{L}/u.test(line) ? trimDividers(line) : '' };
}

function trimDividers(text: string): string {
  return /[^\s,;|](?:.*[^\s,;|])?/s.exec(text)?.[0] ?? '';
}
