import type { Game } from '../game/game.js';
import { check, checkThinking } from './check.js';
import { type ReviewOptions, lookBack, mistakesAmong } from './hindsight.js';

/** An action that threw much away. */
export interface Mistake {
  /** How many actions came before it. */
  ply: number;
  action: string;
  /** A line that starts with what should have been played. */
  better: string[];
  /** How far the player's prospects fell: 2 is from a win to a loss. */
  loss: number;
}

/** The computer's look back over a game. */
export interface Review {
  /** Black's, from −1 (lost) to 1 (won), for each ply of the main line. The first is the start's. */
  prospects: number[];
  /** Six at most, in the order in which they were made. */
  mistakes: Mistake[];
}

/**
 * Looks back over the main line, finished or not, without changing the game or blocking the thread. The same game
 * always gets the same review. Rejects with `bad-argument` for a bad option.
 */
export async function review(game: Game, options: ReviewOptions = {}): Promise<Review> {
  const { signal, onProgress } = options ?? {};
  check(game?.node, 'game', 'a Game', game);
  checkThinking({ signal, onProgress });
  const moments = await lookBack(game.tree, { signal, onProgress });
  return {
    prospects: moments.map(({ prospects }) => prospects),
    mistakes: mistakesAmong(moments).map(({ node, played, alternative, loss }) => ({
      ply: node.ply,
      action: played,
      better: alternative?.line ?? [],
      loss,
    })),
  };
}
