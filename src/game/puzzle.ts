import { makeAction } from '../notation/actions.js';
import { parsePosition } from '../notation/positions.js';
import { opponentOf } from '../rules/position.js';
import { type GameNode, commentOf, lineFrom, mainLine, pathTo, playerAt } from './game-node.js';
import type { Game } from './game.js';
import type { Player } from './state.js';

/** What a puzzle makes of an attempt. */
export type PuzzleResult = 'correct' | 'wrong' | 'solved';

/** @internal */
export interface Verdict {
  /** The attempt itself. The game may stand elsewhere, if another order of actions reaches the same position. */
  node: GameNode;
  /** Left out for an action of the other side's. */
  result?: PuzzleResult;
  /** The author's comment on a mistake that the puzzle foresaw. */
  remark?: string;
}

/** Who makes the record's first action: in a puzzle, the reader. */
export function openerOf(game: Game): Player {
  let node = game.tree.root;
  while (node.children[0]?.kind === 'setup') [node] = node.children;
  return playerAt(node);
}

/** Whether the reader chooses the action that leads to `node`. */
function isReaders(game: Game, node: GameNode): boolean {
  return node.kind === 'action' && playerAt(node.parent as GameNode) === openerOf(game);
}

/** The main line from its last node on the way to `node`, that node included. */
function restOfSolution({ tree }: Game, node: GameNode): GameNode[] {
  const path = pathTo(node);
  const solution = mainLine(tree.root);
  return solution.slice(solution.findLastIndex((step, ply) => step === path[ply]));
}

/** Where the solution stands once the turn that `rest` opens with is over. */
function endOfTurn(rest: GameNode[]): GameNode {
  const [start] = rest;
  return rest.find(
    (node, index) => node.turn !== start.turn || playerAt(node) !== playerAt(start) || !rest[index + 1]?.action,
  ) as GameNode;
}

/** The actions by which the player at `from` reaches the position of `goal` within the turn, if there are any. */
function routeTo(game: Game, from: GameNode, goal: GameNode, seen: Set<string> = new Set()): string[] | undefined {
  const { tree } = game;
  if (from.position === goal.position) return [];
  if (seen.has(from.position) || from.outcome || from.turn !== goal.parent?.turn) return undefined;
  seen.add(from.position);
  const board = tree.boardAt(from);
  const enemy = opponentOf(board.side);
  const tookTooMuch = parsePosition(goal.position).cells.some(
    (cell, square) => cell === enemy && board.cellAt(square) !== enemy,
  );
  if (tookTooMuch || playerAt(from) !== playerAt(goal.parent)) return undefined;
  for (const action of board.legalActions().map((legal) => makeAction(legal, tree.size))) {
    const route = routeTo(game, tree.successor(from, action), goal, seen);
    if (route) return [action, ...route];
  }
  return undefined;
}

/** Where the next attempt starts: before the last action if that is a mistake to be `retried`. */
export function attemptedFrom({ node }: Game, retried: boolean): GameNode {
  return (retried && node.parent) || node;
}

/** Plays `action` and judges it against the main line. The record itself is never changed. */
export function attempt(game: Game, from: GameNode, action: string): Verdict {
  const node = game.tree.successor(from, action);
  const rest = restOfSolution(game, from);
  const goal = endOfTurn(rest);
  game.show(node.position === goal.position && rest.length > 1 ? goal : node);
  if (!rest.includes(game.node) && !routeTo(game, node, goal)) {
    return { node, result: 'wrong', remark: lineFrom(node).map(commentOf).find(Boolean) };
  }
  if (!isReaders(game, node)) return { node };
  return {
    node,
    result: restOfSolution(game, game.node)
      .slice(1)
      .some((step) => isReaders(game, step))
      ? 'correct'
      : 'solved',
  };
}

/** The solution from `from` to the end of the turn. */
export function solutionFrom(game: Game, from: GameNode): string[] {
  const rest = restOfSolution(game, from);
  const goal = endOfTurn(rest);
  if (rest[0] !== from) return routeTo(game, from, goal) ?? [];
  return rest.slice(1, rest.indexOf(goal) + 1).map((node) => node.action);
}

/** The main line's next node, if the board plays it rather than the reader. */
export function nextReply(game: Game): GameNode | undefined {
  const [here, next] = restOfSolution(game, game.node);
  return here === game.node && next && !isReaders(game, next) ? next : undefined;
}
