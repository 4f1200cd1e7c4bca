// A plain search, apart from the computer's, to check what puzzles and reasons claim.
import { parsePosition } from '../../src/notation/positions.ts';
import { Board } from '../../src/rules/board.ts';

const SEARCH_DEPTH = 100;

export function boardAt({ size, rules }, { position }) {
  const board = new Board(size, rules, SEARCH_DEPTH);
  board.load(parsePosition(position));
  return board;
}

/** Gives what `look` finds after an action, with the spells that are then left. */
export function after(board, action, spells, look) {
  const { side } = board;
  board.make(action);
  const found = look(board.side === side ? spells : spells - 1);
  board.unmake();
  return found;
}

/** Whether the goal is reached against every defence. */
export function isForced(board, goal, spells) {
  const actions = spells ? board.legalActions() : [];
  if (!actions.length) return goal.isMet(board);
  const succeeds = (action) => after(board, action, spells, (left) => isForced(board, goal, left));
  return board.side === goal.side ? actions.some(succeeds) : actions.every(succeeds);
}
