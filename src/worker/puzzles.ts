// Judging a puzzle. It is loaded with the computer player, which answers the reader's mistakes.
import { assertInPlay } from '../game/game-tree.js';
import type { Game } from '../game/game.js';
import { attempt, attemptedFrom, nextReply, solutionFrom } from '../game/puzzle.js';
import { factsAt } from './action-facts.js';
import type { Effect } from './commands.js';
import type { Inquiry } from './queries.js';

export const puzzleCommands = {
  /** Tries an action in a puzzle, in place of any mistake that was made at `ply`. */
  attempt(game: Game, action: string, ply?: number): Effect {
    const { node, result } = attempt(game, attemptedFrom(game, ply), action);
    return { result, played: factsAt(node) };
  },

  /** Takes back a puzzle's mistake, and all that answered it. */
  retry(game: Game, ply: number): void {
    game.showLineOf(attemptedFrom(game, ply));
  },

  /** Plays an action of a refutation, or else whatever is next in a puzzle's solution. */
  playOn(game: Game, refuting?: string): Effect | void {
    const next = refuting ? game.tree.successor(game.node, refuting) : nextReply(game);
    if (next) return game.show(next);
    const [action] = solutionFrom(game, game.node);
    if (action) return puzzleCommands.attempt(game, action);
  },
};

export const puzzleQueries = {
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
