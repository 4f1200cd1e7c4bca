import { EVEN_BOARDS } from '../../src/ai/even-boards.js';
import type { Game } from '../../src/game/game.js';
import { type Random, pick } from '../arena/random.js';
import type { Solver } from '../solver/solver.js';
import { drawnBoard, playedGame } from './games.js';

export interface LostGame {
  game: Game;
  /** The ply of the action that really lost: the loser's last from a position that could still be held. */
  losingPly: number;
  /** The plies of all actions, by either side, that spoiled the exact value. */
  spoiled: number[];
}

const LEVELS = [2, 3, 4, 5, 6, 7];

/**
 * A game between two random levels that one of them lost. Half start on a board that ships, and half on any exact draw.
 */
export async function lostGame(solver: Solver, random: Random): Promise<LostGame> {
  for (;;) {
    const position = random() < 0.5 ? pick(EVEN_BOARDS, random) : await drawnBoard(solver, random);
    const game = await playedGame(position, { black: pick(LEVELS, random), white: pick(LEVELS, random) }, random);
    const winner = game.state.outcome?.winner;
    if (!winner) continue;
    const states = Array.from({ length: game.state.ply + 1 }, (_, ply) => game.goTo(ply));
    const forWinner = await Promise.all(
      states.map(async ({ position, player }) => (player === winner ? 1 : -1) * (await solver.valueOf(position))),
    );
    return {
      game,
      losingPly: forWinner.findLastIndex((value) => value < 1),
      spoiled: forWinner.slice(1).flatMap((value, ply) => (value === forWinner[ply] ? [] : [ply])),
    };
  }
}
