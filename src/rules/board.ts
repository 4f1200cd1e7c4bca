import { type Action, PASS_ACTION, PLACE, REMOVE, STEP, kindOf, originOf, squareAction, stepAction, targetOf } from './actions.js';
import { type BitLayout, bitLayoutOf, countBits } from './bit-layout.js';
import {
  type Arrangement, BLACK, type BoardPhase, CHAINING, type Cell, EMPTY, MOVING, PLACING, type Position, REMOVING,
  type Side, WHITE, opponentOf, placerAfter,
} from './position.js';
import type { RuleSet } from './rule-set.js';
import { NO_SQUARE, type Size, type Square, centreOf, neighboursOf } from './squares.js';

/** No position has more legal actions than this. */
export const MAX_ACTIONS = 160;

// One frame of the stack is one position. Each side's stones stand between zero words, so that a
// shift can read the word above and below without a test.
const STONES = 1;
const SIDE_SPAN = 4;
const TARGETS = 9;
const LANDINGS = 12;
const SIDE = 15;
const PHASE = 16;
const CHAIN_STONE = 17;
const MAY_PASS = 18;
const FRAME = 19;

/** The rules of play, on bitboards, with allocation-free make and unmake. Repetition and stalling are not its concern. */
export class Board {
  readonly size: Size;
  readonly rules: RuleSet;
  readonly #layout: BitLayout;
  readonly #stack: Int32Array;
  /** The squares on which a stone can be captured. */
  readonly #exposed: Int32Array;
  readonly #mustCapture: boolean;
  #top = 0;

  /** `depth` is how many actions may be made on top of a loaded position. */
  constructor(size: Size, rules: RuleSet, depth: number) {
    this.size = size;
    this.rules = rules;
    const layout = (this.#layout = bitLayoutOf(size));
    this.#stack = new Int32Array(FRAME * (depth + 1));
    this.#exposed = Int32Array.of(0, ...layout.onBoard, 0);
    if (rules.centre === 'safe') this.#exposed[1 + layout.wordOf[centreOf(size)]] ^= layout.bitOf[centreOf(size)];
    this.#mustCapture = rules.capture === 'compulsory';
  }

  get side(): Side {
    return this.#stack[this.#top + SIDE] as Side;
  }

  get phase(): BoardPhase {
    return this.#stack[this.#top + PHASE] as BoardPhase;
  }

  /**
   * Starts from `arrangement`. The board settles what is due: a chain with no capture ends, and a
   * removal is due exactly when the player is blocked.
   */
  load({ cells, side, phase, chainStone }: Arrangement): void {
    const { wordOf, bitOf } = this.#layout;
    this.#top = 0;
    this.#stack.fill(0, 0, FRAME);
    cells.forEach((cell, square) => {
      if (cell !== EMPTY) this.#stack[STONES + cell * SIDE_SPAN + wordOf[square]] |= bitOf[square];
    });
    if (phase === PLACING) this.#continuePlacing();
    else if (phase === CHAINING) this.#continueChain(side, chainStone);
    else this.#beginTurn(phase === REMOVING ? opponentOf(side) : side);
  }

  position(): Position {
    const cells: Cell[] = [];
    for (let square = 0; square < this.size * this.size; square++) cells.push(this.cellAt(square));
    const { size, side, phase } = this;
    const arrangement: Arrangement = { size, cells, side, phase, chainStone: this.#stack[this.#top + CHAIN_STONE] };
    return arrangement as Position;
  }

  cellAt(square: Square): Cell {
    const at = this.#top + STONES + this.#layout.wordOf[square];
    const bit = this.#layout.bitOf[square];
    return this.#stack[at] & bit ? BLACK : this.#stack[at + SIDE_SPAN] & bit ? WHITE : EMPTY;
  }

  stoneCount(side: Side): number {
    const at = this.#top + STONES + side * SIDE_SPAN;
    return countBits(this.#stack[at]) + countBits(this.#stack[at + 1]) + countBits(this.#stack[at + 2]);
  }

  /** A word of the stones of `side`, as the bit layout has them. The words just outside the board are 0. */
  stones(side: number, word: number): number {
    return this.#stack[this.#top + STONES + side * SIDE_SPAN + word];
  }

  /** Phase, side and chain stone as one number: with the stones, it tells positions apart. */
  get due(): number {
    return this.side | (this.phase << 1) | ((this.#stack[this.#top + CHAIN_STONE] + 1) << 4);
  }

  /** Whether any step at hand captures. */
  canCapture(): boolean {
    return this.phase !== PLACING && this.#any(LANDINGS);
  }

  /** Whether a legal action takes a stone off the board. */
  takesStone(action: Action): boolean {
    const { wordOf, bitOf } = this.#layout;
    const to = targetOf(action);
    return kindOf(action) === STEP ? (this.#stack[this.#top + LANDINGS + wordOf[to]] & bitOf[to]) !== 0 : kindOf(action) === REMOVE;
  }

  /** Writes the legal actions to `out` from `end` on, and returns the index after the last. */
  generate(out: Uint16Array, end: number): number {
    const stack = this.#stack;
    const top = this.#top;
    const { words, stride, span } = this.#layout;
    const phase = stack[top + PHASE];
    const chainStone = stack[top + CHAIN_STONE];
    const own = top + STONES + stack[top + SIDE] * SIDE_SPAN;
    for (let word = 0; word < words; word++) {
      const targets = stack[top + TARGETS + word];
      if (phase === PLACING || phase === REMOVING || chainStone !== NO_SQUARE) {
        const base = chainStone !== NO_SQUARE ? stepAction(chainStone, 0) : squareAction(phase === PLACING ? PLACE : REMOVE, 0);
        end = this.#list(out, end, word, targets, 1, base);
      } else {
        const stones = stack[own + word];
        const fromBelow = (stones << stride) | (stack[own + word - 1] >>> (span - stride));
        const fromAbove = (stones >>> stride) | (stack[own + word + 1] << (span - stride));
        // A step from `to + offset` to `to` is `129 * to + 128 * offset`.
        end = this.#list(out, end, word, targets & (stones << 1), 129, -128);
        end = this.#list(out, end, word, targets & (stones >>> 1), 129, 128);
        end = this.#list(out, end, word, targets & fromBelow, 129, -128 * this.size);
        end = this.#list(out, end, word, targets & fromAbove, 129, 128 * this.size);
      }
    }
    if (stack[top + MAY_PASS]) out[end++] = PASS_ACTION;
    return end;
  }

  /** The legal actions as a new array, for code that is not in a hurry. */
  legalActions(): Action[] {
    return [...scratch.subarray(0, this.generate(scratch, 0))];
  }

  /** Plays an action, which must be legal. */
  make(action: Action): void {
    const stack = this.#stack;
    const { wordOf, bitOf, words } = this.#layout;
    const before = this.#top;
    const top = (this.#top += FRAME);
    for (let word = STONES; word < STONES + words; word++) {
      stack[top + word] = stack[before + word];
      stack[top + word + SIDE_SPAN] = stack[before + word + SIDE_SPAN];
    }
    const side = stack[before + SIDE] as Side;
    const own = top + STONES + side * SIDE_SPAN;
    const kind = kindOf(action);
    const to = targetOf(action);
    if (action !== PASS_ACTION) stack[own + wordOf[to]] ^= bitOf[to];
    if (kind === PLACE) return this.#continuePlacing();
    if (kind === STEP) {
      stack[own + wordOf[originOf(action)]] ^= bitOf[originOf(action)];
      if (stack[before + LANDINGS + wordOf[to]] & bitOf[to]) {
        this.#capture(side, to);
        const { chain } = this.rules;
        if (chain !== 'none') return this.#continueChain(side, chain === 'any' ? NO_SQUARE : to);
      }
    }
    this.#beginTurn(opponentOf(side));
  }

  unmake(): void {
    this.#top -= FRAME;
  }

  #list(out: Uint16Array, end: number, word: number, squares: number, scale: number, base: number): number {
    const { squareAt } = this.#layout;
    for (; squares; squares &= squares - 1) out[end++] = base + scale * squareAt[32 * word + Math.clz32(squares & -squares)];
    return end;
  }

  #capture(side: Side, to: Square): void {
    const stack = this.#stack;
    const { words, stride, span, wordOf, bitOf } = this.#layout;
    const own = this.#top + STONES + side * SIDE_SPAN;
    const other = this.#top + STONES + (side ^ 1) * SIDE_SPAN;
    const home = wordOf[to];
    const bit = bitOf[to];
    for (let word = 0; word < words; word++) {
      const stones = stack[own + word];
      const here = word === home ? bit : 0;
      const above = (here << stride) | (word === home + 1 ? bit >>> (span - stride) : 0);
      const below = (here >>> stride) | (word === home - 1 ? bit << (span - stride) : 0);
      const flanked = ((here << 1) & (stones >>> 1)) | ((here >>> 1) & (stones << 1))
        | (above & ((stones >>> stride) | (stack[own + word + 1] << (span - stride))))
        | (below & ((stones << stride) | (stack[own + word - 1] >>> (span - stride))));
      stack[other + word] &= ~(flanked & this.#exposed[word + 1]);
    }
  }

  /** The squares of `word` that are next to one of the stones at `at`, padding included. */
  #around(at: number): number {
    const stack = this.#stack;
    const { stride, span } = this.#layout;
    const stones = stack[at];
    return (stones << 1) | (stones >>> 1) | (stones << stride) | (stones >>> stride)
      | (stack[at - 1] >>> (span - stride)) | (stack[at + 1] << (span - stride));
  }

  /** Sets the targets to all squares that `side` can step to, and the landings to those where the step captures. */
  #findSteps(side: Side): void {
    const stack = this.#stack;
    const exposed = this.#exposed;
    const top = this.#top;
    const { words, stride, span, onBoard } = this.#layout;
    const own = top + STONES + side * SIDE_SPAN;
    const other = top + STONES + (side ^ 1) * SIDE_SPAN;
    for (let word = 0; word < words; word++) {
      const stones = stack[own + word];
      const prey = stack[other + word] & exposed[word + 1];
      const preyAbove = (prey >>> stride) | ((stack[other + word + 1] & exposed[word + 2]) << (span - stride));
      const preyBelow = (prey << stride) | ((stack[other + word - 1] & exposed[word]) >>> (span - stride));
      const flanking = ((prey >>> 1) & (stones >>> 2)) | ((prey << 1) & (stones << 2))
        | (preyAbove & ((stones >>> (2 * stride)) | (stack[own + word + 1] << (span - 2 * stride))))
        | (preyBelow & ((stones << (2 * stride)) | (stack[own + word - 1] >>> (span - 2 * stride))));
      const reachable = this.#around(own + word) & onBoard[word] & ~(stones | stack[other + word]);
      stack[top + TARGETS + word] = reachable;
      stack[top + LANDINGS + word] = reachable & flanking;
    }
  }

  #any(set: number): boolean {
    const at = this.#top + set;
    return (this.#stack[at] | this.#stack[at + 1] | this.#stack[at + 2]) !== 0;
  }

  #allowOnlyCaptures(): void {
    const top = this.#top;
    for (let word = 0; word < this.#layout.words; word++) this.#stack[top + TARGETS + word] = this.#stack[top + LANDINGS + word];
  }

  #setDue(side: Side, phase: BoardPhase, chainStone: Square, mayPass: boolean): void {
    const top = this.#top;
    this.#stack[top + SIDE] = side;
    this.#stack[top + PHASE] = phase;
    this.#stack[top + CHAIN_STONE] = chainStone;
    this.#stack[top + MAY_PASS] = mayPass ? 1 : 0;
  }

  #beginTurn(side: Side): void {
    this.#findSteps(side);
    if (this.#mustCapture && this.#any(LANDINGS)) this.#allowOnlyCaptures();
    const own = STONES + side * SIDE_SPAN;
    const blocked = !this.#any(TARGETS) && this.#any(own);
    if (!blocked || this.rules.blocked === 'pass') return this.#setDue(side, MOVING, NO_SQUARE, blocked);
    const top = this.#top;
    for (let word = 0; word < this.#layout.words; word++) {
      this.#stack[top + TARGETS + word] = this.#around(top + own + word) & this.#stack[top + STONES + (side ^ 1) * SIDE_SPAN + word];
    }
    this.#setDue(opponentOf(side), REMOVING, NO_SQUARE, false);
  }

  #continueChain(side: Side, stone: Square): void {
    const { words, wordOf, bitOf } = this.#layout;
    this.#findSteps(side);
    if (stone === NO_SQUARE) this.#allowOnlyCaptures();
    else {
      const top = this.#top;
      for (let word = 0; word < words; word++) this.#stack[top + TARGETS + word] = 0;
      for (const to of neighboursOf(stone, this.size)) {
        this.#stack[top + TARGETS + wordOf[to]] |= this.#stack[top + LANDINGS + wordOf[to]] & bitOf[to];
      }
    }
    if (this.#any(TARGETS)) this.#setDue(side, CHAINING, stone, this.rules.chain === 'same-optional');
    else this.#beginTurn(opponentOf(side));
  }

  #continuePlacing(): void {
    const stack = this.#stack;
    const top = this.#top;
    const { words, onBoard, wordOf, bitOf } = this.#layout;
    const centre = centreOf(this.size);
    for (let word = 0; word < words; word++) {
      stack[top + TARGETS + word] = onBoard[word] & ~(stack[top + STONES + word] | stack[top + STONES + SIDE_SPAN + word]);
    }
    stack[top + TARGETS + wordOf[centre]] &= ~bitOf[centre];
    if (this.#any(TARGETS)) this.#setDue(placerAfter(this.stoneCount(BLACK) + this.stoneCount(WHITE)), PLACING, NO_SQUARE, false);
    else this.#beginTurn(this.rules.first === 'black' ? BLACK : WHITE);
  }
}

const scratch = new Uint16Array(MAX_ACTIONS);
