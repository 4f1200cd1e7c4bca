// What comes from another board carries its `ply`, since a channel may delay or repeat it.
import { SigaError, quote } from '../notation/siga-error.js';
import { type GameNode, mainLine } from './game-node.js';
import type { Game } from './game.js';
import type { Outcome } from './state.js';

/** Plays at the end of the game, wherever the game stands. False if that action was played at that ply already. */
export function relayAction(game: Game, action: string, ply: number): boolean {
  const isSame = (done: GameNode): boolean => {
    try {
      return game.tree.successor(done.parent as GameNode, action) === done;
    } catch {
      return false;
    }
  };
  return relay(game, ply, isSame, () => game.play(action));
}

/** Ends the game at its end, wherever it stands. False if it ended so at that ply already. */
export function relayEnding(game: Game, { winner, reason }: Outcome, ply: number): boolean {
  const isSame = ({ kind, outcome }: GameNode): boolean =>
    kind === 'ending' && outcome?.winner === winner && outcome.reason === reason;
  return relay(game, ply, isSame, () => game.endWith({ winner, reason }));
}

export function outOfStep(ply: unknown, expected: number): SigaError {
  return new SigaError('out-of-step', `The game is at ply ${expected}, not ${quote(ply)}`);
}

function relay(game: Game, ply: number, isSame: (done: GameNode) => boolean, act: () => unknown): boolean {
  const { end, node: shown } = game;
  if (mainLine(game.tree.root).some((node) => node.parent?.ply === ply && isSame(node))) return false;
  if (ply !== end.ply) throw outOfStep(ply, end.ply);
  game.show(end);
  try {
    act();
  } catch (error) {
    game.show(shown);
    throw error;
  }
  return true;
}
