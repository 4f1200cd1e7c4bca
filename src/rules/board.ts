import {
  type Action,
  PASS_ACTION,
  PLACE,
  REMOVE,
  STEP,
  kindOf,
  originOf,
  squareAction,
  stepAction,
  targetOf,
} from './actions.js';
import { CARRY, NARROW, WIDE, around, between, bitLayoutOf, countBits } from './bit-layout.js';
import { type Frame, allowOnlyCaptures, createFrame, setStones } from './frame.js';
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
import { NO_SQUARE, type Size, type Square, centreOf } from './squares.js';

/** No position has more legal actions than this. */
export const MAX_ACTIONS = 160;

// A frame's `due` holds the side in bit 0, the phase in the next two, these flags, and the chain stone plus one.
const MAY_PASS = 8;
/** Each target is one action: a placement, a removal or a step of the chain stone. */
const ONE_EACH = 16;
const CHAIN_STONE_SHIFT = 5;

/** The rules of play, on bitboards, with allocation-free make and unmake. Repetition and stalling are not its concern. */
export class Board {
  readonly size: Size;
  readonly rules: RuleSet;
  /** The position as it stands. Only the board writes to it. */
  frame = createFrame(null);
  readonly #bits: Int32Array;
  readonly #squareAt: Uint8Array;
  // Fields that start as integers stay fast.
  readonly #stride: number = 0;
  readonly #onBoard0: number = 0;
  readonly #onBoard1: number = 0;
  readonly #onBoard2: number = 0;
  /** The squares on which a stone can be captured, in the word that holds the centre. */
  readonly #exposed: number = -1;
  readonly #mustCapture: boolean;
  readonly #anyMayChain: boolean;

  /** `depth` is how many actions may be made on top of a loaded position. */
  constructor(size: Size, rules: RuleSet, depth: number) {
    const { bits, squareAt, stride, onBoard } = bitLayoutOf(size);
    this.size = size;
    this.rules = rules;
    this.#bits = bits;
    this.#squareAt = squareAt;
    this.#stride = stride;
    [this.#onBoard0, this.#onBoard1, this.#onBoard2] = onBoard;
    if (rules.centre === 'safe') this.#exposed = ~(bits[3 * centreOf(size)] | bits[3 * centreOf(size) + 1]);
    this.#mustCapture = rules.capture === 'compulsory';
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
    const mover = phase === REMOVING ? opponentOf(side) : side;
    const words: [number, number, number, number, number, number] = [0, 0, 0, 0, 0, 0];
    cells.forEach((cell, square) => {
      for (let word = 0; word < 3 && cell !== EMPTY; word++)
        words[3 * (cell ^ mover) + word] |= this.#bits[3 * square + word];
    });
    while (this.frame.previous) this.unmake();
    if (phase === PLACING) this.#continuePlacing(side, ...words);
    else if (phase === CHAINING) this.#continueChain(side, chainStone, ...words);
    else this.beginTurn(mover, ...words);
  }

  /** Replaces the position as it stands: `side` has the turn and the `own` stones. The board settles what is due. */
  beginTurn(
    side: Side,
    own0: number,
    own1: number,
    own2: number,
    other0: number,
    other1: number,
    other2: number,
  ): void {
    const { frame } = this;
    let steps: number;
    let captures: number;
    frame.due = side | (MOVING << 1);
    frame.own0 = own0;
    frame.other0 = other0;
    // A step captures when it lands beyond prey from an own stone. Helpers here would not always be inlined.
    if (this.#stride === NARROW) {
      const prey = other0 & this.#exposed;
      const up = own0 << NARROW;
      const down = own0 >> NARROW;
      steps = frame.targets0 = ((own0 << 1) | (own0 >> 1) | up | down) & this.#onBoard0 & ~(own0 | other0);
      captures = frame.landings0 =
        steps &
        ((((own0 << 1) & prey) << 1) |
          (((own0 >> 1) & prey) >> 1) |
          ((up & prey) << NARROW) |
          ((down & prey) >> NARROW));
    } else {
      frame.own1 = own1;
      frame.own2 = own2;
      frame.other1 = other1;
      frame.other2 = other2;
      const prey1 = other1 & this.#exposed;
      const up0 = own0 << WIDE;
      const up1 = (own1 << WIDE) | (own0 >> CARRY);
      const up2 = (own2 << WIDE) | (own1 >> CARRY);
      const down0 = (own0 >> WIDE) | (own1 << CARRY);
      const down1 = (own1 >> WIDE) | (own2 << CARRY);
      const down2 = own2 >> WIDE;
      const steps0 = (frame.targets0 = ((own0 << 1) | (own0 >> 1) | up0 | down0) & this.#onBoard0 & ~(own0 | other0));
      const steps1 = (frame.targets1 = ((own1 << 1) | (own1 >> 1) | up1 | down1) & this.#onBoard1 & ~(own1 | other1));
      const steps2 = (frame.targets2 = ((own2 << 1) | (own2 >> 1) | up2 | down2) & this.#onBoard2 & ~(own2 | other2));
      steps = steps0 | steps1 | steps2;
      captures = frame.landings0 =
        steps0 &
        ((((own0 << 1) & other0) << 1) |
          (((own0 >> 1) & other0) >> 1) |
          ((up0 & other0) << WIDE) |
          ((down0 & other0) >> WIDE) |
          ((down1 & prey1) << CARRY));
      captures |= frame.landings1 =
        steps1 &
        ((((own1 << 1) & prey1) << 1) |
          (((own1 >> 1) & prey1) >> 1) |
          ((up1 & prey1) << WIDE) |
          ((down1 & prey1) >> WIDE) |
          ((down2 & other2) << CARRY) |
          ((up0 & other0) >> CARRY));
      captures |= frame.landings2 =
        steps2 &
        ((((own2 << 1) & other2) << 1) |
          (((own2 >> 1) & other2) >> 1) |
          ((up2 & other2) << WIDE) |
          ((down2 & other2) >> WIDE) |
          ((up1 & prey1) >> CARRY));
    }
    if (captures && this.#mustCapture) allowOnlyCaptures(frame);
    if (!steps && own0 | own1 | own2) this.#unblock();
  }

  position(): Position {
    const cells: Cell[] = [];
    for (let square = 0; square < this.size * this.size; square++) cells.push(this.cellAt(square));
    const { size, side, phase } = this;
    const arrangement: Arrangement = {
      size,
      cells,
      side,
      phase,
      chainStone: (this.frame.due >> CHAIN_STONE_SHIFT) - 1,
    };
    return arrangement as Position;
  }

  cellAt(square: Square): Cell {
    const { frame, side } = this;
    if (this.#holds(square, frame.own0, frame.own1, frame.own2)) return side;
    return this.#holds(square, frame.other0, frame.other1, frame.other2) ? opponentOf(side) : EMPTY;
  }

  stoneCount(side: Side): number {
    const { frame } = this;
    return side === this.side
      ? countBits(frame.own0) + countBits(frame.own1) + countBits(frame.own2)
      : countBits(frame.other0) + countBits(frame.other1) + countBits(frame.other2);
  }

  /** Whether a legal action takes a stone off the board. */
  takesStone(action: Action): boolean {
    const { frame } = this;
    return kindOf(action) === STEP
      ? this.#holds(targetOf(action), frame.landings0, frame.landings1, frame.landings2)
      : kindOf(action) === REMOVE;
  }

  /** Whether a capture or a removal is among the legal actions. */
  canTakeStone(): boolean {
    const { frame, phase } = this;
    return phase === MOVING ? (frame.landings0 | frame.landings1 | frame.landings2) !== 0 : phase !== PLACING;
  }

  /** Writes the legal actions to `out` from `end` on, and returns the index after the last. */
  generate(out: Uint16Array, end: number): number {
    const { frame } = this;
    if (frame.targets0) end = this.#generateWord(out, end, 0, frame.targets0, frame.own0, 0, frame.own1);
    if (frame.targets1) end = this.#generateWord(out, end, 1, frame.targets1, frame.own1, frame.own0, frame.own2);
    if (frame.targets2) end = this.#generateWord(out, end, 2, frame.targets2, frame.own2, frame.own1, 0);
    if (frame.due & MAY_PASS) out[end++] = PASS_ACTION;
    return end;
  }

  /** How many actions `generate` would write. */
  countActions(): number {
    const { frame } = this;
    if (frame.due >= MAY_PASS)
      return (
        countBits(frame.targets0) +
        countBits(frame.targets1) +
        countBits(frame.targets2) +
        countBits(frame.due & MAY_PASS)
      );
    if (this.#stride === NARROW) return countSteps(frame.targets0, frame.own0, 0, 0, NARROW);
    return (
      countSteps(frame.targets0, frame.own0, 0, frame.own1, WIDE) +
      countSteps(frame.targets1, frame.own1, frame.own0, frame.own2, WIDE) +
      countSteps(frame.targets2, frame.own2, frame.own1, 0, WIDE)
    );
  }

  /** The legal actions as a new array, for code that is not in a hurry. */
  legalActions(): Action[] {
    const actions = new Uint16Array(MAX_ACTIONS);
    return [...actions.subarray(0, this.generate(actions, 0))];
  }

  /** Plays an action, which must be legal. */
  make(action: Action): void {
    const { frame } = this;
    const bits = this.#bits;
    this.frame = frame.next as Frame;
    if (kindOf(action) !== STEP) return this.#makeOther(frame, action);
    const from = 3 * originOf(action);
    const to = 3 * targetOf(action);
    const own0 = frame.own0 ^ bits[from] ^ bits[to];
    let own1 = 0;
    let own2 = 0;
    if (this.#stride === WIDE) {
      own1 = frame.own1 ^ bits[from + 1] ^ bits[to + 1];
      own2 = frame.own2 ^ bits[from + 2] ^ bits[to + 2];
    }
    if ((frame.landings0 & own0) | (frame.landings1 & own1) | (frame.landings2 & own2))
      this.#capture(frame, targetOf(action), own0, own1, own2);
    else this.beginTurn((~frame.due & 1) as Side, frame.other0, frame.other1, frame.other2, own0, own1, own2);
  }

  unmake(): void {
    this.frame = this.frame.previous as Frame;
  }

  #holds(square: Square, word0: number, word1: number, word2: number): boolean {
    const bits = this.#bits;
    return ((bits[3 * square] & word0) | (bits[3 * square + 1] & word1) | (bits[3 * square + 2] & word2)) !== 0;
  }

  #generateWord(
    out: Uint16Array,
    end: number,
    word: number,
    targets: number,
    stones: number,
    below: number,
    above: number,
  ): number {
    const {
      size,
      frame: { due },
    } = this;
    const stride = this.#stride;
    if (due & ONE_EACH) {
      const { phase } = this;
      const base =
        phase === CHAINING
          ? stepAction((due >> CHAIN_STONE_SHIFT) - 1, 0)
          : squareAction(phase === PLACING ? PLACE : REMOVE, 0);
      return this.#list(out, end, word, targets, 1, base);
    }
    // A step from `to + offset` to `to` is `129 * to + 128 * offset`.
    end = this.#list(out, end, word, targets & (stones << 1), 129, -128);
    end = this.#list(out, end, word, targets & (stones >> 1), 129, 128);
    end = this.#list(out, end, word, targets & ((stones << stride) | (below >> CARRY)), 129, -128 * size);
    return this.#list(out, end, word, targets & ((stones >> stride) | (above << CARRY)), 129, 128 * size);
  }

  #list(out: Uint16Array, end: number, word: number, squares: number, scale: number, base: number): number {
    for (; squares; squares &= squares - 1)
      out[end++] = base + scale * this.#squareAt[32 * word + Math.clz32(squares & -squares)];
    return end;
  }

  /** Plays a placement, a removal or a pass. */
  #makeOther({ due, own0, own1, own2, other0, other1, other2 }: Frame, action: Action): void {
    const side = (due & 1) as Side;
    if (action !== PASS_ACTION) {
      const at = 3 * targetOf(action);
      own0 ^= this.#bits[at];
      own1 ^= this.#bits[at + 1];
      own2 ^= this.#bits[at + 2];
    }
    if (kindOf(action) === PLACE) this.#continuePlacing(side, own0, own1, own2, other0, other1, other2);
    else this.beginTurn(opponentOf(side), other0, other1, other2, own0, own1, own2);
  }

  #capture({ due, other0, other1, other2 }: Frame, to: Square, own0: number, own1: number, own2: number): void {
    const side = (due & 1) as Side;
    const to0 = this.#bits[3 * to];
    if (this.#stride === NARROW) other0 &= ~(between(to0, 0, 0, own0, 0, 0, NARROW) & this.#exposed);
    else {
      const to1 = this.#bits[3 * to + 1];
      const to2 = this.#bits[3 * to + 2];
      other0 &= ~between(to0, 0, to1, own0, 0, own1, WIDE);
      other1 &= ~(between(to1, to0, to2, own1, own0, own2, WIDE) & this.#exposed);
      other2 &= ~between(to2, to1, 0, own2, own1, 0, WIDE);
    }
    if (this.#anyMayChain || this.rules.chain !== 'none')
      this.#continueChain(side, this.#anyMayChain ? NO_SQUARE : to, own0, own1, own2, other0, other1, other2);
    else this.beginTurn(opponentOf(side), other0, other1, other2, own0, own1, own2);
  }

  /** Settles what is due when the side to move has stones but no step. */
  #unblock(): void {
    const { frame } = this;
    const { own0, own1, own2, other0, other1, other2 } = frame;
    if (this.rules.blocked === 'pass') frame.due |= MAY_PASS;
    else {
      setStones(frame, other0, other1, other2, own0, own1, own2);
      this.#targetNeighbours(own0, own1, own2, other0, other1, other2);
      frame.due = opponentOf(this.side) | (REMOVING << 1) | ONE_EACH;
    }
  }

  /** Sets the targets to those squares among the second set that are next to the first. */
  #targetNeighbours(set0: number, set1: number, set2: number, among0: number, among1: number, among2: number): void {
    const { frame } = this;
    frame.targets0 = among0 & around(set0, 0, set1, this.#stride);
    frame.targets1 = among1 & around(set1, set0, set2, WIDE);
    frame.targets2 = among2 & around(set2, set1, 0, WIDE);
  }

  #continueChain(
    side: Side,
    stone: Square,
    own0: number,
    own1: number,
    own2: number,
    other0: number,
    other1: number,
    other2: number,
  ): void {
    const { frame } = this;
    const bits = this.#bits;
    this.beginTurn(side, own0, own1, own2, other0, other1, other2);
    frame.due = side | (CHAINING << 1);
    if (stone === NO_SQUARE) allowOnlyCaptures(frame);
    else {
      this.#targetNeighbours(
        bits[3 * stone],
        bits[3 * stone + 1],
        bits[3 * stone + 2],
        frame.landings0,
        frame.landings1,
        frame.landings2,
      );
      frame.due |= ONE_EACH | (this.rules.chain === 'same' ? 0 : MAY_PASS) | ((stone + 1) << CHAIN_STONE_SHIFT);
    }
    if (!(frame.targets0 | frame.targets1 | frame.targets2))
      this.beginTurn(opponentOf(side), other0, other1, other2, own0, own1, own2);
  }

  #continuePlacing(
    side: Side,
    own0: number,
    own1: number,
    own2: number,
    other0: number,
    other1: number,
    other2: number,
  ): void {
    const { frame } = this;
    const centre = centreOf(this.size);
    const placed = countBits(own0 | other0) + countBits(own1 | other1) + countBits(own2 | other2);
    const isFull = placed >= 2 * centre;
    const next = isFull ? (this.rules.first === 'black' ? BLACK : WHITE) : placerAfter(placed);
    if (next !== side) this.#continuePlacing(next, other0, other1, other2, own0, own1, own2);
    else if (isFull) this.beginTurn(side, own0, own1, own2, other0, other1, other2);
    else {
      setStones(frame, own0, own1, own2, other0, other1, other2);
      frame.targets0 = this.#onBoard0 & ~(own0 | other0 | this.#bits[3 * centre]);
      frame.targets1 = this.#onBoard1 & ~(own1 | other1 | this.#bits[3 * centre + 1]);
      frame.targets2 = this.#onBoard2 & ~(own2 | other2);
      frame.due = side | (PLACING << 1) | ONE_EACH;
    }
  }
}

/** How many steps of `stones` end on `targets`, in one word. */
function countSteps(targets: number, stones: number, below: number, above: number, stride: number): number {
  if (!targets) return 0;
  const left = targets & (stones << 1);
  const right = targets & (stones >> 1);
  const up = targets & ((stones << stride) | (below >> CARRY));
  const down = targets & ((stones >> stride) | (above << CARRY));
  const twoOrMore = (left & right) | (up & down) | ((left ^ right) & (up ^ down));
  const four = left & right & up & down;
  // Two counts of bits in one go, since this is the innermost work of perft.
  let odd = left ^ right ^ up ^ down;
  odd = (odd & 0x55555555) + ((odd >> 1) & 0x55555555);
  const pairs = (twoOrMore & 0x55555555) + ((twoOrMore >> 1) & 0x55555555);
  const nibbles =
    (odd & 0x33333333) + ((odd >> 2) & 0x33333333) + (((pairs & 0x33333333) + ((pairs >> 2) & 0x33333333)) << 1);
  return (
    (Math.imul((nibbles & 0x0f0f0f0f) + ((nibbles >> 4) & 0x0f0f0f0f), 0x01010101) >> 24) +
    (four && 2 * countBits(four))
  );
}
