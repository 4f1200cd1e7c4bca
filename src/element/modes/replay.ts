import type { CommandUpdate } from '../../client/remote-game.js';
import type { GameSnapshot } from '../../worker/snapshot.js';
import type { ActionSource } from '../events.js';
import type { Change } from '../store.js';
import { statusOf } from '../views/status.js';
import type { Panels } from './mode.js';
import { StudyMode } from './study.js';

const AUTOPLAY_BEATS = 5;
/** Autoplay lingers on a comment, so that it can be read. */
const CHARACTERS_PER_BEAT = 4;

/** A record to step through, try other actions in, and play on from. */
export class ReplayMode extends StudyMode {
  /** The store's count of changes when autoplay began: any change by someone else ends it. */
  #autoplayFrom?: number;

  override get openingPly(): number {
    return this.options.settings.ply ?? 0;
  }

  override get invitesAction(): boolean {
    return !!(this.rival || this.store.game?.isTry);
  }

  get #isAutoplaying(): boolean {
    return this.#autoplayFrom === this.store.changesAsked && !!this.store.game?.canRedo;
  }

  override follow(change: Change): void {
    super.follow(change);
    if (change.cause === 'tryAction') this.#autoplayFrom = undefined;
  }

  override status(game?: GameSnapshot): string {
    return game && !this.invitesAction ? statusOf(game, 'other', this.say) : super.status(game);
  }

  override stepFor(event: KeyboardEvent): number {
    return this.stepOf(event);
  }

  override play(action: string, source: ActionSource): Promise<void> {
    return this.tryAction(action, source);
  }

  override undo(): Promise<void> {
    return this.rival ? super.undo() : this.step(-1);
  }

  override redo(): Promise<void> {
    return this.rival ? super.redo() : this.step(1);
  }

  override travel(answer: Promise<CommandUpdate>): Promise<void> {
    return this.store.apply(answer, 'replay');
  }

  override async proceed(game: GameSnapshot, signal: AbortSignal): Promise<unknown> {
    if (!this.#isAutoplaying) return super.proceed(game, signal);
    await this.pace.waitForSight(signal);
    await this.pace.wait(AUTOPLAY_BEATS + game.comment.length / CHARACTERS_PER_BEAT, signal);
    return this.store.jobs.addUnlessAborted(signal, () => this.step(1));
  }

  panels(game?: GameSnapshot): Panels {
    const toggleAutoplay = (): void => {
      this.#autoplayFrom = this.#isAutoplaying ? undefined : this.store.changesAsked;
      this.store.interrupt();
      this.notices.show();
    };
    return {
      prompt: [this.invitesAction && this.passButton(), this.returnButton(game)],
      buttons: [
        this.stepButton('first', game),
        this.stepButton('back', game),
        { name: this.#isAutoplaying ? 'pause' : 'autoplay', press: toggleAutoplay, isDisabled: !game?.canRedo },
        this.stepButton('forward', game),
        this.stepButton('last', game),
      ],
      menu: [
        this.playOnButton(game),
        this.analysisButton(),
        !this.invitesAction && this.passButton(),
        this.removeTryButton(game),
      ],
      comment: game?.comment ?? '',
      showsRecord: true,
    };
  }
}
