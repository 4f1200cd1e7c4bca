import type { ActionFacts } from '../../worker/action-facts.js';
import { detailOf } from '../action-events.js';
import { emit } from '../events.js';
import type { Host } from '../host.js';
import type { Store } from '../store.js';

/** What the user is in the middle of doing on the board. */
export class User {
  /** The square whose stone was picked up, or ''. */
  selected = '';
  /** Whether the last tap was a key. */
  byKeyboard = false;
  /** The user's action, while it is drawn but the worker has yet to answer. */
  ahead?: ActionFacts;
  readonly #host: Host;

  constructor(host: Host, store: Store) {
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

  /**
   * Unless the page objects, draws an action and has `play` make it. The worker's answer comes only after the frame.
   */
  async act(choice: ActionFacts, play: () => Promise<void>): Promise<void> {
    if (!emit(this.#host, 'siga-before-action', detailOf(choice, 'user'))) return this.select('');
    this.ahead = choice;
    this.#host.requestUpdate();
    await play().finally(() => {
      if (this.ahead) this.#host.requestUpdate();
      this.ahead = undefined;
    });
  }
}
