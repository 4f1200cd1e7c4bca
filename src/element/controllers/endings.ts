import { AGREED_DRAW, type Outcome, type Player, type Reason, lossOf, otherPlayer } from '../../game/state.js';
import { covers, usersOf } from '../../notation/settings.js';
import { SigaError } from '../../notation/siga-error.js';
import type { ActionSource } from '../events.js';
import type { Say } from '../messages/translator.js';
import type { Store } from '../store.js';
import type { Button } from '../views/buttons.js';
import type { Notices } from './notices.js';
import type { Offers } from './offers.js';
import type { Options } from './options.js';
import type { Sheets } from './sheets.js';

interface EndingNeeds {
  store: Store;
  options: Options;
  offers: Offers;
  sheets: Sheets;
  notices: Notices;
  say: Say;
}

/**
 * The ways to end a game that play has not ended. With a `ply` each applies to the end of the game, wherever the user
 * is looking.
 */
export class Endings {
  readonly #needs: EndingNeeds;

  constructor(needs: EndingNeeds) {
    this.#needs = needs;
  }

  get offer(): Offers['open'] {
    return this.#needs.offers.open;
  }

  /** Within a job. By default the loser is the user's side if they have just one, or else whoever is next. */
  lose(player: Player | undefined, reason: Reason, ply?: number): Promise<void> {
    const { store, options } = this.#needs;
    const users = usersOf(options.settings);
    const { state, end } = store.requireGame();
    const next = ply === undefined ? state.player : end.player;
    return this.end(
      lossOf(player ?? (users.length === 1 && reason === 'resignation' ? users[0] : next), reason),
      'api',
      ply,
    );
  }

  /** Within a job. */
  end(outcome: Outcome, source: ActionSource, ply?: number): Promise<void> {
    this.#assertPlayMode();
    const { store } = this.#needs;
    return store.apply(store.commands.end(outcome, ply), source);
  }

  /** Within a job. The computer answers at once, before it plays on. */
  async offerDraw(player: Player, source: ActionSource, ply?: number): Promise<void> {
    const { store, options, offers, notices, say } = this.#needs;
    const other = otherPlayer(player);
    this.#assertPlayMode();
    offers.make(player, source, ply);
    if (!offers.open || !covers(options.settings.ai, other)) return;
    if (store.game?.place === 'end' && (await store.ask().acceptsDraw(other))) return this.end(AGREED_DRAW, 'ai');
    offers.decline('ai');
    notices.show(() => say('draw-declined', { player: other }));
  }

  /** Within a job. */
  declineDraw(ply?: number): void {
    const { offers, notices, say } = this.#needs;
    const offer = offers.open;
    this.#assertPlayMode();
    offers.decline('api', ply);
    if (offer && !offers.open) notices.show(() => say('draw-declined', { player: otherPlayer(offer.player) }));
  }

  /** A game that `isLive` before its end has been taken back, and is resigned where it stands. */
  resignButton(users: Player[], isLive: () => boolean): Button {
    const { store, sheets, say } = this.#needs;
    const press = (): void => {
      const player = users.length > 1 && isLive() ? store.requireGame().state.player : this.#actor(users);
      const outcome = lossOf(player, 'resignation');
      const resign = (): void => this.#atEnd((ply) => this.end(outcome, 'user', isLive() ? undefined : ply));
      sheets.ask(() => say('ask-resign', { player }), [{ name: 'resign', press: resign }]);
    };
    return { name: 'resign', press, isDisabled: !store.game };
  }

  /** A player offers once at a ply: another board would take a second offer for an echo of the first. */
  drawButton(users: Player[]): Button {
    const { store, offers } = this.#needs;
    const { game } = store;
    const isDisabled = game?.place !== 'end' || !!offers.open || offers.wasMade(this.#actor(users), game.end.ply);
    return {
      name: 'offer-draw',
      press: () => this.#atEnd((ply) => this.offerDraw(this.#actor(users), 'user', ply)),
      isDisabled,
    };
  }

  answerButtons(): Button[] {
    const { offers } = this.#needs;
    return [
      { name: 'decline', press: () => this.#atEnd(() => offers.decline('user')) },
      {
        name: 'accept',
        press: () => this.#atEnd((ply) => offers.open && this.end(AGREED_DRAW, 'user', ply)),
        isPrimary: true,
      },
    ];
  }

  /** Who speaks for the user: their one side, or else whoever is next. */
  #actor(users: Player[]): Player {
    return users.length === 1 ? users[0] : this.#needs.store.requireGame().end.player;
  }

  #atEnd(job: (ply: number) => unknown): void {
    const { store, notices } = this.#needs;
    notices.report(store.changeGame(() => job(store.requireGame().end.ply)));
  }

  #assertPlayMode(): void {
    if (this.#needs.options.settings.mode !== 'play')
      throw new SigaError('wrong-mode', 'Only a game in play mode can be resigned, lost on time or agreed drawn');
  }
}
