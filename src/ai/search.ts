import { type Action, PASS_ACTION, targetOf } from '../rules/actions.js';
import { type Board, MAX_ACTIONS } from '../rules/board.js';
import { MOVING, PLACING, opponentOf } from '../rules/position.js';
import { quietStepLimit } from '../rules/rule-set.js';
import type { Endgames } from './endgames.js';
import { Evaluation } from './evaluation.js';
import { hashOther, hashOwn, mix } from '../rules/hash.js';
import { Placing } from './placing.js';
import { DECIDED, WIN } from './scores.js';
import { IN_FULL, REDUCED, SCOUTED, SearchNode } from './search-node.js';

export const MAX_PLY = 160;
/** Stands for a score while a node's actions are still to be tried. */
const OPEN = 2 * WIN;

/** A hash table entry's words: the key; the score and the action; the depth and how the score bounds the true one. */
const ENTRY = 3;
const AT_LEAST = 1;
const AT_MOST = 2;

const HISTORY_SIZE = 1021;
const TOP_PRIORITY = 2 ** 14;
/** Quiet steps after so many others are first searched less deeply. */
const LATE = 3;
/** How many squares are tried for a stone: at the root, and further on. */
const ROOT_SQUARES = 10;
const SQUARES = 5;
const FULL_BOARD_PLIES = 4;
/** How many quiet steps are tried near the horizon, for each ply that is left. */
const STEPS_PER_PLY = 5;

/** A hash table with room for about so many positions. */
export function createTable(entries: number): Int32Array {
  return new Int32Array(ENTRY << Math.log2(entries + 256));
}

export interface SearchSetup {
  /** From `createTable`. It may be shared by searches that differ in `salt`. */
  table: Int32Array;
  salt: number;
  quietSteps: number;
  /** Every judgement is off by up to this much, in a way that `seed` fixes. */
  noise: number;
  seed: number;
  /** Whether to overlook the opponent's reply, and count only stones. */
  careless: boolean;
  /** Tables that cover the position. */
  endgames?: Endgames;
}

/** Principal variation search on a stack of its own, so that it can pause after any node. */
export class Search {
  nodes = 0;
  /** The best line from the root so far, and its score. */
  line: Action[] = [];
  score = 0;
  /** Whether the last iteration had to guess anywhere. If not, a deeper one would say the same. */
  guessed = false;
  /** The keys of the positions that have stood twice in the game. */
  readonly repeated: number[] = [];
  readonly #board: Board;
  readonly #setup: SearchSetup;
  readonly #evaluation: Evaluation;
  /** Only a search that starts while placing has one, or needs one. */
  readonly #placing!: Placing;
  readonly #stack = [new SearchNode()];
  readonly #history = new Int32Array(2 * HISTORY_SIZE);
  readonly #generated = new Uint16Array(MAX_ACTIONS);
  #rootActions: Action[] = [];
  #ply = 0;

  constructor(board: Board, setup: SearchSetup) {
    this.#board = board;
    this.#setup = setup;
    this.#evaluation = new Evaluation(board);
    if (board.phase === PLACING) this.#placing = new Placing(board);
    this.#stack[0].quietSteps = setup.quietSteps;
  }

  /**
   * Starts an iteration over some of the legal actions, with `first` before the rest. The last one must be complete.
   */
  begin(depth: number, actions = this.#board.legalActions(), first = this.line[0] | 0): void {
    const [root] = this.#stack;
    root.depth = depth;
    root.alpha = -WIN;
    root.beta = WIN;
    this.guessed = false;
    this.#reset(root);
    this.#rootActions = actions;
    this.#list(root, first);
  }

  /** Searches on until `nodes` reaches `limit`, and tells whether the iteration is complete. */
  run(limit: number): boolean {
    while (this.nodes < limit) {
      const node = this.#stack[this.#ply];
      const isDone = node.next >= node.width || node.alpha >= node.beta;
      if (isDone && !this.#ply) return true;
      const score = isDone ? this.#close(node) : this.#descend(node);
      if (score !== OPEN) this.#ascend(score);
    }
    return false;
  }

  /** Makes the next action of `parent`, and opens the node that follows. */
  #descend(parent: SearchNode): number {
    const board = this.#board;
    const { next, phase } = parent;
    let { depth } = parent;
    if (parent.attempt === REDUCED) {
      parent.pick();
      if (next >= LATE && depth > 2 && phase !== PLACING && !parent.sharp)
        depth -= next >= 3 * LATE && depth > 3 ? 2 : 1;
      else parent.attempt = next ? SCOUTED : IN_FULL;
    }
    const action = parent.at(next);
    const node = (this.#stack[++this.#ply] ??= new SearchNode());
    node.quietSteps =
      phase === PLACING || board.takesStone(action) ? 0 : parent.quietSteps + (action === PASS_ACTION ? 0 : 1);
    board.make(action);
    this.nodes++;
    if (phase === PLACING) this.#placing.add(parent.side, targetOf(action), 1);
    node.depth = parent.count > 1 || phase === PLACING || this.#ply === 1 ? depth - 1 : depth;
    // A full board is sharp, and a shallow search of it says less than the placing network.
    if (phase === PLACING && board.phase !== PLACING) node.depth += FULL_BOARD_PLIES;
    const beta = parent.attempt === IN_FULL ? parent.beta : parent.alpha + 1;
    node.alpha = board.side === parent.side ? parent.alpha : 0 - beta;
    node.beta = board.side === parent.side ? beta : 0 - parent.alpha;
    this.#reset(node);
    return this.#open(node, parent);
  }

  #reset(node: SearchNode): void {
    const board = this.#board;
    const { table, salt } = this.#setup;
    const ownHash = hashOwn(board, salt);
    node.key = hashOther(board, ownHash);
    node.slot = ENTRY * ((node.key + ownHash) & (table.length / ENTRY - 1));
    node.side = board.side;
    node.phase = board.phase;
    node.sharp = board.canTakeStone();
    node.best = -WIN;
    node.action = node.count = node.next = node.attempt = 0;
    if (node.line.length) node.line = [];
  }

  /** Scores the position on the board if that takes no search, and otherwise lists its actions. */
  #open(node: SearchNode, parent: SearchNode): number {
    const board = this.#board;
    const { table, endgames, careless } = this.#setup;
    const { side, phase, depth, key, slot } = node;
    const ply = this.#ply;
    if (phase === PLACING && side === parent.side) return this.#list(node, this.#hashAction(node), parent);
    if (phase === PLACING && depth <= 0) return this.#guess(this.#placing.scoreFor(side), key);
    if (phase !== PLACING) {
      if (!board.hasStones()) return ply - WIN;
      if (this.#hasStalled(node)) return board.rules.stall === 'draw' ? 0 : Math.sign(this.#lead()) * (WIN - ply);
      if (endgames && phase === MOVING) return endgames.score(board, node.quietSteps);
      if (careless && side !== this.#stack[0].side) return this.#guess(100 * this.#lead(), key);
      const isLeaf = (depth <= 0 && !node.sharp) || ply === MAX_PLY;
      if (isLeaf || this.#mayStand(node)) node.best = this.#guess(this.#evaluation.score(), key);
      if (isLeaf) return node.best;
    }
    if (table[slot] !== key) return this.#list(node, 0);
    const score = addPlies(table[slot + 1] >> 16, ply);
    const facts = table[slot + 2];
    if (facts >> 2 < depth || node.beta - node.alpha > 1 || !(facts & (score >= node.beta ? AT_LEAST : AT_MOST)))
      return this.#list(node, this.#hashAction(node));
    this.guessed = true;
    return score;
  }

  #hashAction({ slot, key }: SearchNode): Action {
    const { table } = this.#setup;
    return table[slot] === key ? table[slot + 1] & 0xffff : 0;
  }

  /** Beyond the horizon, a side that need not capture either captures or keeps its score. */
  #mayStand({ depth, phase }: SearchNode): boolean {
    return depth <= 0 && phase === MOVING && this.#board.rules.capture === 'optional';
  }

  /** `firstStone` is the parent of a node at which a turn's second stone is due. */
  #list(node: SearchNode, hashAction: Action, firstStone?: SearchNode): number {
    const board = this.#board;
    const { side, phase, depth } = node;
    const onlyCaptures = this.#mayStand(node);
    for (let left = board.generate(this.#generated, 0); left--;) {
      const action = this.#generated[left];
      // A turn's two stones are a set, so a pair with a stone that was already tried first is not new.
      if (firstStone?.hasTried(action) || (onlyCaptures && !board.takesStone(action))) continue;
      if (!this.#ply && !this.#rootActions.includes(action)) continue;
      node.add(
        action,
        action === hashAction
          ? TOP_PRIORITY
          : phase === PLACING
            ? this.#placing.scoreFor(side, targetOf(action))
            : action === node.killer
              ? TOP_PRIORITY - 1
              : this.#history[2 * (action % HISTORY_SIZE) + side],
      );
    }
    let width = MAX_ACTIONS;
    // The order of the last stone's squares is already that of their scores.
    if (phase === PLACING) width = firstStone && depth <= 1 ? 1 : this.#ply ? SQUARES : ROOT_SQUARES;
    // A forced sequence is always played out, but with fewer and fewer alternatives.
    else if (depth <= -2) width = depth > -4 ? 2 : 1;
    else if (depth < 3 && !node.sharp && node.beta - node.alpha === 1) width = STEPS_PER_PLY * depth;
    node.width = Math.min(width, node.count);
    if (width < node.count) {
      // An untried action may hold out, so a loss is not certain.
      node.best = Math.max(node.best, -DECIDED);
      this.guessed = true;
    }
    if (onlyCaptures) node.alpha = Math.max(node.alpha, node.best);
    return OPEN;
  }

  /** Records a node whose actions have been tried. */
  #close({ key, slot, best, action, depth, beta }: SearchNode): number {
    const { table } = this.#setup;
    table[slot] = key;
    table[slot + 1] = (addPlies(best, -this.#ply) << 16) | action;
    table[slot + 2] = (depth << 2) | (best >= beta ? AT_LEAST : action ? AT_LEAST | AT_MOST : AT_MOST);
    return best;
  }

  /** Takes back the last action, which led to `score` for the side that then had to act. */
  #ascend(score: number): void {
    const child = this.#stack[this.#ply--];
    const node = this.#stack[this.#ply];
    const { next, side } = node;
    const action = node.at(next);
    this.#board.unmake();
    if (node.phase === PLACING) this.#placing.add(side, targetOf(action), -1);
    if (child.side !== side) score = 0 - score;
    if (score > node.alpha && (node.attempt === REDUCED || (node.attempt === SCOUTED && score < node.beta))) {
      node.attempt++;
      return;
    }
    node.attempt = REDUCED;
    node.next++;
    node.best = Math.max(node.best, score);
    if (score <= node.alpha) return;
    node.alpha = score;
    node.action = action;
    if (score < node.beta) node.line = [action, ...child.line];
    else if (node.phase !== PLACING) {
      const bonus = Math.min(node.depth > 0 ? 16 * node.depth * node.depth : 8, 1024);
      if (!node.sharp) node.killer = action;
      for (let at = 0; at <= next; at++) {
        const index = 2 * (node.at(at) % HISTORY_SIZE) + side;
        this.#history[index] += (at < next ? -bonus : bonus) - ((this.#history[index] * bonus) >> 13);
      }
    }
    if (!this.#ply) {
      this.line = node.line;
      this.score = score;
    }
  }

  /**
   * Whether a repetition or too many quiet steps end the game. Within the search one repetition is enough, since it
   * could be repeated.
   */
  #hasStalled({ key, quietSteps }: SearchNode): boolean {
    if (!quietSteps) return false;
    for (let ply = this.#ply - 1; ply >= 0 && this.#stack[ply + 1].quietSteps; ply--)
      if (this.#stack[ply].key === key) return true;
    return quietSteps >= quietStepLimit(this.#board.size) || this.repeated.includes(key);
  }

  #lead(): number {
    const board = this.#board;
    return board.stoneCount(board.side) - board.stoneCount(opponentOf(board.side));
  }

  #guess(score: number, key: number): number {
    const { noise, seed } = this.#setup;
    this.guessed = true;
    return Math.max(-DECIDED, Math.min(DECIDED, score + (((mix(key ^ seed) >> 16) * noise + 2 ** 14) >> 15)));
  }
}

/** The score of the same ending, so many plies further off. */
function addPlies(score: number, plies: number): number {
  return Math.abs(score) > DECIDED ? score - Math.sign(score) * plies : score;
}
