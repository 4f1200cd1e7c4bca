// Where a printed game breaks the rules: the position from which its author went on.
import { parsePosition } from '../notation/positions.js';
import type { Span } from '../notation/record/tokens.js';
import { SigaError } from '../notation/siga-error.js';
import { parseSquare } from '../notation/squares.js';
import {
  type Arrangement,
  CHAINING,
  type Cell,
  EMPTY,
  MOVING,
  PLACING,
  type Side,
  opponentOf,
} from '../rules/position.js';
import { NO_SQUARE } from '../rules/squares.js';
import type { GameNode } from './game-node.js';
import type { GameTree } from './game-tree.js';
import type { CheckedLine } from './read-line.js';

/**
 * If the refused action is legal once the turn is handed over, that position goes before it. Otherwise the action is
 * made as it is printed, and the position after it takes its place.
 */
export function positionAsPrinted(tree: GameTree, line: CheckedLine): ({ position: string } & Span) | undefined {
  const { refused, replayed, start } = line;
  const node = replayed.at(-1)?.node ?? start;
  const before = parsePosition(node.position);
  const names = refused?.victims ?? refused?.squares ?? [];
  const squares = names.map((name) => parseSquare(name, tree.size));
  if (!refused || !names.length || squares.includes(NO_SQUARE) || before.phase === PLACING || node.outcome)
    return undefined;

  const settled = (arrangement: Arrangement): GameNode | undefined => legal(() => tree.setupAfter(node, arrangement));
  const toMove = (side: Side, cells: readonly Cell[]): Arrangement => ({
    ...before,
    cells,
    side,
    phase: MOVING,
    chainStone: NO_SQUARE,
  });
  const isStep = refused.kind === 'step';
  const [from, to] = squares;
  if (isStep && before.cells[from] === opponentOf(before.side)) {
    const handedOver = settled(toMove(opponentOf(before.side), before.cells));
    return handedOver && { position: handedOver.position, start: refused.start, end: refused.start };
  }

  // A victim that stands apart belongs to the step before.
  const mover = isStep || !node.parent ? before.side : parsePosition(node.parent.position).side;
  const victims = squares.slice(isStep ? 2 : 0);
  const cells = before.cells.map((cell, square) => (victims.includes(square) ? EMPTY : cell));
  if (isStep && (cells[from] !== mover || cells[to] !== EMPTY)) return undefined;
  if (victims.some((square) => before.cells[square] === mover) || refused.kind === 'square') return undefined;
  if (isStep) [cells[from], cells[to]] = [EMPTY, mover];
  const chainStone = tree.rules.chain === 'any' || !isStep ? before.chainStone : to;
  const after =
    (victims.length && settled({ ...before, cells, side: mover, phase: CHAINING, chainStone })) ||
    settled(toMove(opponentOf(mover), cells));
  return after && { position: after.position, start: refused.start, end: refused.end };
}

function legal(make: () => GameNode): GameNode | undefined {
  try {
    return make();
  } catch (error) {
    if (error instanceof SigaError) return undefined;
    throw error;
  }
}
