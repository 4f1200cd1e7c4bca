import { type Action, originOf, targetOf } from './actions.js';
import { bitLayoutOf, countBits } from './bit-layout.js';
import { ANY_STEP, type Demand, Frame, ONLY_CAPTURES } from './frame.js';
import type { Square } from './squares.js';

const RANK = 9;
const CARRY = 2 * RANK;
const FULL_WORD = 2 ** 27 - 1;
const NOT_FIRST_FILE = 0b111111110_111111110_111111110;
const NOT_LAST_FILE = NOT_FIRST_FILE >> 1;
const INNER_FILES = NOT_FIRST_FILE & NOT_LAST_FILE;
const { bits } = bitLayoutOf(RANK);

/** `Frame5` in three words of three ranks. */
export class Frame9 extends Frame {
  follow(before: Frame, step: Action): boolean {
    const from = 3 * originOf(step);
    const to = 3 * targetOf(step);
    const moved0 = before.own0 ^ bits[from] ^ bits[to];
    const moved1 = before.own1 ^ bits[from + 1] ^ bits[to + 1];
    const moved2 = before.own2 ^ bits[from + 2] ^ bits[to + 2];
    this.own0 = before.other0;
    this.own1 = before.other1;
    this.own2 = before.other2;
    this.other0 = moved0;
    this.other1 = moved1;
    this.other2 = moved2;
    return ((before.landings0 & moved0) | (before.landings1 & moved1) | (before.landings2 & moved2)) !== 0;
  }

  capture(to: Square): void {
    const { own0, own1, own2, other0, other1, other2 } = this;
    const to0 = bits[3 * to];
    const to1 = bits[3 * to + 1];
    const to2 = bits[3 * to + 2];
    const alongRank0 = (((to0 << 1) & (other0 >> 1)) | ((to0 >> 1) & (other0 << 1))) & INNER_FILES;
    const alongRank1 = (((to1 << 1) & (other1 >> 1)) | ((to1 >> 1) & (other1 << 1))) & INNER_FILES;
    const alongRank2 = (((to2 << 1) & (other2 >> 1)) | ((to2 >> 1) & (other2 << 1))) & INNER_FILES;
    const alongFile0 =
      ((to0 << RANK) & ((other0 >> RANK) | (other1 << CARRY))) | (((to0 >> RANK) | (to1 << CARRY)) & (other0 << RANK));
    const alongFile1 =
      (((to1 << RANK) | (to0 >> CARRY)) & ((other1 >> RANK) | (other2 << CARRY))) |
      (((to1 >> RANK) | (to2 << CARRY)) & ((other1 << RANK) | (other0 >> CARRY)));
    const alongFile2 =
      (((to2 << RANK) | (to1 >> CARRY)) & (other2 >> RANK)) | ((to2 >> RANK) & ((other2 << RANK) | (other1 >> CARRY)));
    this.own0 = other0;
    this.own1 = other1;
    this.own2 = other2;
    this.other0 = own0 & ~(alongRank0 | alongFile0);
    this.other1 = own1 & ~((alongRank1 | alongFile1) & this.exposed);
    this.other2 = own2 & ~(alongRank2 | alongFile2);
  }

  findSteps(due: number, demand: Demand): number {
    const { own0, own1, own2, other0, other1, other2 } = this;
    const prey1 = other1 & this.exposed;
    const up0 = own0 << RANK;
    const up1 = (own1 << RANK) | (own0 >> CARRY);
    const up2 = (own2 << RANK) | (own1 >> CARRY);
    const down0 = (own0 >> RANK) | (own1 << CARRY);
    const down1 = (own1 >> RANK) | (own2 << CARRY);
    const down2 = own2 >> RANK;
    const steps0 =
      (((own0 << 1) & NOT_FIRST_FILE) | ((own0 >> 1) & NOT_LAST_FILE) | up0 | down0) & (FULL_WORD ^ own0 ^ other0);
    const steps1 =
      (((own1 << 1) & NOT_FIRST_FILE) | ((own1 >> 1) & NOT_LAST_FILE) | up1 | down1) & (FULL_WORD ^ own1 ^ other1);
    const steps2 =
      (((own2 << 1) & NOT_FIRST_FILE) | ((own2 >> 1) & NOT_LAST_FILE) | up2 | down2) & (FULL_WORD ^ own2 ^ other2);
    const landings0 =
      steps0 &
      ((((own0 << 1) & (other0 & INNER_FILES)) << 1) |
        (((own0 >> 1) & (other0 & INNER_FILES)) >> 1) |
        ((up0 & other0) << RANK) |
        ((down0 & other0) >> RANK) |
        ((down1 & prey1) << CARRY));
    const landings1 =
      steps1 &
      ((((own1 << 1) & (prey1 & INNER_FILES)) << 1) |
        (((own1 >> 1) & (prey1 & INNER_FILES)) >> 1) |
        ((up1 & prey1) << RANK) |
        ((down1 & prey1) >> RANK) |
        ((up0 & other0) >> CARRY) |
        ((down2 & other2) << CARRY));
    const landings2 =
      steps2 &
      ((((own2 << 1) & (other2 & INNER_FILES)) << 1) |
        (((own2 >> 1) & (other2 & INNER_FILES)) >> 1) |
        ((up2 & other2) << RANK) |
        ((down2 & other2) >> RANK) |
        ((up1 & prey1) >> CARRY));
    const isForced = landings0 | landings1 | landings2 ? demand !== ANY_STEP : demand === ONLY_CAPTURES;
    this.due = due;
    this.landings0 = landings0;
    this.landings1 = landings1;
    this.landings2 = landings2;
    const targets0 = (this.targets0 = isForced ? landings0 : steps0);
    const targets1 = (this.targets1 = isForced ? landings1 : steps1);
    const targets2 = (this.targets2 = isForced ? landings2 : steps2);
    return (this.stepCount =
      targets0 | targets1 | targets2 &&
      countBits((((own0 << 1) & targets0) | ((targets0 << 1) & own0)) & NOT_FIRST_FILE) +
        countBits((up0 & targets0) | ((targets0 << RANK) & own0)) +
        countBits((((own1 << 1) & targets1) | ((targets1 << 1) & own1)) & NOT_FIRST_FILE) +
        countBits((up1 & targets1) | (((targets1 << RANK) | (targets0 >> CARRY)) & own1)) +
        countBits((((own2 << 1) & targets2) | ((targets2 << 1) & own2)) & NOT_FIRST_FILE) +
        countBits((up2 & targets2) | (((targets2 << RANK) | (targets1 >> CARRY)) & own2)));
  }
}
