import { type GameNode, inRecordOrder, lineFrom, markTried } from './game-node.js';
import { Game } from './game.js';

/** All of a game as plain data. Saves hold it, so every later release must go on reading it. */
export interface Checkpoint {
  record: string;
  /** Where the game stands: which child to take at each node of the record's tree. */
  path: number[];
  /** The same for the rest of the line that is shown, if it leaves the first children. */
  onward?: number[];
  /** Actions beyond `path` that the record does not hold, such as an attempt at a puzzle. */
  loose?: string[];
  /** Read but not written: the first node of each try, by its place in the record's order. The start is 0. */
  tries?: number[];
  /** Read but not written: the ply from which the main line is a try. */
  triedFrom?: number;
}

export function fromCheckpoint({ record, path, onward = [], loose = [], tries = [], triedFrom }: Checkpoint): Game {
  const game = Game.fromRecord(record);
  const { tree } = game;
  const nodes = inRecordOrder(tree.root);
  const firstTried = [...tries.map((index) => nodes[index]?.node), triedFrom && lineFrom(tree.root)[triedFrom]];
  for (const node of firstTried) if (node && node.parent) markTried(node);
  const follow = (indices: number[]): GameNode =>
    indices.reduce((node, index) => node.children[index] ?? node, tree.root);
  game.show(follow([...path, ...onward]));
  game.show(loose.reduce((node, action) => tree.successor(node, action), follow(path)));
  return game;
}
