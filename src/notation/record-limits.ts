// Every limit of the reader. A record may reach each of them, and is refused beyond.
import { SigaError } from './siga-error.js';

/** The length of the whole text in UTF-8, with its tags, comments and escapes. */
export const MAX_RECORD_BYTES = 2 * 1024 * 1024;
/**
 * Actions and `Setup`s, over the main line and all variations. Endings are not counted, nor are victims that are
 * joined to their step, as the writer joins them. A victim that stands apart (`b2-c2 xd2`) counts as one.
 */
export const MAX_RECORD_ACTIONS = 100_000;
/** Variations inside one another. The main line has depth 0, and a node's second or later child is one deeper than it. */
export const MAX_VARIATION_DEPTH = 100;
/** Rings, arrows and labels on one position: in a `marks` attribute, or in all the comments on one action. */
export const MAX_MARKS = 1000;

export const TOO_MANY_MARKS = 'A position may have 1,000 marks at most';

export function assertRecordFits(bytes: number): void {
  if (bytes > MAX_RECORD_BYTES)
    throw new SigaError('bad-record', 'A record may be 2 MB at most', { line: 1, column: 1 });
}
