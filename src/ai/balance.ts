import { type GameNode, playerAt } from '../game/game-node.js';
import type { Player } from '../game/state.js';
import type { Board } from '../rules/board.js';
import { Census, OTHER, WALLED } from '../rules/census.js';
import { MOVING, type Side } from '../rules/position.js';

/** How many stones more `player` takes than loses on the way to each of `nodes`. A removal loses one's own. */
export function gainIn(nodes: GameNode[], player: Player): number {
  let gain = 0;
  for (const { action, victims, parent } of nodes)
    gain += (action[0] === 'x' ? -1 : victims.length) * (playerAt(parent as GameNode) === player ? 1 : -1);
  return gain;
}

/** Whether a stone of `side` can step to and fro where no enemy can ever reach it. */
export function hasWall(board: Board, side: Side): boolean {
  if (board.phase !== MOVING || !board.hasStones()) return false;
  const census = new Census(board);
  census.take();
  return !!census.counts[(side === board.side ? 0 : OTHER) + WALLED];
}
