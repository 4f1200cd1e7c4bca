import { bestActions } from '../ai/best-actions.js';
import type { Choice } from '../ai/choice.js';
import { chooseAction } from '../ai/choose-action.js';
import { acceptsDraw } from '../ai/draw-offer.js';
import { prospectsOf } from '../ai/hindsight.js';
import { type Refutation, refute } from '../ai/refutation.js';
import { assertInPlay } from '../game/game-tree.js';
import type { Game } from '../game/game.js';
import { attemptedFrom, nextReply, solutionFrom } from '../game/puzzle.js';
import { judge, whyNoStep } from '../game/referee.js';
import type { Player } from '../game/state.js';
import { parseAction } from '../notation/actions.js';
import { parseSquare } from '../notation/squares.js';
import { analyse, review } from './coaching.js';

/** A query in progress: its game, and its ties to the board that asked. */
export interface Inquiry {
  game: Game;
  signal: AbortSignal;
  onProgress: (progress: unknown) => void;
}

const HINT_NODES = 400_000;
const EVALUATION_NODES = 40_000;

/** Everything that a board asks without changing its game. */
export const queries = {
  record({ game }: Inquiry): string {
    return game.toRecord();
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

  refute({ game, signal }: Inquiry): Promise<Refutation> {
    return refute(game, signal);
  },

  solution({ game }: Inquiry, ply?: number): string[] {
    const from = attemptedFrom(game, ply);
    assertInPlay(from);
    return solutionFrom(game, from);
  },

  choose({ game, signal, onProgress }: Inquiry, level: number, timeMs?: number): Promise<Choice> {
    return chooseAction(game, { level, timeMs, signal, onProgress });
  },

  async hint({ game, signal, onProgress }: Inquiry): Promise<Choice> {
    const report = ([{ depth, score, line }]: Choice[]): void => onProgress({ depth, score, line });
    return (await bestActions(game, { nodes: HINT_NODES, signal, onProgress: report }))[0];
  },

  /** The prospects of the player who acts, from -1 to 1. */
  async prospects({ game, signal }: Inquiry): Promise<number> {
    const [{ score }] = await bestActions(game, { nodes: EVALUATION_NODES, signal });
    return prospectsOf(score, game.tree.size);
  },

  analyse,

  review,

  acceptsDraw({ game, signal }: Inquiry, player: Player): Promise<boolean> {
    return acceptsDraw(game, player, signal);
  },
};
