import { branchesOff, commentOf, inRecordOrder, nextOf, pathTo, playerAt, shownNode } from '../game/game-node.js';
import type { Game } from '../game/game.js';
import { shownTry, undoTarget } from '../game/navigation.js';
import { openerOf } from '../game/puzzle.js';
import type { Outcome, Player, State } from '../game/state.js';
import { makeAction } from '../notation/actions.js';
import type { Mark } from '../notation/marks.js';
import { makeCells } from '../notation/positions.js';
import type { RuleSet } from '../rules/rule-set.js';
import type { Size } from '../rules/squares.js';
import { type ActionFacts, factsAt, factsOf } from './action-facts.js';
import type { Failure } from './failure.js';
import { type ListedMove, listMoves } from './move-list.js';

/** One board as plain data. It has a `game`, or else the `problem` that keeps its position from being played. */
export interface Snapshot {
  size: Size;
  rules: RuleSet;
  /** The letter (`b`, `w` or `.`) of each square, from a1 on. */
  cells: string;
  position: string;
  marks: Mark[];
  game?: GameSnapshot;
  problem?: Failure;
}

/** What the player who acts next has to do. */
type Duty = 'place-two' | 'place-one' | 'move' | 'capture' | 'chain' | 'chain-optional' | 'remove' | 'pass';

export interface GameSnapshot {
  state: State;
  duty: Duty;
  choices: ActionFacts[];
  /** The action that led here. */
  last?: ActionFacts;
  /** Who acts first in the record. */
  opener: Player;
  /** How many stones each player has captured on the way here. */
  taken: Record<Player, number>;
  /** By their names in lower case. */
  tags: Partial<Record<string, string>>;
  comment: string;
  hasComments: boolean;
  /** Whether an undo leads anywhere, by the side that the computer plays. */
  canUndo: Record<Player | 'none', boolean>;
  canRedo: boolean;
  /** Where the game stands: at the end of its main line, earlier on it, or off it. */
  place: 'end' | 'earlier' | 'aside';
  /** How the main line ends. */
  end: { ply: number; player: Player; outcome: Outcome | null };
  /** Whether the line that is shown leaves the main line, and whether for a try. */
  showsBranch: boolean;
  showsTry: boolean;
  /** Whether the position itself is a try. */
  isTry: boolean;
  moves: ListedMove[];
  /** The `index` of the present entry of `moves`. */
  present: number;
}

export function snapshotOf(game: Game): Snapshot {
  const { tree, node } = game;
  return {
    size: tree.size,
    rules: tree.rules,
    cells: makeCells(tree.boardAt(node).position()),
    position: node.position,
    marks: shownNode(node).marks ?? [],
    game: describeGame(game),
  };
}

function describeGame(game: Game): GameSnapshot {
  const { tree, node, state, end } = game;
  const shown = shownNode(node);
  const choices = (state.outcome ? [] : tree.boardAt(node).legalActions()).map((action) =>
    factsOf(node, makeAction(action, tree.size), tree.victimsOf(node, action)),
  );
  const path = pathTo(node);
  const taken = { black: 0, white: 0 };
  for (const { kind, parent, victims } of path) {
    if (kind === 'setup') taken.black = taken.white = 0;
    else if (parent) taken[playerAt(parent)] += victims.length;
  }
  const nodes = inRecordOrder(tree.root);
  const present = nodes.findIndex((entry) => entry.node === shown);
  return {
    state,
    duty: dutyOf(state, tree.rules, choices),
    choices,
    last: factsAt(shown),
    opener: openerOf(game),
    taken,
    tags: Object.fromEntries(tree.tags.map(([name, value]) => [name.toLowerCase(), value])),
    comment: commentOf(shown),
    hasComments: nodes.some((entry) => entry.node.comment ?? entry.node.lead),
    canUndo: { none: !!undoTarget(game), black: !!undoTarget(game, 'black'), white: !!undoTarget(game, 'white') },
    canRedo: !!nextOf(node),
    place: node === end ? 'end' : path.some(branchesOff) ? 'aside' : 'earlier',
    end: { ply: end.ply, player: playerAt(end), outcome: end.outcome },
    showsBranch: game.line().some(branchesOff),
    showsTry: !!shownTry(game),
    isTry: !!node.tried,
    moves: listMoves(nodes, present),
    present,
  };
}

function dutyOf({ phase, legal, stones }: State, rules: RuleSet, choices: ActionFacts[]): Duty {
  if (phase === 'place') return (stones.black + stones.white) % 2 ? 'place-one' : 'place-two';
  if (phase === 'chain') return legal.includes('pass') ? 'chain-optional' : 'chain';
  if (phase === 'remove') return 'remove';
  if (legal[0] === 'pass') return 'pass';
  return rules.capture === 'compulsory' && choices[0]?.captured.length ? 'capture' : 'move';
}
