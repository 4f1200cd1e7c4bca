// What a record says beside its actions: comments, marks and how a line ends.
import { unescapeText } from '../notation/escapes.js';
import { parseMarks } from '../notation/marks.js';
import { MAX_MARKS, TOO_MANY_MARKS } from '../notation/record-limits.js';
import { RecordFault, blaming } from '../notation/record-structure.js';
import type { Token } from '../notation/record-tokens.js';
import { BLACK } from '../notation/record-words.js';
import { quote } from '../notation/siga-error.js';
import { normalise } from '../notation/spelling.js';
import type { Size } from '../rules/squares.js';
import type { GameNode, Notes } from './game-node.js';
import type { GameTree } from './game-tree.js';

export function readComment(token: Token, size: Size, notes: Notes, field: 'comment' | 'lead' = 'comment'): void {
  const words = token.text
    .replace(/ ?\[%marks\b([^\]]*)(\]?)/gi, (found, text: string, bracket: string, index: number) => {
      const place = { offset: token.offset + index + 1 + found.indexOf('[') };
      if (!bracket) throw new RecordFault(place, 'This [ is never closed');
      for (const mark of blaming(place, () => parseMarks(text, size)))
        if ((notes.marks ??= []).push(mark) > MAX_MARKS) throw new RecordFault(place, TOO_MANY_MARKS);
      return '';
    })
    .replace(/ ?\[%(try|wrong)\b([^[\]]*)\]/gi, (_, name: string, text: string) => {
      if (/try/i.test(name)) (notes as GameNode).tried = true;
      else notes.wrong = unescapeText(text.trim()) || undefined;
      return '';
    })
    .trim();
  if (words) notes[field] = (notes[field] ? `${notes[field]} ` : '') + unescapeText(words);
}

/** Ends the line at `node` as a `Result` or "White resigns" says, unless play has ended it already. */
export function readEnding(tree: GameTree, node: GameNode, token: Token, onTime?: boolean): GameNode {
  const opponent = BLACK().test(token.name) ? 'white' : 'black';
  const result = token.kind === 'resignation' ? opponent : normalise(token.text).trim();
  if (/^[*?]?$/.test(result)) return node;
  const winner = result === 'black' || result === 'white' ? result : null;
  // Three dashes are what is left of ½-½ when its halves are lost in decoding.
  if (!winner && !/^(draw|½-½|1\/2-1\/2|---)$/.test(result))
    throw new RecordFault(token, `The Result must be black, white or draw, not ${quote(token.text)}`);
  const loss = onTime ? 'timeout' : 'resignation';
  if (!node.outcome) return tree.addEnding(node, { winner, reason: winner ? loss : 'agreement' });
  if (node.outcome.winner !== winner)
    throw new RecordFault(token, `The game's result is ${node.outcome.winner ?? 'draw'}, not ${result}`);
  return node;
}

/** Checks a `Reason` against how the game ends. */
export function readReason(token: Token, size: Size, end: GameNode): void {
  const stated = normalise(token.text).trim();
  if (stated === end.outcome?.reason || /^[*?]?$/.test(stated)) return;
  if (/^(captured-all|repetition|stall|resignation|agreement)$/.test(stated))
    throw new RecordFault(token, `The actions and the Result do not end the game by ${stated}`);
  // A reason in the author's own words can be neither checked nor shown in a state.
  readComment(token, size, end);
}
