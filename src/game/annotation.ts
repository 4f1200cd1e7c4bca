import { parseMarks } from '../notation/marks.js';
import { SigaError, quote } from '../notation/siga-error.js';
import type { Size } from '../rules/squares.js';
import type { GameNode, Notes } from './game-node.js';

/** What an author writes on the present position. What is left out stays as it is, and '' clears. */
export interface Annotation {
  comment?: string;
  /** Rings, arrows and labels: `c3 b2-c2 d4=A`. */
  marks?: string;
  /** A verdict on the last action. */
  glyph?: '' | '!' | '?' | '!!' | '??' | '!?' | '?!';
  /** In a puzzle, the answer to any wrong action from here that has no variation. */
  wrong?: string;
}

/** @internal The notes that an annotation would replace on `node`. */
export function readAnnotation({ comment, marks, glyph, wrong }: Annotation, node: GameNode, size: Size): Notes {
  if (glyph && !(node.action && /^[!?]{1,2}$/.test(glyph)))
    throw new SigaError('bad-argument', `A glyph is !, ?, !!, ??, !? or ?! after an action, not ${quote(glyph)} here`);
  const notes: Notes = {};
  if (marks !== undefined) notes.marks = String(marks).trim() ? parseMarks(String(marks), size) : undefined;
  if (comment !== undefined) notes.comment = String(comment).trim() || undefined;
  if (wrong !== undefined) notes.wrong = String(wrong).trim() || undefined;
  if (glyph !== undefined) notes.glyph = glyph || undefined;
  return notes;
}
