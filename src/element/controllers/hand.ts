import type { ReactiveControllerHost } from 'lit';
import type { ActionFacts } from '../../worker/action-facts.js';
import type { Store } from '../store.js';

/** What the user is in the middle of doing on the board. */
export class Hand {
  /** The stone that was tapped first, or ''. */
  selected = '';
  /** Whether the last tap was a key. */
  byKeyboard = false;
  /** The user's action, while it is drawn but the worker has yet to answer. */
  ahead?: ActionFacts;
  readonly #host: ReactiveControllerHost;

  constructor(host: ReactiveControllerHost, store: Store) {
    this.#host = host;
    store.follow(() => {
      this.selected = '';
      this.ahead = undefined;
    });
  }

  select(square: string): void {
    this.selected = square;
    this.#host.requestUpdate();
  }

  /** Draws an action for as long as `playing` it takes. Browsers hold the worker's answer back until after the frame. */
  async drawAhead(action: ActionFacts, playing: Promise<void>): Promise<void> {
    this.ahead = action;
    this.#host.requestUpdate();
    await playing.finally(() => {
      if (this.ahead) this.#host.requestUpdate();
      this.ahead = undefined;
    });
  }
}
