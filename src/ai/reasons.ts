import { type GameNode, playerAt } from '../game/game-node.js';
import type { GameTree } from '../game/game-tree.js';
import type { Moment } from './hindsight.js';

/** Why an action was a mistake, as far as the lines show it. */
export interface Reason {
  kind: 'loses' | 'misses' | 'square' | 'weaker';
  /** The stones that it loses or fails to gain, after all trades. */
  count: number;
  /** The opponent's best answer. */
  reply: string;
}

/** A line counts for so many turns, and then for as long as stones keep leaving the board. */
const HORIZON_TURNS = 6;

/** Compares the better line with best play after the mistake. `moments` start at the mistake. */
export function reasonFor(tree: GameTree, moments: Moment[]): Reason {
  const [{ node, played, alternative }, ...later] = moments;
  const better = alternative?.line ?? [];
  // Best play follows the game for as long as the game found it.
  const actions = [played];
  for (const moment of later) {
    if (moment.loss || !moment.played) {
      actions.push(...(moment.alternative?.line ?? []));
      break;
    }
    actions.push(moment.played);
  }
  const refutation = nodesOf(tree, node, actions);
  const replies = refutation.filter(({ parent }) => playerAt(parent as GameNode) !== playerAt(node));
  const reply = replies[0]?.action ?? '';
  const gain = gainIn(refutation);
  const betterGain = gainIn(nodesOf(tree, node, better));
  if (gain < betterGain)
    return gain < 0 && reply
      ? { kind: 'loses', count: -gain, reply }
      : { kind: 'misses', count: betterGain - gain, reply };
  const losesSquare = node.position.endsWith('place') && replies.some(({ action }) => action === better[0]);
  return { kind: losesSquare ? 'square' : 'weaker', count: 0, reply };
}

function nodesOf(tree: GameTree, start: GameNode, actions: string[]): GameNode[] {
  const nodes: GameNode[] = [];
  let node = start;
  for (const action of actions) {
    const isFar = node.turn >= start.turn + HORIZON_TURNS;
    node = tree.successor(node, action);
    if (isFar && !stonesTakenBy(node)) break;
    nodes.push(node);
  }
  return nodes;
}

/** For the player who opens the line. */
function gainIn(nodes: GameNode[]): number {
  const actorOf = ({ parent }: GameNode): string => playerAt(parent as GameNode);
  return nodes.reduce((gain, node) => gain + stonesTakenBy(node) * (actorOf(node) === actorOf(nodes[0]) ? 1 : -1), 0);
}

/** A removal takes one of the player's own. */
function stonesTakenBy({ action, victims }: GameNode): number {
  return action.startsWith('x') ? -1 : victims.length;
}
