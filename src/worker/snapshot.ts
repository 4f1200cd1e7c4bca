import {
  type GameNode,
  branchesOff,
  commentOf,
  inRecordOrder,
  nextOf,
  pathTo,
  playerAt,
  shownNode,
} from '../game/game-node.js';
import type { Game } from '../game/game.js';
import { shownTry, undoTarget } from '../game/navigation.js';
import type { Outcome, Player, State } from '../game/state.js';
import { startOfTask, taskIdentity } from '../game/task-identity.js';
import { makeAction } from '../notation/actions.js';
import type { Mark } from '../notation/marks.js';
import { makeCells } from '../notation/positions.js';
import { makeRules } from '../notation/rule-sets.js';
import type { RuleSet } from '../rules/rule-set.js';
import type { Size } from '../rules/squares.js';
import { type ActionFacts, factsAt, factsOf } from './action-facts.js';
import type { Failure } from './failure.js';
import { type Move, listMoves } from './move-list.js';

/** One board as plain data. It has a `game`, or else the `problem` that keeps its position from being played. */
export interface Snapshot {
  size: Size;
  rules: RuleSet;
  rulesText: string;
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
  /** The actions that led here, as far back as one player made them all. */
  lastTurn: ActionFacts[];
  /** The position that the record starts from. */
  start: string;
  /** What the record asks, taken as a puzzle. */
  task: string;
  /** Whether the record does not hold the position, as after a wrong attempt at a puzzle. */
  isLoose: boolean;
  /** Who acts first in the record. */
  opener: Player;
  /** How many stones each player has captured on the way here. */
  taken: Record<Player, number>;
  /** By their names in lower case. */
  tags: Partial<Record<string, string>>;
  comment: string;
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
  moves: Move[];
  /** The id of the move that led here, and of all the moves on the way. */
  present: Move['id'] | null;
  way: Move['id'][];
}

export function snapshotOf(game: Game): Snapshot {
  const { tree, node } = game;
  return {
    size: tree.size,
    rules: tree.rules,
    rulesText: makeRules(tree.rules),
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
  for (const { parent, victims } of path) if (parent) taken[playerAt(parent)] += victims.length;
  const nodes = inRecordOrder(tree.root);
  return {
    state,
    duty: dutyOf(state, tree.rules, choices),
    choices,
    lastTurn: lastTurnAt(shown),
    start: tree.root.position,
    task: taskIdentity(game),
    isLoose: path.some((step) => step.parent?.children.includes(step) === false),
    opener: playerAt(startOfTask(game, true)),
    taken,
    tags: Object.fromEntries(tree.tags.map(([name, value]) => [name.toLowerCase(), value])),
    comment: commentOf(shown),
    canUndo: { none: !!undoTarget(game), black: !!undoTarget(game, 'black'), white: !!undoTarget(game, 'white') },
    canRedo: !!nextOf(node),
    place: node === end ? 'end' : path.some(branchesOff) ? 'aside' : 'earlier',
    end: { ply: end.ply, player: playerAt(end), outcome: end.outcome },
    showsBranch: game.line().some(branchesOff),
    showsTry: !!shownTry(game),
    isTry: !!node.tried,
    ...listMoves(nodes, shown),
  };
}

/** A removal goes with the step that blocked the other side: the same player makes both. */
function lastTurnAt(node: GameNode): ActionFacts[] {
  const actions: ActionFacts[] = [];
  for (
    let facts;
    (facts = factsAt(node)) && facts.player === (actions[0] ?? facts).player;
    node = node.parent as GameNode
  )
    actions.unshift(facts);
  return actions;
}

function dutyOf({ phase, legal, stones }: State, rules: RuleSet, choices: ActionFacts[]): Duty {
  if (phase === 'place') return (stones.black + stones.white) % 2 ? 'place-one' : 'place-two';
  if (phase === 'chain') return legal.includes('pass') ? 'chain-optional' : 'chain';
  if (phase === 'remove') return 'remove';
  if (legal[0] === 'pass') return 'pass';
  return rules.capture === 'compulsory' && choices[0]?.captured.length ? 'capture' : 'move';
}
