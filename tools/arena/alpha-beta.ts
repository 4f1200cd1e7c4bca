import { hashOther, hashOwn } from '../../src/rules/hash.js';
import { parsePosition } from '../../src/notation/positions.js';
import type { Action } from '../../src/rules/actions.js';
import { bitLayoutOf, countBits } from '../../src/rules/bit-layout.js';
import { Board, MAX_ACTIONS } from '../../src/rules/board.js';
import { MOVING, opponentOf } from '../../src/rules/position.js';
import type { Random } from './random.js';

const WIN = 30000;
const MAX_PLY = 120;
const MOBILITY = 4;
const SLOTS = 1 << 18;
const LOWER = 1;
const UPPER = 2;

/**
 * The usual program: iterative alpha-beta on material and mobility, with a hash table and the history
 * heuristic. It plays out forced captures beyond its depth and knows that a repetition draws.
 */
export class AlphaBeta {
  readonly #keys = new Int32Array(SLOTS);
  readonly #scores = new Int16Array(SLOTS);
  readonly #depths = new Int8Array(SLOTS);
  readonly #bounds = new Uint8Array(SLOTS);
  readonly #bestActions = new Uint16Array(SLOTS);
  readonly #history = new Int32Array(1 << 17);
  readonly #actions = new Uint16Array(MAX_ACTIONS * (MAX_PLY + 1));
  readonly #path = new Int32Array(MAX_PLY + 1);
  #seen = new Set<number>();
  #deadline = 0;
  #nodes = 0;
  #isOutOfTime = false;

  /** `earlier` are the positions that could be repeated. */
  choose(board: Board, earlier: string[], timeMs: number, random: Random): Action {
    const scratch = new Board(board.size, board.rules, 0);
    this.#seen = new Set(
      earlier.map((position) => {
        scratch.load(parsePosition(position));
        return hashOther(scratch, hashOwn(scratch, 0));
      }),
    );
    // The time that reading the history took is not charged.
    this.#deadline = performance.now() + timeMs;
    this.#isOutOfTime = false;
    this.#history.fill(0);
    const actions = board
      .legalActions()
      .map((action) => [random(), action])
      .sort(([a], [b]) => a - b)
      .map(([, action]) => action);
    for (let depth = 1, alpha = 0; depth < 60 && Math.abs(alpha) < WIN - MAX_PLY && !this.#isOutOfTime; depth++) {
      alpha = -WIN;
      for (const [index, action] of [...actions].entries()) {
        const score = this.#try(board, action, depth, alpha, WIN, 0, 0);
        if (this.#isOutOfTime) break;
        if (score <= alpha) continue;
        alpha = score;
        actions.unshift(...actions.splice(index, 1));
      }
    }
    return actions[0];
  }

  #try(board: Board, action: Action, depth: number, alpha: number, beta: number, ply: number, start: number): number {
    const { side } = board;
    board.make(action);
    const score =
      board.side === side
        ? this.#search(board, depth - 1, alpha, beta, ply + 1, start)
        : 0 - this.#search(board, depth - 1, 0 - beta, 0 - alpha, ply + 1, start);
    board.unmake();
    return score;
  }

  #search(board: Board, depth: number, alpha: number, beta: number, ply: number, start: number): number {
    if (++this.#nodes % 256 === 0 && performance.now() > this.#deadline) this.#isOutOfTime = true;
    const { side } = board;
    if (!board.hasStones()) return ply - WIN;
    const ownHash = hashOwn(board, 0);
    const key = (this.#path[ply] = hashOther(board, ownHash));
    if (ply < 3 && this.#seen.has(key)) return 0;
    for (let earlier = ply - 4; earlier > 0; earlier -= 2) if (this.#path[earlier] === key) return 0;
    const isForced = board.canTakeStone() && (board.phase !== MOVING || board.rules.capture === 'compulsory');
    if (this.#isOutOfTime || ply === MAX_PLY || (depth <= 0 && (!isForced || depth < -8))) return evaluate(board);

    const slot = (key + ownHash) & (SLOTS - 1);
    const hashAction = this.#keys[slot] === key ? this.#bestActions[slot] : 0;
    if (hashAction && this.#depths[slot] >= depth) {
      const score = this.#scores[slot];
      const bound = this.#bounds[slot];
      if (!bound || (bound === LOWER ? score >= beta : score <= alpha)) return score;
    }

    const actions = this.#actions;
    const end = board.generate(actions, start);
    let best = -WIN;
    let bestAction = 0;
    for (let at = start; at < end && best < beta; at++) {
      this.#bringBestTo(at, end, hashAction, side);
      const score = this.#try(board, actions[at], depth, Math.max(alpha, best), beta, ply, end);
      if (this.#isOutOfTime) return 0;
      if (score > best) {
        best = score;
        bestAction = actions[at];
      }
    }
    if (best >= beta && depth > 0) this.#history[2 * bestAction + side] += depth * depth;
    // A won score depends on the ply, so only its action is kept.
    this.#depths[slot] = Math.abs(best) > WIN / 2 ? -128 : depth;
    this.#keys[slot] = key;
    this.#scores[slot] = best;
    this.#bounds[slot] = best >= beta ? LOWER : best <= alpha ? UPPER : 0;
    this.#bestActions[slot] = bestAction;
    return best;
  }

  #bringBestTo(first: number, end: number, hashAction: Action, side: number): void {
    const actions = this.#actions;
    let best = first;
    for (let at = first; at < end && actions[best] !== hashAction; at++) {
      if (actions[at] === hashAction || this.#history[2 * actions[at] + side] > this.#history[2 * actions[best] + side])
        best = at;
    }
    const action = actions[best];
    actions[best] = actions[first];
    actions[first] = action;
  }
}

function evaluate(board: Board): number {
  // The engine's census would count much more, and slow this baseline down.
  const { own0, own1, own2, other0, other1, other2 } = board.frame;
  const layout = bitLayoutOf(board.size);
  const empty0 = layout.onBoard0 & ~(own0 | other0);
  let mobility =
    countBits(empty0 & layout.around(own0, 0, own1)) - countBits(empty0 & layout.around(other0, 0, other1));
  if (layout.onBoard1) {
    const empty1 = layout.onBoard1 & ~(own1 | other1);
    const empty2 = layout.onBoard2 & ~(own2 | other2);
    mobility +=
      countBits(empty1 & layout.around(own1, own0, own2)) -
      countBits(empty1 & layout.around(other1, other0, other2)) +
      countBits(empty2 & layout.around(own2, own1, 0)) -
      countBits(empty2 & layout.around(other2, other1, 0));
  }
  return 100 * (board.stoneCount(board.side) - board.stoneCount(opponentOf(board.side))) + MOBILITY * mobility;
}
