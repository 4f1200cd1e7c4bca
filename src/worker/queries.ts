import { type Choice, analyse, chooseAction } from '../ai/choose-action.js';
import { acceptsDraw } from '../ai/draw-offer.js';
import { lineFrom, pathTo } from '../game/game-node.js';
import { judge, whyNoStep } from '../game/referee.js';
import { assertInPlay } from '../game/game-tree.js';
import type { Player } from '../game/state.js';
import { parseAction } from '../notation/actions.js';
import { parseSquare } from '../notation/squares.js';
import { attemptedFrom, nextReply, solutionFrom } from './puzzle.js';
import { type TurningPoint, findTurningPoints, prospectsOf } from './review.js';
import { type Table, gameOf } from './table.js';

/** A query in progress: its table, and its ties to the board that asked. */
export interface Inquiry {
  table: Table;
  signal: AbortSignal;
  onProgress: (progress: unknown) => void;
}

const HINT_NODES = 400_000;
const EVALUATION_NODES = 40_000;

/** Everything that a board asks without changing its table. */
export const queries = {
  record({ table }: Inquiry): { record: string; path: number[]; triedFrom?: number } {
    const game = gameOf(table);
    const path = pathTo(game.node).flatMap((node) => node.parent?.children.indexOf(node) ?? []);
    return {
      record: game.toRecord(),
      path,
      triedFrom: lineFrom(game.tree.root).find((node) => table.tried.has(node))?.ply,
    };
  },

  /** Throws the reason why tapping `square` does nothing, with or without a `selected` stone. */
  refuse({ table }: Inquiry, square: string, selected: string): void {
    const { tree, node, state } = gameOf(table);
    assertInPlay(node);
    const board = tree.boardAt(node);
    if (!selected && (state.phase === 'move' || state.phase === 'chain'))
      throw whyNoStep(board, parseSquare(square, tree.size));
    judge(board, parseAction(selected + square));
  },

  replyDue({ table }: Inquiry): boolean {
    return !!nextReply(gameOf(table));
  },

  solution({ table }: Inquiry, retried: boolean): string[] {
    const game = gameOf(table);
    const from = attemptedFrom(game, retried);
    assertInPlay(from);
    return solutionFrom(game, from);
  },

  choose({ table, signal, onProgress }: Inquiry, level: number, timeMs?: number): Promise<Choice> {
    return chooseAction(gameOf(table), { level, timeMs, signal, onProgress });
  },

  hint({ table, signal, onProgress }: Inquiry): Promise<Choice> {
    return analyse(gameOf(table), { nodes: HINT_NODES, signal, onProgress });
  },

  /** The prospects of the player who acts, from -1 to 1. */
  async prospects({ table, signal }: Inquiry): Promise<number> {
    return prospectsOf((await analyse(gameOf(table), { nodes: EVALUATION_NODES, signal })).score);
  },

  acceptsDraw({ table, signal }: Inquiry, player: Player): Promise<boolean> {
    return acceptsDraw(gameOf(table), player, signal);
  },

  review({ table, signal, onProgress }: Inquiry): Promise<TurningPoint[]> {
    return findTurningPoints(gameOf(table), signal, onProgress);
  },
};
