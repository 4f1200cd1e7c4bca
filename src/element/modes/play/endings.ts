import { AGREED_DRAW, type Player, type Reason, lossOf, otherPlayer } from '../../../game/state.js';
import { covers, usersOf } from '../../../notation/settings.js';
import type { ActionSource } from '../../events.js';
import type { Job } from '../../job.js';
import type { Command } from '../../parts/commands.js';
import type { Endings } from '../mode.js';
import type { ModeNeeds } from '../needs.js';
import { Offers } from './offers.js';

type Needs = Pick<ModeNeeds, 'host' | 'store' | 'options' | 'words' | 'sheets' | 'notices'>;

/** Resigning, losing on time, and agreeing to a draw. */
export class GameEndings implements Endings {
  readonly offers: Offers;
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.offers = new Offers(needs.host, needs.store);
  }

  /** By default the loser is the user's side if they have just one, or else whoever is next. */
  lose(job: Job, player: Player | undefined, reason: Reason, ply?: number): Promise<void> {
    const { store, options } = this.#needs;
    const users = usersOf(options.settings);
    const { state, end } = store.requireGame();
    const next = ply === undefined ? state.player : end.player;
    const loser = player ?? (users.length === 1 && reason === 'resignation' ? users[0] : next);
    return job.by('api').end(lossOf(loser, reason), ply);
  }

  agreeDraw(job: Job, source: ActionSource, ply?: number): Promise<void> {
    return job.by(source).end(AGREED_DRAW, ply);
  }

  /** The computer answers at once, before it plays on. */
  async offerDraw(job: Job, player: Player, source: ActionSource, ply?: number): Promise<void> {
    const { store, options } = this.#needs;
    const other = otherPlayer(player);
    this.offers.make(job, player, source, ply);
    if (!this.offers.open || !covers(options.settings.ai, other)) return;
    if (store.game?.place === 'end' && (await store.ask().acceptsDraw(other))) return this.agreeDraw(job, 'ai');
    this.declineDraw(job, undefined, 'ai');
  }

  declineDraw(_job: Job, ply?: number, source: ActionSource = 'api'): void {
    const { notices, words } = this.#needs;
    const offer = this.offers.open;
    this.offers.decline(source, ply);
    if (offer && !this.offers.open)
      notices.show(() => words.say('draw-declined', { player: otherPlayer(offer.player) }));
  }

  /** A game that `isLive` before its end has been taken back, and is resigned where it stands. */
  resignCommand(users: Player[], isLive: () => boolean): Command {
    const { store, sheets, words } = this.#needs;
    const run = (): void => {
      const player = users.length > 1 && isLive() ? store.requireGame().state.player : this.#actor(users);
      const resign = (job: Job): Promise<void> =>
        job.by('user').end(lossOf(player, 'resignation'), isLive() ? undefined : this.#lastPly);
      sheets.ask(() => words.say('ask-resign', { player }), [{ name: 'resign', run: resign }]);
    };
    return { name: 'resign', run, isLesser: true };
  }

  /** A player offers once at a ply: another board would take a second offer for an echo of the first. */
  drawCommand(users: Player[]): Command {
    const { store, words } = this.#needs;
    const { offers } = this;
    const player = this.#actor(users);
    return {
      name: 'draw',
      label: words.say('offer-draw'),
      run: (job) => this.offerDraw(job, player, 'user', this.#lastPly),
      isDisabled: store.game?.place !== 'end' || !!offers.open || offers.wasMade(player, this.#lastPly),
      isLesser: true,
    };
  }

  get answerCommands(): Command[] {
    return [
      { name: 'decline', run: () => this.offers.decline('user') },
      { name: 'accept', run: (job) => this.agreeDraw(job, 'user', this.#lastPly), isPrimary: true },
    ];
  }

  get #lastPly(): number {
    return this.#needs.store.requireGame().end.ply;
  }

  /** Who speaks for the user: their one side, or else whoever is next. */
  #actor(users: Player[]): Player {
    return users.length === 1 ? users[0] : this.#needs.store.requireGame().end.player;
  }
}
