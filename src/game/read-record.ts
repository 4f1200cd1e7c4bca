import { parseAction } from '../notation/actions.js';
import { emptyArrangement } from '../notation/positions.js';
import { parseRules } from '../notation/rule-sets.js';
import { parseSize } from '../notation/squares.js';
import type { GameOptions } from './game.js';
import { GameTree } from './game-tree.js';

export function readRecord(text: string, defaults: GameOptions): GameTree {
  const size = parseSize(/\[Size "(.*?)"/.exec(text)?.[1] ?? defaults.size ?? 5);
  const tree = new GameTree(emptyArrangement(size), parseRules(/\[Rules "(.*?)"/.exec(text)?.[1] ?? defaults.rules ?? ''));
  (text.replace(/\[.*?\]|\d+\./g, '').match(/\S+/g) ?? []).reduce((node, word) => tree.addAction(node, parseAction(word)), tree.root);
  return tree;
}
