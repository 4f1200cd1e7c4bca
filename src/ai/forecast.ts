import { type GameNode, playerAt } from '../game/game-node.js';
import type { GameTree } from '../game/game-tree.js';
import { makeAction } from '../notation/actions.js';
import { PLAYERS, parsePosition } from '../notation/positions.js';
import type { Action } from '../rules/actions.js';
import { Board } from '../rules/board.js';
import { PLACING, type Side } from '../rules/position.js';
import { WIN } from './scores.js';
import { MAX_PLY } from './search.js';

/** What the side that is asked about wants of a position. */
export type Aim = (board: Board) => number;

/** Nodes rather than time, so that every device gives the same answer. */
const NODES = 40_000;

/**
 * Best play from `start` on, for an aim of the side that played it, until that side has had so many `turns` and the
 * other has answered. Unlike the computer's search it tries everything, so what the line shows is proved.
 * Undefined if there is too much to try.
 */
export function forecast({ size, rules }: GameTree, start: GameNode, turns: number, aim: Aim): string[] | undefined {
  const player = PLAYERS.indexOf(playerAt(start.parent as GameNode)) as Side;
  const board = new Board(size, rules, MAX_PLY);
  let nodes = 0;

  /** `mover` acted last, and `left` is how often the turn may still change hands. */
  function search(mover: Side, left: number, alpha: number, beta: number): [score: number, ...line: Action[]] {
    const { side } = board;
    const sign = side === player ? 1 : -1;
    if (side !== mover) left--;
    if (board.phase !== PLACING && !board.hasStones()) return [-sign * (WIN + left)];
    if (!left || ++nodes > NODES) return [aim(board)];
    let best: ReturnType<typeof search> = [-sign * Infinity];
    for (const action of board.legalActions()) {
      board.make(action);
      const [score, ...line] = search(side, left, alpha, beta);
      board.unmake();
      if (sign * score > sign * best[0]) best = [score, action, ...line];
      if (sign > 0) alpha = Math.max(alpha, score);
      else beta = Math.min(beta, score);
      if (alpha >= beta) break;
    }
    return best;
  }

  board.load(parsePosition(start.position));
  const [, ...line] = search(player, 2 * turns, -Infinity, Infinity);
  return nodes > NODES ? undefined : line.map((action) => makeAction(action, size));
}
