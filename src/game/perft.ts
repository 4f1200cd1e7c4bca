import { parsePosition } from '../notation/positions.js';
import { parseRules } from '../notation/rule-sets.js';
import { SigaError, quote } from '../notation/siga-error.js';
import { Board, MAX_ACTIONS } from '../rules/board.js';
import { toPlayable } from './playable.js';

const MAX_DEPTH = 1000;

/** Counts the sequences of `depth` actions from `position`, ignoring repetition and the limit on quiet steps. */
export function perft(position: string, depth: number, rules: string = 'siga'): number {
  if (!Number.isInteger(depth) || depth < 0 || depth > MAX_DEPTH) {
    throw new SigaError('bad-argument', `The depth must be a whole number from 0 to ${MAX_DEPTH}, not ${quote(depth)}`);
  }
  const ruleSet = parseRules(rules);
  const start = toPlayable(parsePosition(position), ruleSet);
  const board = new Board(start.size, ruleSet, depth);
  board.load(start);
  return depth ? countSequences(board, new Uint16Array(MAX_ACTIONS * depth), 0, depth) : 1;
}

function countSequences(board: Board, actions: Uint16Array, start: number, depth: number): number {
  const end = board.generate(actions, start);
  if (depth === 1) return end - start;
  let count = 0;
  for (let index = start; index < end; index++) {
    board.make(actions[index]);
    count += depth === 2 ? board.countActions() : countSequences(board, actions, end, depth - 1);
    board.unmake();
  }
  return count;
}
