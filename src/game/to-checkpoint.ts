import type { Checkpoint } from './checkpoint.js';
import { type GameNode, pathTo } from './game-node.js';
import type { Game } from './game.js';

/** Throws `too-large` for a game that was opened from a text so near the limits that its own record is past them. */
export function toCheckpoint(game: Game): Checkpoint {
  const { node } = game;
  const indexOf = (step: GameNode): number => (step.parent as GameNode).children.indexOf(step);
  const [, ...path] = pathTo(node);
  const looseFrom = path.findIndex((step) => indexOf(step) < 0);
  const loose = looseFrom < 0 ? [] : path.splice(looseFrom).map(({ action }) => action);
  const onward = game.line().slice(1 + path.length + loose.length);
  return {
    record: game.toCheckedRecord(),
    path: path.map(indexOf),
    ...(onward.some((step) => step.tried || indexOf(step)) && { onward: onward.map(indexOf) }),
    ...(loose.length && { loose }),
  };
}
