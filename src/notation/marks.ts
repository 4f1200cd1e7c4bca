import { NO_SQUARE, type Size } from '../rules/squares.js';
import { escaper, unescapeText } from './escapes.js';
import { MAX_MARKS, tooManyMarks } from './record-limits.js';
import { locate, phrased, quote } from './siga-error.js';
import { DASH, normalise } from './spelling.js';
import { parseSquare } from './squares.js';

/** A ring on `square`; with `to`, an arrow from it; with `label`, that text on it. */
export interface Mark {
  square: string;
  to?: string;
  label?: string;
}

const MARK = new RegExp(`\\w\\d (?:${DASH}|\ufffd) \\w\\d\\b|[^\\s,;=]+(?:=\\S+?(?=[,;]?(?:\\s|$))|=)?`, 'gu');
const escapeLabel = escaper('[\\s\\]}]|^>|[,;]$');

/** Reads rings, arrows and labels: `c3 b2-c2 d4=A`. */
export function parseMarks(text: string, size: Size): Mark[] {
  return [...text.matchAll(MARK)].map(({ 0: word, index }, earlier) => {
    if (earlier === MAX_MARKS) throw tooManyMarks(locate(text, index));
    const [, shape, label] = /^(.*?)(?:=(?!>)(.*))?$/.exec(word) as RegExpExecArray;
    const [, square, to] = /^([a-z]\d)(?: ?-? ?([a-z]\d))?$/.exec(normalise(shape)) ?? [];
    const refuse = (key: 'not-a-mark' | 'off-board', cause: string): never => {
      const values = { text: quote(word), square: to && parseSquare(square, size) !== NO_SQUARE ? to : square };
      throw phrased('bad-marks', key, `The mark {text} ${cause}`, values, locate(text, index));
    };
    if (!square || square === to || label === '' || (to && label))
      refuse('not-a-mark', 'is not a ring (c3), an arrow (b2-c2) or a label (d4=A)');
    if ([square, to ?? square].some((name) => parseSquare(name, size) === NO_SQUARE))
      refuse('off-board', `is off the ${size}×${size} board`);
    return to ? { square, to } : label ? { square, label: unescapeText(label) } : { square };
  });
}

/** The marks that a board of this size can hold. */
export function marksWithin(marks: Mark[], size: Size): Mark[] {
  return marks.filter(({ square, to = square }) => [square, to].every((name) => parseSquare(name, size) !== NO_SQUARE));
}

export function makeMarks(marks: readonly Mark[]): string {
  return marks
    .map(({ square, to, label }) => (to ? `${square}-${to}` : label ? `${square}=${escapeLabel(label)}` : square))
    .join(' ');
}
