import { html } from 'lit';
import type { Player } from '../../game/state.js';
import type { GameView } from '../../worker/protocol.js';
import type { Command } from '../../worker/service.js';
import type { ActionSource } from '../events.js';
import type { Settings } from '../settings.js';
import { button, iconButton, passButton } from '../views/buttons.js';
import { moveList } from '../views/move-list.js';
import { recordButtons, rulesPanel } from '../views/panels.js';
import { Mode, type Panels } from './mode.js';

const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
const AUTOPLAY_BEATS = 5;
/** Autoplay lingers on a comment, so that it can be read. */
const CHARACTERS_PER_BEAT = 4;

/** A record to step through, try other actions in, and play on from. */
export class ReplayMode extends Mode {
  override readonly saves = true;
  /** The computer's side while the reader plays on. */
  #opponent?: Player;
  /** The session's count of changes when autoplay began: any change by someone else ends it. */
  #autoplayFrom?: number;

  override get computer(): Settings['ai'] {
    return this.#opponent ?? 'none';
  }

  get #autoplaying(): boolean {
    const { session } = this.context;
    return this.#autoplayFrom === session.changes && !!session.game?.canRedo;
  }

  override openingPly(): number {
    return this.context.settings.ply ?? 0;
  }

  override onUpdate(cause: Command[0]): void {
    if (cause === 'open' || cause === 'rejoin') this.#opponent = undefined;
    if (cause === 'vary') this.#autoplayFrom = undefined;
  }

  /** Left and right step through the record, except where the reader needs them to get about the grid. */
  override stepFor({ key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): number {
    const { selected, byKeyboard } = this.context.input;
    return shiftKey || altKey || ctrlKey || metaKey || this.#opponent || (selected && byKeyboard)
      ? 0
      : (KEY_STEPS[key] ?? 0);
  }

  protected override isPaused({ canRedo }: GameView): boolean {
    return this.context.session.browsing && (canRedo || !this.#opponent);
  }

  override play(action: string, source: ActionSource): Promise<void> {
    return this.context.session.apply(['vary', action], source);
  }

  override retrace(direction: 1 | -1): Promise<void> {
    return this.#opponent ? super.retrace(direction) : this.step(direction);
  }

  override travel(command: Command): Promise<void> {
    return this.context.session.apply(command, 'replay');
  }

  override async proceed(game: GameView, signal: AbortSignal): Promise<unknown> {
    const { session, pace } = this.context;
    if (!this.#autoplaying) return super.proceed(game, signal);
    await pace.waitForSight(signal);
    await pace.wait(AUTOPLAY_BEATS + game.comment.length / CHARACTERS_PER_BEAT, signal);
    return session.unlessAborted(signal, () => this.step(1));
  }

  panels(game?: GameView): Panels {
    const { context } = this;
    const { words } = context;
    const mayReturn = game?.strays || this.#opponent;
    const mayPlayOn = this.choices().length > 0 || isConceded(game);
    const autoplay = this.#autoplaying ? 'pause' : 'autoplay';
    return {
      prompt: [
        passButton(context),
        mayReturn ? button(words.say('return'), () => this.run(() => context.session.apply(['rejoin']))) : '',
      ],
      basics: html`
        <span class="arrows">
          ${iconButton('first', words.say('first'), () => this.run(() => this.step(-Infinity)), !!game?.undoers.length)}
          ${iconButton('back', words.say('back'), () => this.run(() => this.retrace(-1)), this.mayUndo(game))}
          ${iconButton(autoplay, words.say(autoplay), () => this.#toggleAutoplay(), game?.canRedo)}
          ${iconButton('forward', words.say('forward'), () => this.run(() => this.retrace(1)), game?.canRedo)}
          ${iconButton('last', words.say('last'), () => this.run(() => this.step(Infinity)), game?.canRedo)}
        </span>
      `,
      tools: button(words.say('play-on'), () => this.run(() => this.#playOn()), {
        enabled: mayPlayOn && !this.#opponent,
      }),
      comment: game?.comment ?? '',
      extras: [moveList(context, true), rulesPanel(context, recordButtons(context))],
    };
  }

  #toggleAutoplay(): void {
    const { session } = this.context;
    this.#autoplayFrom = this.#autoplaying ? undefined : session.changes;
    session.rethink();
    session.say();
  }

  async #playOn(): Promise<void> {
    const { session, words } = this.context;
    if (isConceded(session.game)) await session.apply(['retrace', -1, undefined]);
    const { player } = session.requireGame().state;
    this.#opponent = player === 'black' ? 'white' : 'black';
    session.say(() => `${words.say('you-play', { player })}. ${this.status(session.game)}`);
  }
}

/** Whether the players stopped in a position that could be played on. */
function isConceded(game?: GameView): boolean {
  const reason = game?.state.outcome?.reason;
  return reason === 'resignation' || reason === 'agreement';
}
