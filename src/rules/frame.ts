import { type Action, originOf, stepAction, targetOf } from './actions.js';
import { type BitLayout, countBits } from './bit-layout.js';
import { type Square, centreOf } from './squares.js';

export const ANY_STEP = 0;
export const CAPTURES_IF_ANY = 1;
export const ONLY_CAPTURES = 2;
export type Demand = typeof ANY_STEP | typeof CAPTURES_IF_ANY | typeof ONLY_CAPTURES;

// Adding these to a step moves its origin, or both its squares, on by one.
const ORIGIN = stepAction(1, 0);
const BOTH_SQUARES = stepAction(1, 1);

/**
 * One position on a board's stack, as sets of squares. The three words of a set are plain fields, since a loop over a
 * typed array is half as fast. They are known to this folder alone.
 */
export class Frame {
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
  /** The squares on which a stone can be captured. The centre is never in the last word. */
  readonly exposed0: number = 0;
  readonly exposed1: number = 0;
  readonly layout: BitLayout;
  readonly previous: Frame;
  next: Frame = this;

  constructor(layout: BitLayout, isCentreSafe: boolean, previous?: Frame) {
    this.layout = layout;
    const centre = 3 * centreOf(layout.size);
    this.exposed0 = isCentreSafe ? ~layout.bits[centre] : -1;
    this.exposed1 = isCentreSafe ? ~layout.bits[centre + 1] : -1;
    this.previous = previous ?? this;
  }

  /** Takes the stones of `before` after a step, with the sides swapped. Tells whether the step captures. */
  follow(before: Frame, step: Action): boolean {
    const { bits, onBoard1, onBoard2 } = this.layout;
    const from = 3 * originOf(step);
    const to = 3 * targetOf(step);
    let landed = (this.other0 = before.own0 ^ bits[from] ^ bits[to]) & before.landings0;
    this.own0 = before.other0;
    if (onBoard1) {
      landed |= (this.other1 = before.own1 ^ bits[from + 1] ^ bits[to + 1]) & before.landings1;
      this.own1 = before.other1;
    }
    if (onBoard2) {
      landed |= (this.other2 = before.own2 ^ bits[from + 2] ^ bits[to + 2]) & before.landings2;
      this.own2 = before.other2;
    }
    return landed !== 0;
  }

  /** Takes off what the other side captured by stepping to `to`, and swaps the sides. */
  capture(to: Square): void {
    const { layout, own0, own1, own2, other0, other1, other2 } = this;
    const { bits } = layout;
    const to0 = bits[3 * to];
    const to1 = bits[3 * to + 1];
    this.own0 = other0;
    this.other0 = own0 & ~(layout.between(to0, 0, to1, other0, 0, other1) & this.exposed0);
    if (!layout.onBoard1) return;
    const to2 = bits[3 * to + 2];
    this.own1 = other1;
    this.other1 = own1 & ~(layout.between(to1, to0, to2, other1, other0, other2) & this.exposed1);
    if (!layout.onBoard2) return;
    this.own2 = other2;
    this.other2 = own2 & ~layout.between(to2, to1, 0, other2, other1, 0);
  }

  /** Sets `due`, the landings, and the targets of the steps that meet `demand`. Returns `stepCount`. */
  findSteps(due: number, demand: Demand): number {
    const { layout, own0, own1, other0 } = this;
    const { size, carry, notFirstFile, notLastFile, onBoard0, onBoard1, onBoard2 } = layout;
    // A step captures when it lands beyond prey from an own stone. Helpers here would not be inlined.
    const prey0 = other0 & this.exposed0;
    const right0 = (own0 << 1) & notFirstFile;
    const left0 = (own0 >> 1) & notLastFile;
    const up0 = own0 << size;
    const down0 = (own0 >> size) | (own1 << carry);
    let targets0 = (right0 | left0 | up0 | down0) & (onBoard0 ^ own0 ^ other0);
    let targets1 = 0;
    let targets2 = 0;
    let landings0 =
      targets0 &
      (((right0 & prey0 & notLastFile) << 1) |
        ((left0 & prey0 & notFirstFile) >> 1) |
        ((up0 & prey0) << size) |
        ((down0 & prey0) >> size));
    let landings1 = 0;
    let landings2 = 0;
    if (onBoard1) {
      const { own2, other1, other2 } = this;
      const prey1 = other1 & this.exposed1;
      const right1 = (own1 << 1) & notFirstFile;
      const left1 = (own1 >> 1) & notLastFile;
      const up1 = (own1 << size) | (own0 >> carry);
      const down1 = (own1 >> size) | (own2 << carry);
      targets1 = (right1 | left1 | up1 | down1) & (onBoard1 ^ own1 ^ other1);
      landings0 |= targets0 & ((down1 & prey1) << carry);
      landings1 =
        targets1 &
        (((right1 & prey1 & notLastFile) << 1) |
          ((left1 & prey1 & notFirstFile) >> 1) |
          ((up1 & prey1) << size) |
          ((down1 & prey1) >> size) |
          ((up0 & prey0) >> carry));
      if (onBoard2) {
        const right2 = (own2 << 1) & notFirstFile;
        const left2 = (own2 >> 1) & notLastFile;
        const up2 = (own2 << size) | (own1 >> carry);
        const down2 = own2 >> size;
        targets2 = (right2 | left2 | up2 | down2) & (onBoard2 ^ own2 ^ other2);
        landings1 |= targets1 & ((down2 & other2) << carry);
        landings2 = this.landings2 =
          targets2 &
          (((right2 & other2 & notLastFile) << 1) |
            ((left2 & other2 & notFirstFile) >> 1) |
            ((up2 & other2) << size) |
            ((down2 & other2) >> size) |
            ((up1 & prey1) >> carry));
      }
      this.landings1 = landings1;
    }
    if (landings0 | landings1 | landings2 ? demand !== ANY_STEP : demand === ONLY_CAPTURES) {
      targets0 = landings0;
      targets1 = landings1;
      targets2 = landings2;
    }
    this.due = due;
    this.landings0 = landings0;
    this.targets0 = targets0;
    let count = layout.countSteps(own0, 0, targets0, 0);
    if (onBoard1) count += layout.countSteps(own1, own0, (this.targets1 = targets1), targets0);
    if (onBoard2) count += layout.countSteps(this.own2, own1, (this.targets2 = targets2), targets1);
    return (this.stepCount = count);
  }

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
    const { onBoard0, onBoard1, onBoard2, bits, size } = this.layout;
    const centre = 3 * centreOf(size);
    this.targets0 = onBoard0 & ~(this.own0 | this.other0 | bits[centre]);
    this.targets1 = onBoard1 & ~(this.own1 | this.other1 | bits[centre + 1]);
    this.targets2 = onBoard2 & ~(this.own2 | this.other2);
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
    const { size, carry, notFirstFile, notLastFile, squaresPerWord } = this.layout;
    const base = BOTH_SQUARES * word * squaresPerWord;
    end = list(out, end, targets & (stones << 1) & notFirstFile, BOTH_SQUARES, base - ORIGIN);
    end = list(out, end, targets & (stones >> 1) & notLastFile, BOTH_SQUARES, base + ORIGIN);
    end = list(out, end, targets & ((stones << size) | (below >> carry)), BOTH_SQUARES, base - ORIGIN * size);
    return list(out, end, targets & ((stones >> size) | (above << carry)), BOTH_SQUARES, base + ORIGIN * size);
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
  for (; squares; squares &= squares - 1) out[end++] = base + Math.imul(scale, 31 - Math.clz32(squares & -squares));
  return end;
}
