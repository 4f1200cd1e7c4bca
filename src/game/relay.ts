// What comes from another board carries its `ply`, since a channel may delay or repeat it.
import { SigaError, quote } from '../notation/siga-error.js';
import { type GameNode, mainLine } from './game-node.js';
import type { Game } from './game.js';

/**
 * Does something at the end of the game, wherever the game stands. If `isSame` finds it done at that ply already,
 * nothing happens and the answer is false.
 */
export function relay(game: Game, ply: number, isSame: (done: GameNode) => boolean, act: () => unknown): boolean {
  const line = mainLine(game.tree.root);
  const end = line[line.length - 1];
  if (line.some((node) => node.parent?.ply === ply && isSame(node))) return false;
  if (ply !== end.ply) throw outOfStep(ply, end.ply);
  const shown = game.node;
  game.show(end);
  try {
    act();
  } catch (error) {
    game.show(shown);
    throw error;
  }
  return true;
}

export function outOfStep(ply: unknown, expected: number): SigaError {
  return new SigaError('out-of-step', `The game is at ply ${expected}, not ${quote(ply)}`);
}
