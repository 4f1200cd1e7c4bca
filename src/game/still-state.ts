import { PHASES, PLAYERS, makePosition } from '../notation/positions.js';
import { makeRules } from '../notation/rule-sets.js';
import { makeSquare } from '../notation/squares.js';
import { type Arrangement, CHAINING, EMPTY, MOVING, PLACING, REMOVING, type Side } from '../rules/position.js';
import type { RuleSet } from '../rules/rule-set.js';
import { NO_SQUARE, type Square } from '../rules/squares.js';
import type { State } from './state.js';

/**
 * The state of a game that starts from `start`, or null if none can. A diagram has a state but never plays, and the
 * engine would add a third to all that it loads. A test holds this to the engine's answer.
 */
export function stillState(start: Arrangement, rules: RuleSet): State | null {
  const { size, cells, phase, chainStone } = start;
  const centre = cells.length >> 1;
  const nameOf = (square: Square): string => makeSquare(square, size);
  const holding = (cell: number): Square[] => [...cells.keys()].filter((square) => cells[square] === cell);
  const beside = (square: Square, among: Square[]): Square[] =>
    among.filter((other) => Math.hypot((other % size) - (square % size), ~~(other / size) - ~~(square / size)) === 1);
  const [black, white] = [holding(0).length, holding(1).length];
  const total = black + white;

  // A game won by capture stands as the loser's move, and a removal is due to the side that is blocked.
  const mover =
    phase === REMOVING || (phase === MOVING && !holding(1 - start.side).length) ? 1 - start.side : start.side;
  const [own, others, empty] = [mover, 1 - mover, EMPTY].map(holding);
  const steps = own.flatMap((from) => beside(from, empty).map((to) => [from, to]));
  const captures = steps.filter(
    ([from, to]) =>
      (chainStone === NO_SQUARE || from === chainStone) &&
      beside(to, others).some(
        (victim) => beside(victim, own).includes(2 * victim - to) && (victim !== centre || rules.centre === 'open'),
      ),
  );
  const isOver = phase === MOVING && !own.length;
  const isBlocked = phase !== PLACING && own.length > 0 && !steps.length;
  const mustRemove = isBlocked && rules.blocked === 'remove';

  const isPossible = [
    empty.includes(centre) &&
      empty.length > 1 &&
      mover === (total >> 1) % 2 &&
      black - white === [0, 1, 2, 1][total % 4],
    total,
    captures.length && rules.chain !== 'none' && (rules.chain === 'any') === (chainStone === NO_SQUARE),
    mustRemove,
  ][phase];
  if (!isPossible || Math.max(black, white) > centre) return null;

  const mustCapture = phase === CHAINING || (rules.capture === 'compulsory' && captures.length);
  const legal =
    phase === PLACING
      ? empty.filter((square) => square !== centre).map(nameOf)
      : mustRemove
        ? others.filter((square) => beside(square, own).length).map((square) => `x${nameOf(square)}`)
        : (mustCapture ? captures : steps).map((step) => step.map(nameOf).join('-'));
  if (isBlocked ? !mustRemove : phase === CHAINING && rules.chain === 'same-optional') legal.push('pass');
  const due: Arrangement = {
    ...start,
    side: (mustRemove ? 1 - mover : mover) as Side,
    phase: mustRemove ? REMOVING : phase,
  };
  return {
    size,
    rules: makeRules(rules),
    position: makePosition(due),
    phase: isOver ? 'over' : PHASES[due.phase],
    player: PLAYERS[due.side],
    turn: 1,
    ply: 0,
    legal: legal.sort(),
    stones: { black, white },
    outcome: isOver ? { winner: PLAYERS[1 - mover], reason: 'captured-all' } : null,
  };
}
