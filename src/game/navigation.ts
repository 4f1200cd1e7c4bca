import { type GameNode, branchesOff, nextOf, playerAt, shownNode } from './game-node.js';
import type { Game } from './game.js';
import type { Player } from './state.js';

/** Shows `node`, or the ending that follows it: a reader sees the two as one. */
export function showWithEnding(game: Game, node: GameNode): void {
  const [next] = node.children;
  game.show(next?.kind === 'ending' ? next : node);
}

/** Goes to `ply` on the line that is shown. A ply past either end of the line is that end. */
export function goNear(game: Game, ply: number): void {
  game.goTo(Math.max(0, Math.min(ply, (game.line().pop() as GameNode).ply)));
}

/** Where an undo leads, if anywhere: one action back, or against the `computer` to the user's last decision. */
export function undoTarget(game: Game, computer?: Player): GameNode | undefined {
  const { node } = game;
  for (let at = node.parent; at; at = at.parent) if (isUsersDecision(game, at, computer)) return at;
  return node.kind === 'ending' ? shownNode(node) : undefined;
}

/** Where a redo leads, if anywhere: one action on, or against the `computer` to the user's next decision. */
export function redoTarget(game: Game, computer?: Player): GameNode | undefined {
  for (let at = nextOf(game.node); at; at = nextOf(at))
    if (!nextOf(at) || isUsersDecision(game, at, computer)) return at;
  return undefined;
}

/** A forced pass is no decision. */
function isUsersDecision({ tree }: Game, node: GameNode, computer?: Player): boolean {
  return !computer || (playerAt(node) !== computer && tree.stateAt(node).legal[0] !== 'pass');
}

/** Leaves a variation or a try for the place where it left the main line. Both stay in the tree. */
export function returnToMainLine(game: Game): void {
  const fork = game.line().find(branchesOff)?.parent;
  if (!fork) return;
  const node = game.node.ply > fork.ply ? fork : game.node;
  game.showLineOf(node);
  if (node === fork) showWithEnding(game, fork);
}

/** The first node of the try that is shown, if one is. */
export function shownTry(game: Game): GameNode | undefined {
  return game.line().find(({ tried }) => tried);
}
