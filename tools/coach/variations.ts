import { gainIn, hasWall } from '../../src/ai/balance.js';
import { bestActions } from '../../src/ai/best-actions.js';
import { type GameNode, lineFrom, pathTo, playerAt, repeatablePositions } from '../../src/game/game-node.js';
import type { GameTree } from '../../src/game/game-tree.js';
import { Game } from '../../src/game/game.js';
import { parseAction } from '../../src/notation/actions.js';
import { BLACK, WHITE } from '../../src/rules/position.js';
import type { Solver, Value } from '../solver/solver.js';
import { isSettled, leadOf, rightActions } from './proof.js';
import type { Puzzle } from './puzzle-page.js';

const NODES = 30_000;
/** The reader's side defends less and less stubbornly, until a line is short enough to watch. */
const READERS_NODES = [NODES, 3000, 300, 30, 1];
const SHORT_LINE = 24;
/** A lost line goes on until the reader is so many stones behind. */
const PLAIN_DEFICIT = 3;
/** After so many turns, a stone fewer will do. */
const PATIENCE_TURNS = 10;
const MOST_TURNS = 60;
/** A drawn line ends when so many steps have brought nothing. */
const IDLE_STEPS = 6;

/** A solution with a variation for every other action of the reader's, at every step. Throws unless it is a proof. */
export async function withVariations(
  solver: Solver,
  position: string,
  solution: string[],
): Promise<Pick<Puzzle, 'tree' | 'values'>> {
  const { tree } = Game.fromRecord(solution.join(' '), { position });
  const line = lineFrom(tree.root);
  const reader = playerAt(tree.root);
  const value = await solver.valueOf(position);
  const values = new Map<GameNode, Value>([[tree.root, value]]);

  /** Adds each action that `node` lacks. A right one must be another order of the turn that ends at `end`. */
  async function branch(node: GameNode, end: GameNode): Promise<void> {
    if (playerAt(node) !== reader || node.outcome) {
      if (node.position !== end.position) throw new Error(`${position} has a second solution`);
      return;
    }
    const choices = (await solver.actionValues(node.position)).sort((a, b) => b.value - a.value);
    for (const choice of choices) {
      if (node.children.some(({ action }) => action === choice.action)) continue;
      const isVariation = node.children.length > 0;
      const child = tree.addAction(node, parseAction(choice.action));
      if (isVariation) values.set(child, choice.value);
      await (choice.value < value ? playOut(solver, tree, child, choice.value) : branch(child, end));
    }
  }

  for (const [ply, node] of line.slice(0, -1).entries()) {
    if (!(await rightActions(solver, node.position)).includes(solution[ply]))
      throw new Error(`${solution[ply]} does not keep the value of ${node.position}`);
    const end = line.slice(ply).find((later) => playerAt(later) !== reader) as GameNode;
    if (playerAt(node) === reader) await branch(node, end);
  }
  return { tree, values };
}

/**
 * Adds a line that shows the value of `wrong`. The tables know no distances, so it takes trials to find a short one.
 */
async function playOut(solver: Solver, tree: GameTree, wrong: GameNode, value: Value): Promise<void> {
  let shortest: string[] | undefined;
  for (const nodes of READERS_NODES) {
    const line = await lineToShow(solver, tree, wrong, value, nodes);
    if (line && line.length < (shortest?.length ?? Infinity)) shortest = line;
    if (shortest && shortest.length <= SHORT_LINE) break;
  }
  if (!shortest) throw new Error(`Nothing shows what is wrong with ${wrong.position}`);
  shortest.reduce((node, action) => tree.addAction(node, parseAction(action)), wrong);
}

/** Both sides keep the exact value, by the action that the search likes best, until the board shows that value. */
async function lineToShow(
  solver: Solver,
  tree: GameTree,
  wrong: GameNode,
  value: Value,
  readersNodes: number,
): Promise<string[] | undefined> {
  const line: string[] = [];
  for (let node = wrong; !isPlain(tree, wrong, node, value);) {
    if (node.outcome || node.turn > wrong.turn + MOST_TURNS) return undefined;
    const right = await rightActions(solver, node.position);
    const seen = repeatablePositions(node);
    const fresh = right.filter((action) => !seen.includes(tree.successor(node, action).position));
    const among = fresh.length ? fresh : right;
    const nodes = playerAt(node) === playerAt(tree.root) ? readersNodes : NODES;
    const [{ action }] = await bestActions({ tree, node }, { among, nodes: among.length > 1 ? nodes : 1 });
    line.push(action);
    node = tree.successor(node, action);
  }
  return line;
}

/** Whether a reader can see at `node` that `wrong` lost, or let the win slip. */
function isPlain(tree: GameTree, wrong: GameNode, node: GameNode, value: Value): boolean {
  const reader = playerAt(tree.root);
  const state = tree.stateAt(node);
  if (node.outcome) return !!node.outcome.winner === value < 0;
  if (node === wrong || !isSettled(state)) return false;
  const lead = leadOf(state, reader);
  const fallsShort = gainIn(pathTo(node).slice(1), reader) < gainIn(lineFrom(tree.root).slice(1), reader);
  if (value < 0) return fallsShort && -lead >= PLAIN_DEFICIT - Number(node.turn > wrong.turn + PATIENCE_TURNS);
  const isWalled = hasWall(tree.boardAt(node), reader === 'black' ? WHITE : BLACK);
  return state.player === reader && (isWalled || (fallsShort && lead <= 1) || node.quietSteps >= IDLE_STEPS);
}
