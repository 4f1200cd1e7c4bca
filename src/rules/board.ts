import {
  type Action,
  PASS_ACTION,
  PLACE,
  REMOVE,
  STEP,
  kindOf,
  squareAction,
  stepAction,
  targetOf,
} from './actions.js';
import { bitLayoutOf } from './bit-layout.js';
import { ANY_STEP, CAPTURES_IF_ANY, type Demand, Frame, ONLY_CAPTURES } from './frame.js';
import {
  type Arrangement,
  BLACK,
  type BoardPhase,
  CHAINING,
  type Cell,
  EMPTY,
  MOVING,
  PLACING,
  type Position,
  REMOVING,
  type Side,
  WHITE,
  opponentOf,
  placerAfter,
} from './position.js';
import type { RuleSet } from './rule-set.js';
import { NO_SQUARE, type Size, type Square, stonesPerSide } from './squares.js';

/** No position has more legal actions than this. */
export const MAX_ACTIONS = 160;

// A frame's `due` holds the side in bit 0, the phase in the next two, these flags, and the chain stone plus one.
const MAY_PASS = 8;
/** Each target is one action: a placement, a removal or a step of the chain stone. */
const ONE_EACH = 16;
const CHAIN_STONE_SHIFT = 5;

/** The rules of play, with allocation-free make and unmake. Repetition and stalling are not its concern. */
export class Board {
  readonly size: Size;
  readonly rules: RuleSet;
  /** The position as it stands, for this folder alone. */
  frame: Frame;
  readonly #first: Frame;
  readonly #demand: Demand = ANY_STEP;
  readonly #anyMayChain: boolean;

  /** `depth` is how many actions may be made on top of a loaded position. */
  constructor(size: Size, rules: RuleSet, depth: number) {
    const createFrame = (previous?: Frame): Frame => new Frame(bitLayoutOf(size), rules.centre === 'safe', previous);
    this.size = size;
    this.rules = rules;
    this.frame = this.#first = createFrame();
    this.#demand = rules.capture === 'compulsory' ? CAPTURES_IF_ANY : ANY_STEP;
    this.#anyMayChain = rules.chain === 'any';
    for (let { frame } = this; depth--;) frame = frame.next = createFrame(frame);
  }

  get side(): Side {
    return (this.frame.due & 1) as Side;
  }

  get phase(): BoardPhase {
    return ((this.frame.due >> 1) & 3) as BoardPhase;
  }

  /**
   * Starts from `arrangement`. The board settles what is due: a chain with no capture ends, and a
   * removal is due exactly when the player is blocked.
   */
  load({ cells, side, phase, chainStone }: Arrangement): void {
    const frame = this.#clear();
    const mover = phase === REMOVING ? opponentOf(side) : side;
    for (const owner of [opponentOf(mover), mover]) {
      frame.swapSides();
      cells.forEach((cell, square) => cell === owner && frame.toggle(square));
    }
    if (phase === PLACING) this.#continuePlacing(frame, side);
    else if (phase === CHAINING) this.#continueChain(frame, side, chainStone);
    else this.#beginTurn(frame, mover);
  }

  /**
   * A quick `load` of Black's turn. Of the first `total` squares, the first `blacks` are Black's and the rest White's.
   */
  loadStones(squares: Uint16Array, blacks: number, total: number): void {
    const frame = this.#clear();
    for (let at = blacks; at < total; at++) frame.toggle(squares[at]);
    frame.swapSides();
    for (let at = 0; at < blacks; at++) frame.toggle(squares[at]);
    this.#beginTurn(frame, BLACK);
  }

  /** Writes the squares of all stones to `out`, starting with those of the side that acts. */
  listStones(out: Uint16Array): void {
    this.frame.listStones(out);
  }

  position(): Position {
    const cells: Cell[] = [];
    for (let square = 0; square < this.size * this.size; square++) cells.push(this.cellAt(square));
    const { size, side, phase } = this;
    const arrangement: Arrangement = { size, cells, side, phase, chainStone: this.#chainStone() };
    return arrangement as Position;
  }

  cellAt(square: Square): Cell {
    const { frame, side } = this;
    return frame.isOwn(square) ? side : frame.isOther(square) ? opponentOf(side) : EMPTY;
  }

  stoneCount(side: Side): number {
    return side === this.side ? this.frame.countOwn() : this.frame.countOther();
  }

  /** Whether the side that acts has any stone on the board. */
  hasStones(): boolean {
    return this.frame.hasStones();
  }

  /** Whether a legal action takes a stone off the board. */
  takesStone(action: Action): boolean {
    return kindOf(action) === STEP ? this.frame.isLanding(targetOf(action)) : kindOf(action) === REMOVE;
  }

  /** Whether a capture or a removal is among the legal actions. */
  canTakeStone(): boolean {
    const { frame, phase } = this;
    return phase === MOVING ? frame.hasLandings() : phase !== PLACING;
  }

  /** Writes the legal actions to `out` from `end` on, and returns the index after the last. */
  generate(out: Uint16Array, end: number): number {
    const { frame } = this;
    if (frame.due < MAY_PASS) return frame.listSteps(out, end);
    const { phase } = this;
    const base =
      phase === CHAINING ? stepAction(this.#chainStone(), 0) : squareAction(phase === PLACING ? PLACE : REMOVE, 0);
    end = frame.listTargets(out, end, base);
    if (frame.due & MAY_PASS) out[end++] = PASS_ACTION;
    return end;
  }

  /** How many actions `generate` would write. */
  countActions(): number {
    const { frame } = this;
    return frame.due < MAY_PASS ? frame.stepCount : frame.countTargets() + (frame.due & MAY_PASS ? 1 : 0);
  }

  /** The legal actions as a new array, for code that is not in a hurry. */
  legalActions(): Action[] {
    const actions = new Uint16Array(MAX_ACTIONS);
    return [...actions.subarray(0, this.generate(actions, 0))];
  }

  /** Plays an action, which must be legal. */
  make(action: Action): void {
    const before = this.frame;
    const frame = (this.frame = before.next);
    const side = (before.due & 1) as Side;
    if (kindOf(action) !== STEP) this.#makeOther(frame, side, action);
    else if (frame.follow(before, action)) this.#capture(frame, side, targetOf(action));
    else this.#beginTurn(frame, opponentOf(side));
  }

  unmake(): void {
    this.frame = this.frame.previous;
  }

  /** Gives the turn to `side`, which has the frame's own stones, and settles what is due. */
  #beginTurn(frame: Frame, side: Side): void {
    if (!frame.findSteps(side | (MOVING << 1), this.#demand)) this.#unblock(frame, side);
  }

  #clear(): Frame {
    this.#first.setStones(0, 0, 0, 0, 0, 0);
    return (this.frame = this.#first);
  }

  #chainStone(): Square {
    return (this.frame.due >> CHAIN_STONE_SHIFT) - 1;
  }

  #endTurn(frame: Frame, side: Side): void {
    frame.swapSides();
    this.#beginTurn(frame, opponentOf(side));
  }

  /** Plays a placement, a removal or a pass. */
  #makeOther(frame: Frame, side: Side, action: Action): void {
    frame.copyStones(frame.previous);
    if (action !== PASS_ACTION) frame.toggle(targetOf(action));
    if (kindOf(action) === PLACE) this.#continuePlacing(frame, side);
    else this.#endTurn(frame, side);
  }

  #capture(frame: Frame, side: Side, to: Square): void {
    frame.capture(to);
    if (this.#anyMayChain) this.#continueChain(frame, side, NO_SQUARE);
    else if (this.rules.chain === 'none') this.#endTurn(frame, side);
    else this.#continueChain(frame, side, to);
  }

  /** `stone` is the only one that may go on, or `NO_SQUARE`. */
  #continueChain(frame: Frame, side: Side, stone: Square): void {
    if (!frame.findSteps(side | (CHAINING << 1), ONLY_CAPTURES)) this.#endTurn(frame, side);
    else if (stone !== NO_SQUARE) {
      frame.keepTargetsBeside(stone);
      frame.due |= ONE_EACH | (this.rules.chain === 'same' ? 0 : MAY_PASS) | ((stone + 1) << CHAIN_STONE_SHIFT);
      if (!frame.countTargets()) this.#endTurn(frame, side);
    }
  }

  /** Settles what is due when `side` has no step. */
  #unblock(frame: Frame, side: Side): void {
    if (!frame.hasStones()) return;
    if (this.rules.blocked === 'pass') frame.due |= MAY_PASS;
    else {
      frame.swapSides();
      frame.targetBlockers();
      frame.due = opponentOf(side) | (REMOVING << 1) | ONE_EACH;
    }
  }

  #continuePlacing(frame: Frame, side: Side): void {
    const placed = frame.countOwn() + frame.countOther();
    const isFull = placed >= 2 * stonesPerSide(this.size);
    const next = isFull ? (this.rules.first === 'black' ? BLACK : WHITE) : placerAfter(placed);
    if (next !== side) frame.swapSides();
    if (isFull) return this.#beginTurn(frame, next);
    frame.targetVacancies();
    frame.due = next | (PLACING << 1) | ONE_EACH;
  }
}
