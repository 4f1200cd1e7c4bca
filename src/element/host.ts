import type { ReactiveControllerHost } from 'lit';
import type { Assignment } from './assignment.js';
import type { Bot } from './bot.js';

/** What the parts of a board may know of its element. */
export interface Host extends HTMLElement, ReactiveControllerHost {
  marks: unknown;
  caption: unknown;
  blackName: unknown;
  whiteName: unknown;
  storageKey: unknown;
  bot?: Bot | null;
  assignment?: Assignment;
  /** Draws at once, so that listeners find the board as their events describe it. */
  renderNow(): void;
}
