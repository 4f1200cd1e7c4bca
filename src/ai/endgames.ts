import { makeRules } from '../notation/rule-sets.js';
import { PASS_ACTION, originOf, targetOf } from '../rules/actions.js';
import { Board, MAX_ACTIONS } from '../rules/board.js';
import { BLACK, MOVING, PLACING, WHITE, opponentOf } from '../rules/position.js';
import { type RuleSet, quietStepLimit } from '../rules/rule-set.js';
import type { Size } from '../rules/squares.js';
import type { Work } from './scheduler.js';
import { DECIDED } from './scores.js';
import { StoneSets } from './stone-sets.js';

/** Tables take up to 5 MB for one size and rule set. */
const MAX_KEPT = 6;
/** The most stones in a table, on 5×5. The larger boards have 4. */
const MAX_STONES = 6;
const MAX_VALUE = 127;
/** Positions between pauses. */
const BATCH = 64;

let kept: Map<string, Endgames> | undefined;

/**
 * The tables for the board's size and rules, if its stones are few enough. Where a lead wins a stalled game, none are
 * needed.
 */
export function endgamesFor(board: Board): Endgames | undefined {
  const { size, rules } = board;
  if (
    board.phase === PLACING ||
    rules.stall !== 'draw' ||
    board.stoneCount(BLACK) + board.stoneCount(WHITE) > (size > 5 ? 4 : MAX_STONES)
  )
    return undefined;
  const key = size + makeRules(rules);
  const endgames = (kept ??= new Map()).get(key) ?? new Endgames(size, rules);
  kept.delete(key);
  kept.set(key, endgames);
  if (kept.size > MAX_KEPT) kept.delete([...kept.keys()][0]);
  return endgames;
}

function markOf(own: number, other: number, value: number): number {
  return 64 * value + 8 * own + other;
}

/**
 * Exact values of positions with few stones, by retrograde analysis. A value is 0 for a draw. Otherwise
 * its sign tells whether the side to move wins, and its size is one more than the quiet steps until a
 * stone next leaves the board.
 */
export class Endgames {
  readonly #board: Board;
  /** Lists every step, whatever is compulsory. A step backward is a step. */
  readonly #stepper: Board;
  readonly #sets: StoneSets;
  /** By `8 * own + other`, the stones of the side to move and of the other. */
  readonly #tables: Int8Array[] = [];
  /** The work on each pair of tables. Whoever needs a pair carries its work on. */
  readonly #solving: Work[] = [];
  /** The values that have been written but not yet followed back, so that no table is searched in vain. */
  readonly #settled = new Set<number>();
  readonly #actions = new Uint16Array(MAX_ACTIONS * (MAX_STONES + 2));
  /** The squares of the position that is being settled, and of one that is looked up. The side to move comes first. */
  readonly #stones = new Uint16Array(MAX_STONES);
  readonly #lookedUp = new Uint16Array(MAX_STONES);

  constructor(size: Size, rules: RuleSet) {
    this.#board = new Board(size, rules, MAX_STONES + 1);
    this.#stepper = new Board(size, { ...rules, capture: 'optional', blocked: 'pass' }, 0);
    this.#sets = new StoneSets(size);
  }

  /** Solves the positions with up to so many stones. It can be dropped at any pause, and loses nothing. */
  *prepare(own: number, other: number): Work {
    for (let many = 1; many <= Math.max(own, other); many++) {
      yield* this.#sets.prepare(many);
      for (let few = 1; few <= Math.min(own, other, many); few++) {
        const solving = (this.#solving[8 * many + few] ??= this.#solve(many, few));
        while (!solving.next().done) yield;
      }
    }
  }

  /** The score of a prepared position in which a turn begins. The winner gains by every stone that leaves the board. */
  score(board: Board, quietSteps: number): number {
    const value = this.#lookUp(board);
    const steps = Math.abs(value) - 1;
    // A win that would take too many quiet steps is still worth playing for.
    if (quietSteps + steps >= quietStepLimit(board.size)) return Math.sign(value);
    return Math.sign(value) * (2 * DECIDED - 200 * (board.stoneCount(BLACK) + board.stoneCount(WHITE)) - steps);
  }

  #lookUp(board: Board): number {
    const { side } = board;
    const own = board.stoneCount(side);
    const other = board.stoneCount(opponentOf(side));
    if (!own) return -1;
    board.listStones(this.#lookedUp);
    return this.#tables[8 * own + other][this.#sets.indexOf(this.#lookedUp, own, other)];
  }

  *#solve(many: number, few: number): Work {
    const sets = this.#sets;
    const pair =
      many > few
        ? [
            [many, few],
            [few, many],
          ]
        : [[many, few]];
    for (const [own, other] of pair) this.#tables[8 * own + other] = new Int8Array(sets.countPositions(own, other));
    // Round 0 settles the captures. Each later round goes one step back from what the last one settled.
    for (let round = 0; round < MAX_VALUE; round++) {
      for (const [own, other] of pair) {
        for (const value of round ? [-round, round] : [0]) {
          if (round && !this.#settled.delete(markOf(own, other, value))) continue;
          for (let index = 0; index >= 0; yield) index = this.#visitBatch(own, other, value, index);
        }
      }
    }
  }

  /** Visits some positions that have `value`, from `index` on. Returns where to go on, or -1. */
  #visitBatch(own: number, other: number, value: number, index: number): number {
    const table = this.#tables[8 * own + other];
    const board = this.#board;
    for (let left = BATCH; left--; index++) {
      if (table[index] !== value && (index = table.indexOf(value, index)) < 0) break;
      if (!this.#sets.read(this.#stones, own, other, index, value !== 0)) continue;
      if (value) this.#stepBack(other, own, value);
      else {
        board.loadStones(this.#stones, own, own + other);
        if (board.canTakeStone()) this.#settled.add(markOf(own, other, (table[index] = this.#settle(1, false))));
      }
    }
    return index;
  }

  /**
   * Settles what can be settled one step before a position with `value`. Its stones are listed with the turn reversed.
   */
  #stepBack(own: number, other: number, value: number): void {
    const board = this.#board;
    const stones = this.#stones;
    const table = this.#tables[8 * own + other];
    this.#stepper.loadStones(stones, own, own + other);
    // A blocked side has no step to take back, only a pass.
    const end = this.#stepper.generate(this.#actions, 0);
    for (let at = 0; at < end && this.#actions[at] !== PASS_ACTION; at++) {
      const from = originOf(this.#actions[at]);
      let stone = 0;
      while (stones[stone] !== from) stone++;
      stones[stone] = targetOf(this.#actions[at]);
      const index = this.#sets.indexOf(stones, own, other);
      if (!table[index]) {
        board.loadStones(stones, own, own + other);
        table[index] = value < 0 && !board.canTakeStone() ? 1 - value : this.#settle(Math.abs(value) + 1, value > 0);
        if (table[index]) this.#settled.add(markOf(own, other, table[index]));
      }
      stones[stone] = from;
    }
  }

  /** The value of the board's position for Black, whose turn it is, or 0 if it is not known to be within `limit`. */
  #settle(limit: number, onlyLoss: boolean): number {
    const value = this.#search(MAX_ACTIONS, onlyLoss);
    return Math.abs(value) > limit ? 0 : this.#board.side === BLACK ? value : 0 - value;
  }

  /** The value for the side that acts, from those of the positions that its actions lead to. */
  #search(start: number, onlyLoss: boolean): number {
    const board = this.#board;
    const { side } = board;
    const end = board.generate(this.#actions, start);
    let best = -1;
    for (let at = start; at < end && (best < 0 || !onlyLoss); at++) {
      const action = this.#actions[at];
      // A chain is ended by a pass after a stone has left the board.
      const resets = board.takesStone(action) || board.phase !== MOVING;
      board.make(action);
      let value = board.phase === MOVING ? this.#lookUp(board) : this.#search(end, false);
      if (board.side !== side) value = 0 - value;
      board.unmake();
      value = Math.sign(value) + (resets ? 0 : value);
      // The quickest win is best, and the slowest loss.
      if (value * best > 0 ? value < best : value > best) best = value;
    }
    return onlyLoss && best > 0 ? 0 : best;
  }
}
