import { assertInPlay } from '../game/game-tree.js';
import type { Game } from '../game/game.js';
import type { Imported, Setup } from '../game/import-text.js';
import { judge, whyNoStep } from '../game/referee.js';
import { withTag } from '../game/tags.js';
import { writeRecord } from '../game/write-record.js';
import { parseAction } from '../notation/actions.js';
import { parseSquare } from '../notation/squares.js';
import { Lazy } from './lazy.js';
import { records } from './opening.js';

const importing = new Lazy(() => import('./importing.js'));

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
    return writeRecord({ ...game.tree, tags: tags.reduce(withTag, game.tree.tags) });
  },

  /** Whether `record` holds all of this game, so that nothing is lost if it takes the game's place. */
  async isHeldBy({ game }: Inquiry, record: string): Promise<boolean> {
    return (await records.load()).isHeldBy(game, record);
  },

  async importText(_: Inquiry, text: string, rules?: string, setup?: Setup): Promise<Imported & { text: string }> {
    return (await importing.load()).importPasted(text, rules, setup);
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
};
