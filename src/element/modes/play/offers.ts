import type { ReactiveControllerHost } from 'lit';
import { outOfStep } from '../../../game/relay.js';
import type { Player } from '../../../game/state.js';
import { SigaError } from '../../../notation/siga-error.js';
import type { Change } from '../../change.js';
import { type ActionSource, emit } from '../../events.js';
import type { Job } from '../../job.js';
import type { Store } from '../../store.js';

interface Offer {
  player: Player;
  ply: number;
}

/** Offers of a draw. One that comes from another board carries its `ply`, and may come twice or late. */
export class Offers {
  /** The offer that waits for an answer. */
  open?: Offer;
  readonly #host: HTMLElement & ReactiveControllerHost;
  readonly #store: Store;
  #made: Offer[] = [];

  constructor(host: HTMLElement & ReactiveControllerHost, store: Store) {
    this.#host = host;
    this.#store = store;
  }

  follow({ cause, source }: Change): void {
    if (cause === 'play') this.decline(source as ActionSource);
    if (cause === 'open' || cause === 'end' || cause === 'undo') this.open = undefined;
    if (cause === 'open') this.#made = [];
  }

  wasMade(player: Player, ply: number): boolean {
    return this.#made.some((offer) => offer.player === player && offer.ply === ply);
  }

  make(_job: Job, player: Player, source: ActionSource, ply?: number): void {
    if (ply !== undefined && this.wasMade(player, ply)) return;
    const { end } = this.#store.requireGame();
    this.#assertInStep(ply);
    if (end.outcome) throw new SigaError('game-over', 'The game is over');
    this.open = { player, ply: end.ply };
    this.#made.push(this.open);
    this.#tell(this.open, 'made', source);
  }

  /** With no open offer it does nothing. */
  decline(source: ActionSource, ply?: number): void {
    const offer = this.open;
    if (ply !== undefined && ply !== offer?.ply) {
      if (!this.#made.some((earlier) => earlier.ply === ply)) this.#assertInStep(ply);
    } else if (offer) {
      this.open = undefined;
      this.#tell(offer, 'declined', source);
    }
  }

  #assertInStep(ply?: number): void {
    const { end } = this.#store.requireGame();
    if (ply !== undefined && ply !== end.ply) throw outOfStep(ply, end.ply);
  }

  #tell(offer: Offer, status: 'made' | 'declined', source: ActionSource): void {
    this.#host.requestUpdate();
    emit(this.#host, 'siga-offer', { kind: 'draw', ...offer, source, status });
  }
}
