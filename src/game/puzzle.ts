import { parsePosition } from '../notation/positions.js';
import { opponentOf } from '../rules/position.js';
import { type GameNode, lineFrom, pathTo, playerAt } from './game-node.js';
import type { Game } from './game.js';
import type { Player, PuzzleResult } from './state.js';

/** @internal */
export interface Verdict {
  /** The attempt itself. The game may stand elsewhere, if another order of actions reaches the same position. */
  node: GameNode;
  /** Left out for an action of the other side's. */
  result?: PuzzleResult;
}

/** A long chain on a large board has too many orders to try them all. */
const MAX_ROUTE_POSITIONS = 5000;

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

/** How a solution may go on from `node`: by its own line, or by an action of the reader's that the author praised. */
export function solutionsAfter(game: Game, node: GameNode): GameNode[] {
  return node.children.filter(
    (child, index) => !child.tried && (!index || (isReaders(game, child) && /^!+$/.test(child.glyph ?? ''))),
  );
}

/** Whether the player who acts at `start` is still at the same turn at `node`. */
function isSameTurn(start: GameNode, node: GameNode): boolean {
  return node.turn === start.turn && playerAt(node) === playerAt(start);
}

/** Every place where a solution ends the turn that `from` is in, the main line's first. */
function endsOfTurn(game: Game, from: GameNode): GameNode[] {
  let start = from;
  while (start.action && isSameTurn(from, start.parent as GameNode)) start = start.parent as GameNode;
  const endsAfter = (node: GameNode): GameNode[] => {
    const next = isSameTurn(from, node) ? solutionsAfter(game, node).filter(({ action }) => action) : [];
    return next.length ? next.flatMap(endsAfter) : [node];
  };
  return endsAfter(start).filter((end) => end !== start);
}

/**
 * The actions that lead from `node` to the position of `end` within the turn of `from`, if any do.
 * With no `end`, those that win the game.
 */
function routeTo({ tree }: Game, from: GameNode, node: GameNode, end?: GameNode): string[] | undefined {
  const enemy = opponentOf(tree.boardAt(from).side);
  const spared = end ? parsePosition(end.position).cells : [];
  const seen = new Set<string>();
  const search = (at: GameNode): string[] | undefined => {
    const board = tree.boardAt(at);
    if (end ? at.position === end.position : at.outcome?.winner === playerAt(from)) return [];
    if (at.outcome || !isSameTurn(from, at) || seen.has(at.position) || seen.size > MAX_ROUTE_POSITIONS) return;
    if (spared.some((cell, square) => cell === enemy && board.cellAt(square) !== enemy)) return;
    seen.add(at.position);
    for (const action of tree.stateAt(at).legal) {
      const route = search(tree.successor(at, action));
      if (route) return [action, ...route];
    }
    return undefined;
  };
  return search(node);
}

/**
 * How the turn of `from` is rightly finished from `node`: as a solution has it, in another order, or by a win at once.
 */
function restOfTurn(game: Game, from: GameNode, node: GameNode): string[] | undefined {
  const ends = endsOfTurn(game, from);
  if (!ends.length) return undefined;
  const written = ends.map(pathTo).find((path) => path.includes(node));
  if (written) return written.slice(written.indexOf(node) + 1).map(({ action }) => action);
  for (const end of [...ends, undefined]) {
    const route = routeTo(game, from, node, end);
    if (route) return route;
  }
  return undefined;
}

/** Where a solution goes on after a turn that ended at `node`. Another order of its actions joins the written one. */
function endAt(ends: GameNode[], node: GameNode): GameNode | undefined {
  const goesOn = ends.includes(node) && node.children.some(({ tried }) => !tried);
  return goesOn ? node : ends.find(({ position }) => position === node.position);
}

/** Where the next attempt starts: at the `ply` of a mistake that is on the board, or else where the game stands. */
export function attemptedFrom({ node }: Game, ply?: number): GameNode {
  return ply === undefined ? node : pathTo(node)[ply];
}

/** Plays `action` and judges it against the solutions. The record itself is never changed. */
export function attempt(game: Game, from: GameNode, action: string): Verdict {
  const node = game.tree.successor(from, action);
  const ends = endsOfTurn(game, from);
  const end = endAt(ends, node);
  game.showLineOf(end ?? node);
  if (!restOfTurn(game, from, node)) return { node, result: 'wrong' };
  if (!isReaders(game, node)) return { node };
  const isDue = (step: GameNode): boolean => step !== end && !step.tried && isReaders(game, step);
  return { node, result: (end ? !lineFrom(end).some(isDue) : node.outcome) ? 'solved' : 'correct' };
}

/** The solution from `from` to the end of the turn. */
export function solutionFrom(game: Game, from: GameNode): string[] {
  return restOfTurn(game, from, from) ?? [];
}

/** The solution from `from` to its end, or to a jump. */
export function wholeSolutionFrom(game: Game, from: GameNode): GameNode[] {
  let node = from;
  const line = solutionFrom(game, from).map((action) => (node = game.tree.successor(node, action)));
  const end = endAt(endsOfTurn(game, from), node);
  for (let next = end?.children[0]; next?.action && !next.tried; next = next.children[0]) line.push(next);
  return line;
}

/** The solution's next node, if the board plays it rather than the reader. */
export function nextReply(game: Game): GameNode | undefined {
  const [next] = solutionsAfter(game, game.node);
  return next && !isReaders(game, next) ? next : undefined;
}
