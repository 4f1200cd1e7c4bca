import { type Action, PASS_ACTION, PLACE, kindOf, targetOf } from '../rules/actions.js';
import { type Board, MAX_ACTIONS } from '../rules/board.js';
import { BLACK, CHAINING, MOVING, PLACING, REMOVING, WHITE, opponentOf } from '../rules/position.js';
import { quietStepLimit } from '../rules/rule-set.js';
import { hashStones, mix } from './hash.js';
import { DECIDED, WIN } from './scores.js';

export const MAX_PLY = 200;
const OPEN = 2 * WIN;

class Frame {
  readonly actions = new Uint16Array(MAX_ACTIONS);
  next = 0;
  end = 0;
  depth = 0;
  alpha = 0;
  beta = 0;
  side = 0;
  quiet = 0;
  key = 0;
  line: Action[] = [];
}

/** Alpha-beta on a stack of its own, so that it can pause after any node. */
export class Search {
  nodes = 0;
  readonly #board: Board;
  readonly #frames = [new Frame()];
  readonly #salt: number;
  #ply = 0;

  constructor(board: Board, quietSteps: number, salt: number) {
    this.#board = board;
    this.#frames[0].quiet = quietSteps;
    this.#salt = salt;
  }

  get line(): Action[] {
    return this.#frames[0].line;
  }

  get score(): number {
    return this.#frames[0].alpha;
  }

  begin(depth: number): void {
    const root = this.#frames[0];
    const [best] = root.line;
    Object.assign(root, { depth, alpha: -WIN, beta: WIN, next: 0, side: this.#board.side, end: this.#board.generate(root.actions, 0) });
    root.actions.subarray(0, root.end).sort((a, b) => Number(b === best) - Number(a === best));
  }

  /** Searches on until `nodes` reaches `limit`, and tells whether the iteration is complete. */
  run(limit: number): boolean {
    const board = this.#board;
    while (this.nodes < limit) {
      const frame = this.#frames[this.#ply];
      let score = frame.alpha;
      if (frame.next < frame.end && score < frame.beta) score = this.#enter(frame);
      else if (!this.#ply) return true;
      if (score === OPEN) continue;
      const child = this.#frames[this.#ply--];
      const parent = this.#frames[this.#ply];
      board.unmake();
      if (child.side !== parent.side) score = 0 - score;
      if (score > parent.alpha) {
        parent.alpha = score;
        parent.line = [parent.actions[parent.next - 1], ...child.line];
      }
    }
    return false;
  }

  #enter(parent: Frame): number {
    const board = this.#board;
    const action = parent.actions[parent.next++];
    const frame = (this.#frames[++this.#ply] ??= new Frame());
    frame.quiet = board.takesStone(action) || kindOf(action) === PLACE ? 0 : parent.quiet + Number(action !== PASS_ACTION);
    board.make(action);
    this.nodes++;
    const { side, phase } = board;
    Object.assign(frame, { side, depth: parent.depth - 1, next: 0, line: [] });
    frame.alpha = side === parent.side ? parent.alpha : -parent.beta;
    frame.beta = side === parent.side ? parent.beta : -parent.alpha;
    const lead = board.stoneCount(side) - board.stoneCount(opponentOf(side));
    if (phase === MOVING && !board.stoneCount(side)) return this.#ply - WIN;
    if (frame.quiet >= quietStepLimit(board.size)) return board.rules.stall === 'draw' ? 0 : Math.sign(lead) * 2 * DECIDED;
    const forced = phase === CHAINING || phase === REMOVING || (board.canCapture() && frame.depth > -4);
    if ((frame.depth <= 0 && !forced) || this.#ply === MAX_PLY) {
      return (phase === PLACING ? 0 : 100 * lead) + (mix(hashStones(board, BLACK, hashStones(board, WHITE, this.#salt + targetOf(action)))) & 7);
    }
    frame.end = Math.min(board.generate(frame.actions, 0), frame.depth < -4 ? 1 : MAX_ACTIONS);
    return OPEN;
  }
}
