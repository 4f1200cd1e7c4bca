import type { Action } from '../rules/actions.js';
import { MAX_ACTIONS } from '../rules/board.js';
import { BLACK, type Side } from '../rules/position.js';

// An action is tried up to three times, for as long as it looks better than the best.
export const REDUCED = 0;
export const SCOUTED = 1;
export const IN_FULL = 2;

/** The search's state at one ply. */
export class SearchNode {
  /** Each with its priority in the upper half. Those before `next` have been tried. */
  readonly #entries = new Int32Array(MAX_ACTIONS);
  count = 0;
  /** How many of the actions are to be tried. */
  width = 0;
  next = 0;
  attempt = REDUCED;
  side: Side = BLACK;
  phase = 0;
  /** Whether a stone can leave the board. */
  sharp = false;
  depth = 0;
  alpha = 0;
  beta = 0;
  best = 0;
  /** The action that scored `best`, if it raised alpha. */
  action: Action = 0;
  /** The last quiet step that refuted something at this ply. */
  killer: Action = 0;
  quietSteps = 0;
  key = 0;
  slot = 0;
  line: Action[] = [];

  add(action: Action, priority: number): void {
    this.#entries[this.count++] = (priority << 16) | action;
  }

  at(index: number): Action {
    return this.#entries[index] & 0xffff;
  }

  /** Brings the untried action with the highest priority to `next`. */
  pick(): void {
    const entries = this.#entries;
    const { next } = this;
    for (let at = next + 1; at < this.count; at++) {
      const entry = entries[at];
      if (entry > entries[next]) {
        entries[at] = entries[next];
        entries[next] = entry;
      }
    }
  }

  hasTried(action: Action): boolean {
    for (let at = 0; at < this.next; at++) if (this.at(at) === action) return true;
    return false;
  }
}
