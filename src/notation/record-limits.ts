// Every limit of the reader. A record may reach each of them, and is refused beyond.
import { type SigaError, type TextLocation, phrased } from './siga-error.js';

const MEGABYTE = 1024 * 1024;
const START = { line: 1, column: 1 };

/** The length of one game's text in UTF-8, with its tags, comments and escapes. */
export const MAX_RECORD_BYTES = 2 * MEGABYTE;
/** The length of a file of many games. */
export const MAX_FILE_BYTES = 8 * MEGABYTE;
/**
 * Actions and `Setup`s, over the main line and all variations. Endings are not counted, nor are victims that are
 * joined to their step, as the writer joins them. A victim that stands apart (`b2-c2 xd2`) counts as one.
 */
export const MAX_RECORD_ACTIONS = 100_000;
/** Variations inside one another. The main line has depth 0, and a node's later children are one deeper. */
export const MAX_VARIATION_DEPTH = 100;
/** Rings, arrows and labels on one position: in a `marks` attribute, or in all the comments on one action. */
export const MAX_MARKS = 1000;

export function pastLimit(english: string, limit: number | string, location?: TextLocation): SigaError {
  return phrased('bad-record', 'past-limit', english, { limit: limit.toLocaleString('en') }, location);
}

export function tooManyMarks(location?: TextLocation): SigaError {
  return phrased(
    'bad-marks',
    'past-limit',
    'A position may have {limit} marks at most',
    { limit: MAX_MARKS.toLocaleString('en') },
    location,
  );
}

export function assertRecordFits(bytes: number): void {
  if (bytes > MAX_RECORD_BYTES) throw pastLimit('A record may be {limit} at most', '2 MB', START);
}

export function assertFileFits(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw pastLimit('A file of games may be {limit} at most', '8 MB', START);
}
