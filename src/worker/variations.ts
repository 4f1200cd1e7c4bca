import { type GameNode, pathTo } from '../game/game-node.js';
import type { Game } from '../game/game.js';
import { parseAction } from '../notation/actions.js';
import { type Table, gameOf } from './table.js';

/** Where `action` leads from `parent`: the child that the tree has for it, or else a new node that is not yet a child. */
export function successor({ tree }: Game, parent: GameNode, action: string): GameNode {
  const node = tree.addAction(parent, parseAction(action));
  parent.children.pop();
  return parent.children.find((child) => child.action === node.action) ?? node;
}

/** Makes `node` a child of its parent, and says whether it was not one before. */
export function attach(node: GameNode): boolean {
  const siblings = (node.parent as GameNode).children;
  const isNew = !siblings.includes(node);
  if (isNew) siblings.push(node);
  return isNew;
}

/** Shows `node`, or the resignation or agreement that follows it: a reader sees the two as one. */
export function showWithEnding(game: Game, node: GameNode): void {
  game.show(node.children[0]?.kind === 'ending' ? node.children[0] : node);
}

/** Makes the way to where the game stands its main line. */
export function promote({ node }: Game): void {
  for (const step of pathTo(node)) {
    const { parent } = step;
    if (parent && parent.children[0] !== step)
      parent.children = [step, ...parent.children.filter((child) => child !== step)];
  }
}

/** The first node of the shown line that is not on the record's own main line. */
export function firstStray(table: Table): GameNode | undefined {
  return gameOf(table)
    .line()
    .find((node) => table.tried.has(node) || (node.parent && node.parent.children[0] !== node));
}

export function findNode({ tree }: Game, id: number): GameNode {
  const nodes = [tree.root];
  for (const node of nodes) {
    if (node.id === id) return node;
    nodes.push(...node.children);
  }
  // A click may name an entry that a quicker call has just replaced.
  return tree.root;
}
