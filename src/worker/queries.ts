import { type GameNode, commentOf } from '../game/game-node.js';
import { assertInPlay } from '../game/game-tree.js';
import { Game } from '../game/game.js';
import { attemptedFrom, nextReply, solutionFrom } from '../game/puzzle.js';
import { judge, whyNoStep } from '../game/referee.js';
import { parseAction } from '../notation/actions.js';
import { parseSquare } from '../notation/squares.js';

/** A query in progress: its game, and its ties to the board that asked. */
export interface Inquiry {
  game: Game;
  signal: AbortSignal;
  onProgress: (progress: unknown) => void;
}

/** What a board asks without changing its game. The questions for the computer player are in thinking.ts. */
export const queries = {
  /** The record, with `tags` in the place of its own of those names. */
  record({ game }: Inquiry, tags: [name: string, value: string][] = []): string {
    const copy = tags.length ? Game.fromRecord(game.toRecord()) : game;
    for (const tag of tags) copy.setTag(...tag);
    return copy.toRecord();
  },

  /** Whether `record` holds all of this game, so that nothing is lost if it takes the game's place. */
  isHeldBy({ game }: Inquiry, record: string): boolean {
    const pairs: [mine: GameNode, theirs?: GameNode][] = [[game.tree.root, Game.fromRecord(record).tree.root]];
    for (const [mine, theirs] of pairs) {
      if (theirs?.position !== mine.position || !commentOf(theirs).includes(commentOf(mine))) return false;
      for (const child of mine.children)
        pairs.push([child, theirs.children.find((one) => one.action === child.action)]);
    }
    return true;
  },

  /** The short form of a legal action, however it was typed. */
  legalAction({ game: { tree, node } }: Inquiry, action: string): string {
    return tree.successor(node, action).action;
  },

  /** Throws the reason why tapping `square` does nothing, with or without a `selected` stone. */
  refuseTap({ game: { tree, node, state } }: Inquiry, square: string, selected: string): void {
    assertInPlay(node);
    const board = tree.boardAt(node);
    if (!selected && (state.phase === 'move' || state.phase === 'chain'))
      throw whyNoStep(board, parseSquare(square, tree.size));
    judge(board, parseAction(selected + square));
  },

  /** Whether a puzzle's board has something to play: a reply, or any action of a solution that `isShown`. */
  isPlayDue({ game }: Inquiry, isShown: boolean): boolean {
    return !!nextReply(game) || (isShown && solutionFrom(game, game.node).length > 0);
  },

  solution({ game }: Inquiry, ply?: number): string[] {
    const from = attemptedFrom(game, ply);
    assertInPlay(from);
    return solutionFrom(game, from);
  },
};
