import { PLAYERS } from '../notation/positions.js';
import { Board } from '../rules/board.js';
import {
  type Arrangement,
  BLACK,
  CHAINING,
  EMPTY,
  MOVING,
  PLACING,
  type Position,
  REMOVING,
  type Side,
  WHITE,
  countStones,
  opponentOf,
  placerAfter,
} from '../rules/position.js';
import type { RuleSet } from '../rules/rule-set.js';
import { NO_SQUARE, centreOf, stonesPerSide } from '../rules/squares.js';
import { makeSquare } from '../notation/squares.js';
import { type RefusalKey, refusal } from './refusals.js';

/** Checks that `arrangement` is possible under `rules`, and settles what is due in it. */
export function toPlayable(arrangement: Arrangement, rules: RuleSet): Position {
  const { size, cells, side, phase, chainStone } = arrangement;
  const owned = stonesPerSide(size);
  const refuse = (key: RefusalKey, player: Side = side): never => {
    throw refusal('bad-position', key, {
      player: PLAYERS[player],
      opponent: PLAYERS[opponentOf(player)],
      count: owned,
      square: makeSquare(chainStone, size),
    });
  };
  const counts = [countStones(arrangement, BLACK), countStones(arrangement, WHITE)];
  const total = counts[BLACK] + counts[WHITE];
  if (Math.max(...counts) > owned) refuse('too-many-stones', counts[BLACK] > owned ? BLACK : WHITE);

  if (phase === PLACING) {
    if (cells[centreOf(size)] !== EMPTY) refuse('centre-closed');
    if (total === 2 * owned) refuse('must-step', rules.first === 'black' ? BLACK : WHITE);
    const blackDue = 2 * (total >> 2) + Math.min(total % 4, 2);
    if (counts[BLACK] !== blackDue || side !== placerAfter(total)) refuse('placing-counts');
  } else if (!total) refuse('no-stones');

  if (phase === CHAINING) {
    if (rules.chain === 'none' || (rules.chain === 'any') !== (chainStone === NO_SQUARE)) refuse('no-such-phase');
    if (chainStone !== NO_SQUARE && cells[chainStone] !== side) refuse('no-stone');
  }
  if (phase === REMOVING && rules.blocked === 'pass') refuse('no-such-phase');

  const board = new Board(size, rules, 0);
  // A game won by capture stands as the loser's move, whoever was named.
  const won = phase === MOVING && !counts[opponentOf(side)];
  board.load(won ? { ...arrangement, side: opponentOf(side) } : arrangement);
  if (phase === CHAINING && (board.phase !== phase || board.side !== side)) refuse('no-capture');
  if (phase === REMOVING && board.phase !== phase) refuse('not-blocked');
  return board.position();
}
