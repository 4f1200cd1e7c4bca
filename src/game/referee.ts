import { type WrittenAction, makeAction } from '../notation/actions.js';
import { PLAYERS } from '../notation/positions.js';
import type { SigaError } from '../notation/siga-error.js';
import { makeSquare, parseSquare } from '../notation/squares.js';
import { type Action, PASS, PASS_ACTION, PLACE, REMOVE, STEP, squareAction, stepAction } from '../rules/actions.js';
import type { Board } from '../rules/board.js';
import { CHAINING, EMPTY, PLACING, REMOVING, opponentOf } from '../rules/position.js';
import { NO_SQUARE, type Square, centreOf, neighboursOf } from '../rules/squares.js';
import { type RefusalKey, refusal } from './refusals.js';

/** The legal action that `written` names. Otherwise throws, saying why in a player's words. */
export function judge(board: Board, { kind, squares: names }: WrittenAction): Action {
  const squares = names.map((name) => parseSquare(name, board.size));
  if (squares.includes(NO_SQUARE))
    throw refusal('illegal-action', 'off-board', { square: names[squares.indexOf(NO_SQUARE)] });
  const [first, second] = squares;
  if (kind === PLACE && board.phase === REMOVING) kind = REMOVE;
  const action = kind === PASS ? PASS_ACTION : kind === STEP ? stepAction(first, second) : squareAction(kind, first);
  if (board.legalActions().includes(action)) return action;

  if (board.phase === PLACING) {
    throw refuse(
      board,
      kind !== PLACE ? 'must-place' : first === centreOf(board.size) ? 'centre-closed' : 'occupied',
      first,
    );
  }
  if (board.phase === REMOVING) {
    throw refuse(board, kind === REMOVE && board.cellAt(first) === board.side ? 'frees-nothing' : 'must-remove', first);
  }
  if (kind !== STEP) throw refuse(board, kind === PLACE ? 'must-step' : kind === REMOVE ? 'no-removal' : 'no-pass');
  throw whyNoStep(board, first, second);
}

/** Why the stone on `from` may not step to `to`, or may not step at all when there is no `to`. */
export function whyNoStep(board: Board, from: Square, to?: Square): SigaError {
  const legal = board.legalActions();
  const { chainStone } = board.position();
  const neighbours = neighboursOf(from, board.size);
  if (legal[0] === PASS_ACTION) return refuse(board, 'must-pass');
  const captureDue = legal.includes(PASS_ACTION) ? 'capture-or-end' : 'must-capture';
  // Whoever reaches for the other side's stone in a chain thinks that the turn is over.
  if (board.phase === CHAINING && board.cellAt(from) === opponentOf(board.side)) return refuse(board, captureDue);
  if (board.cellAt(from) !== board.side) return refuse(board, 'no-stone', from);
  if (to !== undefined && !neighbours.includes(to)) return refuse(board, 'one-square');
  if (to !== undefined && board.cellAt(to) !== EMPTY) return refuse(board, 'occupied', to);
  if (chainStone !== NO_SQUARE && from !== chainStone) return refuse(board, 'same-stone', chainStone);
  if (neighbours.every((square) => board.cellAt(square) !== EMPTY)) return refuse(board, 'hemmed-in', from);
  return refuse(board, captureDue);
}

function refuse(board: Board, key: RefusalKey, square: Square = 0): SigaError {
  return refusal('illegal-action', key, {
    player: PLAYERS[board.side],
    opponent: PLAYERS[opponentOf(board.side)],
    square: makeSquare(square, board.size),
    actions: board
      .legalActions()
      .map((action) => makeAction(action, board.size))
      .sort()
      .join(', '),
  });
}
