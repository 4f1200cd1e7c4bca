import { type Action, originOf, targetOf } from './actions.js';
import { countBits } from './bit-layout.js';
import { ANY_STEP, type Demand, Frame, ONLY_CAPTURES } from './frame.js';
import type { Square } from './squares.js';

const RANK = 5;
const ON_BOARD = 2 ** 25 - 1;
const NOT_FIRST_FILE = 0b11110_11110_11110_11110_11110;
const NOT_LAST_FILE = NOT_FIRST_FILE >> 1;
const INNER_FILES = NOT_FIRST_FILE & NOT_LAST_FILE;

/** A frame of one word. The frames of the larger boards do the same in two and three. */
export class Frame5 extends Frame {
  follow(before: Frame, step: Action): boolean {
    const moved0 = before.own0 ^ (1 << originOf(step)) ^ (1 << targetOf(step));
    this.own0 = before.other0;
    this.other0 = moved0;
    return (before.landings0 & moved0) !== 0;
  }

  capture(to: Square): void {
    const { own0, other0 } = this;
    const to0 = 1 << to;
    const alongRank0 = (((to0 << 1) & (other0 >> 1)) | ((to0 >> 1) & (other0 << 1))) & INNER_FILES;
    const alongFile0 = ((to0 << RANK) & (other0 >> RANK)) | ((to0 >> RANK) & (other0 << RANK));
    this.own0 = other0;
    this.other0 = own0 & ~((alongRank0 | alongFile0) & this.exposed);
  }

  findSteps(due: number, demand: Demand): number {
    const { own0, other0 } = this;
    const prey0 = other0 & this.exposed;
    const up0 = own0 << RANK;
    const down0 = own0 >> RANK;
    const steps0 =
      (((own0 << 1) & NOT_FIRST_FILE) | ((own0 >> 1) & NOT_LAST_FILE) | up0 | down0) & (ON_BOARD ^ own0 ^ other0);
    // A step captures when it lands beyond prey from an own stone.
    const landings0 =
      steps0 &
      ((((own0 << 1) & (prey0 & INNER_FILES)) << 1) |
        (((own0 >> 1) & (prey0 & INNER_FILES)) >> 1) |
        ((up0 & prey0) << RANK) |
        ((down0 & prey0) >> RANK));
    const isForced = landings0 ? demand !== ANY_STEP : demand === ONLY_CAPTURES;
    this.due = due;
    this.landings0 = landings0;
    const targets0 = (this.targets0 = isForced ? landings0 : steps0);
    // Each step crosses its own border between two squares, which is counted at the higher one.
    return (this.stepCount =
      countBits((((own0 << 1) & targets0) | ((targets0 << 1) & own0)) & NOT_FIRST_FILE) +
      countBits((up0 & targets0) | ((targets0 << RANK) & own0)));
  }
}
