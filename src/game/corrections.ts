import { parseAction } from '../notation/actions.js';
import { marksWithin } from '../notation/marks.js';
import { parsePosition } from '../notation/positions.js';
import { makeRules } from '../notation/rule-sets.js';
import { SigaError } from '../notation/siga-error.js';
import { GameCore } from './game-core.js';
import { type GameNode, type Notes, inRecordOrder } from './game-node.js';
import type { GameTree } from './game-tree.js';
import type { Game } from './game.js';
import { writeWithinLimits } from './record-room.js';
import type { GameOptions } from './state.js';

/** A corrected copy of a game. The game that it was made from is unchanged. */
export interface Correction {
  /** Stands at the corrected action, or at the start. */
  game: Game;
  /** The old game's nodes that are no longer legal, with all that followed them, in a record's order. */
  dropped: GameNode[];
}

/** Puts another action in the place of the one that led to `node`, and keeps the later ones that are still legal. */
export function withAction(game: Game, node: GameNode, action: string): Correction {
  const { tree } = game;
  if (!node.parent) throw new SigaError('bad-argument', 'No action leads to the start');
  const start = { rules: makeRules(tree.rules), position: tree.root.position };
  return copy(tree, start, node, tree.successor(node.parent, action).action);
}

/** Starts the game from elsewhere, or under other rules, and keeps the lines that are still legal. */
export function withStart({ tree }: Game, start: GameOptions): Correction {
  return copy(tree, start, tree.root, '');
}

function copy(old: GameTree, start: GameOptions, corrected: GameNode, action: string): Correction {
  const { tree } = new GameCore(start);
  tree.tags = old.tags;
  const copies = new Map([[old.root, Object.assign(tree.root, notesOn(tree, old.root))]]);
  const dropped: GameNode[] = [];
  for (const { node } of inRecordOrder(old.root).slice(1)) {
    const parent = copies.get(node.parent as GameNode);
    const grown = parent && regrow(tree, parent, node === corrected ? { ...node, kind: 'action', action } : node);
    if (grown) copies.set(node, Object.assign(tree.add(grown), notesOn(tree, node), { tried: node.tried }));
    else dropped.push(node);
  }
  writeWithinLimits(tree);
  const game = GameCore.fromTree(tree);
  game.show(copies.get(corrected) as GameNode);
  return { game, dropped };
}

function regrow(tree: GameTree, parent: GameNode, { kind, action, position, outcome }: GameNode): GameNode | undefined {
  try {
    if (kind === 'setup') return tree.setupAfter(parent, parsePosition(position));
    return kind === 'ending' && outcome
      ? tree.endingAfter(parent, outcome)
      : tree.actionAfter(parent, parseAction(action));
  } catch (error) {
    if (error instanceof SigaError) return undefined;
    throw error;
  }
}

/** A smaller board loses the marks that it cannot hold. */
function notesOn({ size }: GameTree, { comment, lead, glyph, marks, wrong, commands }: GameNode): Notes {
  return { comment, lead, glyph, wrong, commands, marks: marks && marksWithin(marks, size) };
}
