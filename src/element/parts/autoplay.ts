import type { GameSnapshot } from '../../worker/snapshot.js';
import type { Host } from '../host.js';
import type { Store } from '../store.js';
import type { Command } from './commands.js';
import type { Pace } from './pace.js';

const BEATS = 5;
/** It lingers on a comment, so that it can be read. */
const CHARACTERS_PER_BEAT = 4;

/** Steps through a record by itself, until anyone else changes the board. */
export class Autoplay {
  isOn = false;
  readonly #host: Host;
  readonly #store: Store;
  readonly #pace: Pace;
  #isStepping = false;

  constructor(host: Host, store: Store, pace: Pace) {
    this.#host = host;
    this.#store = store;
    this.#pace = pace;
    store.follow(({ snapshot }) => (this.isOn &&= this.#isStepping && !!snapshot?.game?.canRedo));
  }

  get command(): Command {
    const run = (): void => {
      this.isOn = !this.isOn;
      this.#store.interrupt();
      this.#host.requestUpdate();
    };
    return { name: this.isOn ? 'pause' : 'autoplay', run, isDisabled: !this.#store.game?.canRedo };
  }

  async step({ comment, state }: GameSnapshot, signal: AbortSignal): Promise<unknown> {
    await this.#pace.waitForSight(signal);
    await this.#pace.wait(BEATS + comment.length / CHARACTERS_PER_BEAT, signal);
    return this.#store.unlessAborted(signal, (job) => {
      this.#isStepping = true;
      return job
        .by('replay')
        .goNear(state.ply + 1)
        .finally(() => (this.#isStepping = false));
    });
  }
}
