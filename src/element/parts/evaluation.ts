import type { ReactiveControllerHost } from 'lit';
import type { GameSnapshot } from '../../worker/snapshot.js';
import type { Store } from '../store.js';
import type { Pace } from './pace.js';

/** The computer's opinion of who stands better, for the evaluation bar. */
export class Evaluation {
  /** Black's prospects, from -1 to 1. Null until it has judged a position. */
  prospects: number | null = null;
  readonly #host: ReactiveControllerHost;
  readonly #store: Store;
  readonly #pace: Pace;

  constructor(host: ReactiveControllerHost, store: Store, pace: Pace) {
    this.#host = host;
    this.#store = store;
    this.#pace = pace;
  }

  async judge({ state }: GameSnapshot, signal: AbortSignal): Promise<void> {
    await this.#pace.waitForSight(signal);
    const favoured = state.outcome ? state.outcome.winner : state.player;
    const prospects = state.outcome ? 1 : await this.#store.ask(signal).prospects();
    this.prospects = !favoured ? 0 : favoured === 'black' ? prospects : -prospects;
    this.#host.requestUpdate();
  }
}
