import type { Action } from '../../src/rules/actions.js';
import type { Board } from '../../src/rules/board.js';
import { BLACK } from '../../src/rules/position.js';
import { playOut } from './playout.js';
import type { Random } from './random.js';

const EXPLORATION = 0.7;
const MAX_TREE_DEPTH = 200;

interface TreeNode {
  action: Action;
  visits: number;
  /** The points won here by the side that chose `action`. */
  points: number;
  children: TreeNode[];
  untried?: Action[];
}

/** Monte Carlo tree search with UCB1 and random playouts. */
export function chooseByUct(board: Board, deadline: number, random: Random): Action {
  const root: TreeNode = { action: 0, visits: 0, points: 0, children: [] };
  do {
    visit(board, root, 0, random);
    root.visits++;
  } while (performance.now() < deadline);
  return root.children.reduce((best, child) =>
    child.visits + child.points / child.visits > best.visits + best.points / best.visits ? child : best,
  ).action;
}

/** Returns Black's share of the point. */
function visit(board: Board, node: TreeNode, depth: number, random: Random): number {
  const untried = (node.untried ??= board.legalActions());
  if ((!untried.length && !node.children.length) || depth === MAX_TREE_DEPTH) return playOut(board, random);
  const child = untried.length ? expand(node, untried, random) : select(node);
  const { side } = board;
  board.make(child.action);
  const result = child.visits ? visit(board, child, depth + 1, random) : playOut(board, random);
  board.unmake();
  child.visits++;
  child.points += side === BLACK ? result : 1 - result;
  return result;
}

function expand(node: TreeNode, untried: Action[], random: Random): TreeNode {
  const [action] = untried.splice(Math.floor(random() * untried.length), 1);
  const child = { action, visits: 0, points: 0, children: [] };
  node.children.push(child);
  return child;
}

function select({ children, visits }: TreeNode): TreeNode {
  const logVisits = Math.log(visits);
  let best = children[0];
  let bestBound = -1;
  for (const child of children) {
    const bound = child.points / child.visits + EXPLORATION * Math.sqrt(logVisits / child.visits);
    if (bound > bestBound) {
      best = child;
      bestBound = bound;
    }
  }
  return best;
}
