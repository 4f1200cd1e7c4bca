import { type GameNode, longForm, playerAt } from '../game/game-node.js';
import type { GameTree } from '../game/game-tree.js';
import type { Player } from '../game/state.js';
import { type Contrast, type Reason, changesHands } from './reasons.js';

/** Why an action is wrong, as plain data. */
export interface Explanation {
  player: Player;
  action: string;
  /** Left out if the computer cannot tell the action from the right one. */
  contrast?: Contrast;
  /** The rest of the player's own turn. */
  rest: string[];
  /** The other side's whole turn. Empty if the right action allows the same, since it then explains nothing. */
  reply: string[];
  /** How many of the player's stones the reply captures. */
  lost: number;
}

/** Explains the action that opens `line`, which is the wrong line of any `reason`. */
export function explain(tree: GameTree, line: GameNode[], reason?: Reason): Explanation {
  const [turn, reply] = firstTurnsOf(line);
  const named = reason && allows(tree, firstTurnsOf(reason.lines[0])[0], reply) ? [] : reply;
  return {
    player: playerAt(line[0].parent as GameNode),
    action: line[0].action,
    contrast: reason?.contrast,
    rest: actionsOf(turn.slice(1)),
    reply: actionsOf(named),
    lost: named.flatMap(({ victims }) => victims).length,
  };
}

/** Whether `reply` can follow `turn` too, with the same captures. */
function allows(tree: GameTree, turn: GameNode[], reply: GameNode[]): boolean {
  let node = turn[turn.length - 1];
  return reply.every((step) => {
    if (!tree.stateAt(node).legal.includes(step.action)) return false;
    node = tree.successor(node, step.action);
    return longForm(node) === longForm(step);
  });
}

/** The turn that opens `line`, and the answer to it. */
export function firstTurnsOf(line: GameNode[]): [turn: GameNode[], reply: GameNode[]] {
  const [turnEnd = line.length, replyEnd] = line.flatMap((node, at) => (changesHands(node) ? at + 1 : []));
  return [line.slice(0, turnEnd), line.slice(turnEnd, replyEnd)];
}

export function actionsOf(line: GameNode[]): string[] {
  return line.map(({ action }) => action);
}
