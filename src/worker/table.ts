import type { GameNode } from '../game/game-node.js';
import type { Game } from '../game/game.js';
import type { Player } from '../game/state.js';
import { type ActionFacts, type Failure, type Picture, toError } from './protocol.js';

/** What the service keeps for one board: a game, or a picture that cannot be played from. */
export interface Table {
  game?: Game;
  sketch?: Picture & { problem: Failure };
  /** The actions that a reader added to the record. */
  tried: Set<GameNode>;
}

export function gameOf({ game, sketch }: Table): Game {
  if (!game) throw toError(sketch?.problem ?? { code: 'no-game', message: 'There is no game on this board' });
  return game;
}

export function playerAt({ position }: GameNode): Player {
  return position.includes(' b ') ? 'black' : 'white';
}

/** Who makes the record's first action: in a puzzle, the reader. */
export function openerOf(game: Game): Player {
  let node = game.tree.root;
  while (node.children[0]?.kind === 'setup') [node] = node.children;
  return playerAt(node);
}

/** An ending has no action or notes of its own: it shows those of the node before it. */
export function shownNode(node: GameNode): GameNode {
  return node.kind === 'ending' ? (node.parent as GameNode) : node;
}

export function factsOf(action: string, player: Player, captured: readonly string[]): ActionFacts {
  const [to = '', from = ''] = action.match(/[a-i]\d/g)?.reverse() ?? [];
  const kind = from ? 'step' : !to ? 'pass' : action === to ? 'place' : 'remove';
  return { action, player, kind, from, to, captured };
}

/** The action that led to `node`, if one did. */
export function factsAt({ action, parent, victims }: GameNode): ActionFacts | undefined {
  return action && parent ? factsOf(action, playerAt(parent), victims) : undefined;
}
