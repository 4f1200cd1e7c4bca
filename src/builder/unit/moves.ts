// A chapter's moves are a record. Every change to them is made by the engine's `Game`, and written by its writer.
import { withStart } from '../../game/corrections.js';
import { type GameNode, pathTo } from '../../game/game-node.js';
import { Game } from '../../game/game.js';
import { makeMarks } from '../../notation/marks.js';
import { succeeds } from './problem.js';
import type { Chapter, Start } from './unit.js';

/** A place in a tree, as the index of the child to take at each node. Unlike a node, it outlasts a new reading. */
export type Path = readonly number[];

/**
 * The chapter's game, standing at `path` or as near as it leads. Its start must be playable, and its moves
 * must fit.
 */
export function gameOf({ position, rules, marks, record }: Chapter, path: Path = []): Game {
  const game = record ? Game.fromRecord(record) : new Game({ position, rules });
  game.show(game.tree.root);
  game.annotate({ marks });
  game.show(nodeAt(game, path));
  return game;
}

export function nodeAt({ tree }: Game, path: Path): GameNode {
  let node = tree.root;
  for (const index of path) {
    if (!node.children[index]) break;
    node = node.children[index];
  }
  return node;
}

export function pathOf(node: GameNode): Path {
  return pathTo(node).flatMap((step) => step.parent?.children.indexOf(step) ?? []);
}

/** What a chapter keeps of a game. It takes the marks off the game's start, since a diagram has them too. */
export function movesOf(game: Game): Pick<Chapter, 'record' | 'marks'> {
  const { node } = game;
  const { root, tags } = game.tree;
  const marks = makeMarks(root.marks ?? []);
  game.show(root);
  game.annotate({ marks: '' });
  game.show(node);
  return { marks, record: root.children.length || root.comment || root.wrong || tags.length ? game.toRecord() : '' };
}

/** Every key that is typed asks several things of the same record, so the last one is kept as it was read. */
let lastRead: { record: string; game: Game } | undefined;

function read(record: string): Pick<Game, 'tree' | 'actions'> {
  if (lastRead?.record !== record) lastRead = { record, game: Game.fromRecord(record) };
  return lastRead.game;
}

export function hasMoves({ record }: Chapter): boolean {
  return !!record && read(record).actions.length > 0;
}

export function startOfRecord(record: string): Pick<Start, 'position' | 'rules'> {
  const { tree } = read(record);
  const { position, rules } = tree.stateAt(tree.root);
  return { position, rules };
}

export function isPlayable({ position, rules }: Start): boolean {
  return succeeds(() => new Game({ position, rules }));
}

/** Whether the chapter's moves begin at its start. */
export function fits(chapter: Chapter): boolean {
  if (!chapter.record) return true;
  if (!isPlayable(chapter)) return false;
  const { state } = new Game(chapter);
  const { position, rules } = startOfRecord(chapter.record);
  return state.position === position && state.rules === rules;
}

/**
 * The moves that are legal from the chapter's start, and those that are not. Undefined if the start is not
 * playable.
 */
export function refitted(chapter: Chapter): { record: string; dropped: GameNode[] } | undefined {
  if (!chapter.record || !isPlayable(chapter)) return undefined;
  const { game, dropped } = withStart(Game.fromRecord(chapter.record), chapter);
  return { record: movesOf(game).record, dropped };
}

/** The moves go along to a new start if all of them can. Otherwise they wait, since the next tap may mend the start. */
export function startingFrom(chapter: Chapter, start: Partial<Start>): Chapter {
  const moved = { ...chapter, ...start };
  const refit = refitted(moved);
  return refit && !refit.dropped.length ? { ...moved, record: refit.record } : moved;
}
