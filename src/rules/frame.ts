import { type Action, stepAction } from './actions.js';
import { type BitLayout, countBits, lowestBit } from './bit-layout.js';
import { type Square, centreOf } from './squares.js';

export const ANY_STEP = 0;
export const CAPTURES_IF_ANY = 1;
export const ONLY_CAPTURES = 2;
export type Demand = typeof ANY_STEP | typeof CAPTURES_IF_ANY | typeof ONLY_CAPTURES;

/** Adding this to a step moves both its squares on by one. */
const STEP_STRIDE = stepAction(1, 1);

/**
 * One position on a board's stack, as sets of squares. The three words of a set are plain fields, since a loop over a
 * typed array is half as fast. They are known to this folder alone. Each size has a subclass for the work of a step,
 * in which the shifts are constants and unused words are left out.
 */
export abstract class Frame {
  /** The stones of the side that acts. */
  own0 = 0;
  own1 = 0;
  own2 = 0;
  other0 = 0;
  other1 = 0;
  other2 = 0;
  /** The squares that a legal action acts on. */
  targets0 = 0;
  targets1 = 0;
  targets2 = 0;
  /** The squares on which a step captures. */
  landings0 = 0;
  landings1 = 0;
  landings2 = 0;
  /** How many steps `findSteps` found. */
  stepCount = 0;
  /** Who is to do what. With the stones, it tells positions apart. */
  due = 0;
  /** The squares on which a stone can be captured, in the word that holds the centre. */
  readonly exposed: number = 0;
  readonly layout: BitLayout;
  readonly previous: Frame;
  next: Frame = this;

  constructor(layout: BitLayout, isCentreSafe: boolean, previous?: Frame) {
    this.layout = layout;
    this.exposed = isCentreSafe ? ~(1 << (centreOf(layout.size) % layout.squaresPerWord)) : -1;
    this.previous = previous ?? this;
  }

  /** Takes the stones of `before` after a step, with the sides swapped. Tells whether the step captures. */
  abstract follow(before: Frame, step: Action): boolean;

  /** Takes off what the other side captured by stepping to `to`, and swaps the sides. */
  abstract capture(to: Square): void;

  /** Sets `due`, the landings, and the targets of the steps that meet `demand`. Returns `stepCount`. */
  abstract findSteps(due: number, demand: Demand): number;

  setStones(own0: number, own1: number, own2: number, other0: number, other1: number, other2: number): void {
    this.own0 = own0;
    this.own1 = own1;
    this.own2 = own2;
    this.other0 = other0;
    this.other1 = other1;
    this.other2 = other2;
  }

  copyStones({ own0, own1, own2, other0, other1, other2 }: Frame): void {
    this.setStones(own0, own1, own2, other0, other1, other2);
  }

  swapSides(): void {
    this.setStones(this.other0, this.other1, this.other2, this.own0, this.own1, this.own2);
  }

  /** Puts an own stone on `square`, or takes it off. */
  toggle(square: Square): void {
    const { bits } = this.layout;
    this.own0 ^= bits[3 * square];
    this.own1 ^= bits[3 * square + 1];
    this.own2 ^= bits[3 * square + 2];
  }

  isOwn(square: Square): boolean {
    return this.holds(square, this.own0, this.own1, this.own2);
  }

  isOther(square: Square): boolean {
    return this.holds(square, this.other0, this.other1, this.other2);
  }

  isLanding(square: Square): boolean {
    return this.holds(square, this.landings0, this.landings1, this.landings2);
  }

  hasStones(): boolean {
    return (this.own0 | this.own1 | this.own2) !== 0;
  }

  hasLandings(): boolean {
    return (this.landings0 | this.landings1 | this.landings2) !== 0;
  }

  countOwn(): number {
    return countBits(this.own0) + countBits(this.own1) + countBits(this.own2);
  }

  countOther(): number {
    return countBits(this.other0) + countBits(this.other1) + countBits(this.other2);
  }

  countTargets(): number {
    return countBits(this.targets0) + countBits(this.targets1) + countBits(this.targets2);
  }

  keepTargetsBeside(square: Square): void {
    const { bits } = this.layout;
    this.keepTargetsAround(bits[3 * square], bits[3 * square + 1], bits[3 * square + 2]);
  }

  /** Targets the own stones that touch the other side's. */
  targetBlockers(): void {
    this.targets0 = this.own0;
    this.targets1 = this.own1;
    this.targets2 = this.own2;
    this.keepTargetsAround(this.other0, this.other1, this.other2);
  }

  /** Targets the empty squares, but for the centre. */
  targetVacancies(): void {
    const { onBoard, bits, size } = this.layout;
    const centre = 3 * centreOf(size);
    this.targets0 = onBoard[0] & ~(this.own0 | this.other0 | bits[centre]);
    this.targets1 = onBoard[1] & ~(this.own1 | this.other1 | bits[centre + 1]);
    this.targets2 = onBoard[2] & ~(this.own2 | this.other2);
  }

  /** Writes `base` plus each target to `out` from `end` on, and returns the index after the last. */
  listTargets(out: Uint16Array, end: number, base: Action): number {
    return this.listSquares(out, end, base, this.targets0, this.targets1, this.targets2);
  }

  /** Writes the squares of the own stones to `out`, and then those of the others. */
  listStones(out: Uint16Array): void {
    const end = this.listSquares(out, 0, 0, this.own0, this.own1, this.own2);
    this.listSquares(out, end, 0, this.other0, this.other1, this.other2);
  }

  /** Writes each step that ends on a target. */
  listSteps(out: Uint16Array, end: number): number {
    if (this.targets0) end = this.listWord(out, end, 0, this.targets0, this.own0, 0, this.own1);
    if (this.targets1) end = this.listWord(out, end, 1, this.targets1, this.own1, this.own0, this.own2);
    if (this.targets2) end = this.listWord(out, end, 2, this.targets2, this.own2, this.own1, 0);
    return end;
  }

  private listSquares(out: Uint16Array, end: number, base: number, set0: number, set1: number, set2: number): number {
    const { squaresPerWord } = this.layout;
    end = list(out, end, set0, 1, base);
    end = list(out, end, set1, 1, base + squaresPerWord);
    return list(out, end, set2, 1, base + 2 * squaresPerWord);
  }

  private listWord(
    out: Uint16Array,
    end: number,
    word: number,
    targets: number,
    stones: number,
    below: number,
    above: number,
  ): number {
    const { layout } = this;
    const base = STEP_STRIDE * word * layout.squaresPerWord;
    const file = stepAction(1, 0);
    const rank = stepAction(layout.size, 0);
    end = list(out, end, targets & layout.right(stones), STEP_STRIDE, base - file);
    end = list(out, end, targets & layout.left(stones), STEP_STRIDE, base + file);
    end = list(out, end, targets & layout.up(stones, below), STEP_STRIDE, base - rank);
    return list(out, end, targets & layout.down(stones, above), STEP_STRIDE, base + rank);
  }

  private holds(square: Square, word0: number, word1: number, word2: number): boolean {
    const { bits } = this.layout;
    return ((bits[3 * square] & word0) | (bits[3 * square + 1] & word1) | (bits[3 * square + 2] & word2)) !== 0;
  }

  private keepTargetsAround(set0: number, set1: number, set2: number): void {
    const { layout } = this;
    this.targets0 &= layout.around(set0, 0, set1);
    this.targets1 &= layout.around(set1, set0, set2);
    this.targets2 &= layout.around(set2, set1, 0);
  }
}

function list(out: Uint16Array, end: number, squares: number, scale: number, base: number): number {
  for (; squares; squares &= squares - 1) out[end++] = base + Math.imul(scale, lowestBit(squares));
  return end;
}
