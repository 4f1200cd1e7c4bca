import { type GameNode, playerAt } from '../game/game-node.js';
import type { Player } from '../game/state.js';
import { type ActionSquares, squaresOf } from './action-squares.js';

/** An action, spelt out so that the element need read no notation. */
export interface ActionFacts extends ActionSquares {
  action: string;
  player: Player;
  /** How many actions came before it. */
  ply: number;
  /** The action `pass` either ends a chain, or gives up the turn of a player who is blocked. */
  kind: 'place' | 'step' | 'remove' | 'pass' | 'end-turn';
  captured: readonly string[];
}

export function factsOf(before: GameNode, action: string, captured: readonly string[]): ActionFacts {
  const { from, to } = squaresOf(action);
  const pass = before.position.includes('chain') ? 'end-turn' : 'pass';
  const kind = from ? 'step' : !to ? pass : action === to ? 'place' : 'remove';
  return { action, player: playerAt(before), ply: before.ply, kind, from, to, captured };
}

/** The action that led to `node`, if one did. */
export function factsAt({ action, parent, victims }: GameNode): ActionFacts | undefined {
  return action && parent ? factsOf(parent, action, victims) : undefined;
}
