import type { Mark } from '../../notation/marks.js';
import { PLAYERS, emptyArrangement, makePosition, parsePosition } from '../../notation/positions.js';
import { parseSquare } from '../../notation/squares.js';
import { type Arrangement, CHAINING, type Cell, EMPTY, MOVING, type Side } from '../../rules/position.js';
import type { RuleSet } from '../../rules/rule-set.js';
import { NO_SQUARE } from '../../rules/squares.js';

export const TOOLS = ['black', 'white', 'erase', 'ring', 'arrow', 'label'] as const;
export type Tool = (typeof TOOLS)[number];

const LABELS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/**
 * A position as its author has it, which the engine may read otherwise: a blocked player's move is a removal. Its
 * `chainStone` is the last stone that was put down, for rules that tie a chain to one.
 */
export type Draft = { -readonly [Field in keyof Arrangement]: Arrangement[Field] } & { cells: Cell[]; marks: Mark[] };

export function draftOf(position: string, marks: Mark[]): Draft {
  const arrangement = parsePosition(position);
  const { cells, phase, chainStone } = arrangement;
  // On an empty board an author is about to set up stones freely, not to place them in turn.
  const freePhase = hasNoStones(arrangement) ? MOVING : phase;
  return { ...arrangement, cells: [...cells], phase: freePhase, chainStone: Math.max(0, chainStone), marks };
}

/** An empty board is always the start of a game. */
export function positionOf(draft: Draft, rules: RuleSet): string {
  const chainStone = draft.phase === CHAINING && rules.chain.startsWith('same') ? draft.chainStone : NO_SQUARE;
  return makePosition(hasNoStones(draft) ? emptyArrangement(draft.size) : { ...draft, chainStone });
}

export function hasNoStones({ cells }: { cells: readonly Cell[] }): boolean {
  return cells.every((cell) => cell === EMPTY);
}

/** A second use takes a stone or a mark away again. An arrow starts at `from`. */
export function applyTool(draft: Draft, tool: Tool, square: string, from: string): void {
  const { cells, marks } = draft;
  const index = parseSquare(square, draft.size);
  const toggle = (matches: (mark: Mark) => unknown, mark: Mark): void => {
    draft.marks = marks.some(matches) ? marks.filter((other) => !matches(other)) : [...marks, mark];
  };
  if (tool === 'arrow') toggle((mark) => mark.square === from && mark.to === square, { square: from, to: square });
  else if (tool === 'ring') toggle((mark) => mark.square === square && !mark.to && !mark.label, { square });
  else if (tool === 'label') {
    const label = [...LABELS].find((letter) => !marks.some((mark) => mark.label === letter)) ?? '?';
    toggle((mark) => mark.square === square && mark.label, { square, label });
  } else if (tool === 'erase') {
    cells[index] = EMPTY;
    draft.marks = marks.filter((mark) => mark.square !== square && mark.to !== square);
  } else {
    const stone = PLAYERS.indexOf(tool) as Side;
    cells[index] = cells[index] === stone ? EMPTY : stone;
    if (cells[index] === draft.side) draft.chainStone = index;
  }
}
