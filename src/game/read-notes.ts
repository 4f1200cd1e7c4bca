// What a record says beside its actions: comments, their commands, and how a line ends.
import { unescapeText } from '../notation/escapes.js';
import { type Mark, parseMarks } from '../notation/marks.js';
import { MAX_MARKS, tooManyMarks } from '../notation/record-limits.js';
import { Fault, blaming, faultAt } from '../notation/record/fault.js';
import type { Span, Token } from '../notation/record/tokens.js';
import { resultOf } from '../notation/record/words.js';
import { notOneOf } from '../notation/siga-error.js';
import { normalise, plainCharacters } from '../notation/spelling.js';
import type { Size } from '../rules/squares.js';
import type { GameNode, Notes } from './game-node.js';
import type { GameTree } from './game-tree.js';

const NO_CLAIM = /^[*?]?$/;

/** Adds a comment's words to `field`, and does what its commands say. If its marks are wrong, it adds nothing. */
export function readComment(
  comment: Pick<Token, 'text'> & Span,
  size: Size,
  notes: Notes & Pick<GameNode, 'tried'>,
  field: 'comment' | 'lead' = 'comment',
): void {
  let marks = notes.marks ?? [];
  const withoutMarks = comment.text.replace(
    / ?\[%marks\b([^\]]*)(\]?)/gi,
    (found, text: string, bracket: string, index: number) => {
      const place = { start: comment.start + index + 1 + found.indexOf('['), end: comment.end };
      if (!bracket) throw faultAt(place, 'unpaired', 'This {text} is never closed', { text: '[' });
      marks = marks.concat(blaming(place, () => parseMarks(text, size)));
      if (marks.length > MAX_MARKS) throw new Fault(place, tooManyMarks());
      return '';
    },
  );
  const words = withoutMarks
    .replace(/ ?\[%((\w+)([^[\]]*))\]/g, (_, command: string, name: string, text: string) => {
      const drawn = /^c[sa]l$/i.test(name) ? colouredMarks(text, size) : [];
      if (drawn.length && marks.length + drawn.length <= MAX_MARKS) marks = marks.concat(drawn);
      else if (/^try$/i.test(command)) notes.tried = true;
      else if (/^wrong$/i.test(name)) notes.wrong = unescapeText(text.trim()) || undefined;
      else (notes.commands ??= []).push(unescapeText(command));
      return '';
    })
    .trim();
  if (marks.length) notes.marks = marks;
  if (words) notes[field] = (notes[field] ? `${notes[field]} ` : '') + unescapeText(words);
}

/** PGN's `Ga5,Rb2b3`, less the colours. None if they are not marks on this board: the command is then only kept. */
function colouredMarks(text: string, size: Size): Mark[] {
  try {
    return parseMarks(text.replace(/\b[A-Z](?=[a-i]\d)/g, ''), size);
  } catch {
    return [];
  }
}

/** The loose ending that a `Result` or "White resigns" adds to `node`, or `node` if it adds none. */
export function endingAfter(tree: GameTree, node: GameNode, token: Token, isOnTime?: boolean): GameNode {
  const text = plainCharacters(token.text).trim();
  if (NO_CLAIM.test(text)) return node;
  const result = resultOf(text);
  if (!result) throw new Fault(token, notOneOf('bad-record', 'The Result must be', text, ['black', 'white', 'draw']));
  const winner = result === 'draw' ? null : result;
  const loss = isOnTime || token.isOnTime || /time$/i.test(text) ? 'timeout' : 'resignation';
  if (!node.outcome) return tree.endingAfter(node, { winner, reason: winner ? loss : 'agreement' });
  if (node.outcome.winner !== winner)
    throw faultAt(token, 'other-ending', `The game's result is ${node.outcome.winner ?? 'draw'}, not {text}`, {
      text: result,
    });
  return node;
}

/** Checks a `Reason` against how the game ends. */
export function readReason(tag: Token, end: GameNode): void {
  const { text } = tag;
  const stated = normalise(text).trim();
  if (stated === end.outcome?.reason || NO_CLAIM.test(stated)) return;
  if (/^(captured-all|repetition|stall|resignation|agreement)$/.test(stated))
    throw faultAt(tag, 'other-ending', 'The actions and the Result do not end the game by {text}', { text: stated });
  // A reason in the author's own words can be neither checked nor shown in a state.
  end.comment = [end.comment, text.trim()].filter(Boolean).join(' ');
}
