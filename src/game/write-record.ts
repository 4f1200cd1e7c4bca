import { makeRules } from '../notation/rule-sets.js';
import { lineFrom, longForm } from './game-node.js';
import type { GameTree } from './game-tree.js';

export function writeRecord(tree: GameTree): string {
  return `[Size "${tree.size}"]\n[Rules "${makeRules(tree.rules)}"]\n\n${lineFrom(tree.root).slice(1).map(longForm).join(' ')}\n`;
}
