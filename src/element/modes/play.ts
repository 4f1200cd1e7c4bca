import { html } from 'lit';
import type { Player } from '../../game/state.js';
import { factsOf } from '../../worker/core.js';
import type { GameView } from '../../worker/protocol.js';
import type { Command } from '../../worker/service.js';
import { Review } from '../controllers/review.js';
import { type Settings, covers } from '../settings.js';
import { button, hintButton, iconButton, passButton } from '../views/buttons.js';
import { moveList } from '../views/move-list.js';
import { newGameForm } from '../views/new-game.js';
import { recordButtons, rulesPanel } from '../views/panels.js';
import { Mode, type Panels } from './mode.js';

/** The time for each stone when the rest are placed for the user: 9×9 takes a couple of seconds. */
const HURRIED_PLACING_MS = 25;

/** A game between people, the computer or both. */
export class PlayMode extends Mode {
  override readonly saves = true;
  readonly #review = new Review(this.context);
  #placingForUser = false;
  #choosingNewGame = false;

  override get computer(): Settings['ai'] {
    return this.context.settings.ai;
  }

  override onUpdate(cause: Command[0]): void {
    this.#placingForUser &&= cause === 'play' && this.context.session.game?.state.phase === 'place';
  }

  override end(loser: Player | null | undefined): Promise<void> {
    return this.context.session.apply(['end', loser === undefined ? this.#onlyUser() : loser]);
  }

  override async proceed(game: GameView, signal: AbortSignal): Promise<unknown> {
    const { session, settings } = this.context;
    const computerActs = covers(this.computer, game.state.player);
    if (!this.#placingForUser || !(computerActs || this.choices().length)) return super.proceed(game, signal);
    const { action } = await session.table.ask(['choose', settings.level, HURRIED_PLACING_MS], signal);
    return session.unlessAborted(signal, () =>
      computerActs ? this.play(action, 'ai') : this.act(factsOf(action, game.state.player, [])),
    );
  }

  panels(game?: GameView): Panels {
    const { context } = this;
    const { words, settings } = context;
    const users = this.#users();
    const over = !!game?.state.outcome;
    // With a side played from elsewhere, taking back or starting over here would part the two boards.
    const local = settings.ai === 'both' || users.length + Number(settings.ai !== 'none') === 2;
    const mayBrowse = local || over || !!game?.canRedo;
    const mayPlace = game?.state.phase === 'place' && users.length > 0 && settings.controls !== 'none';
    const toggleNewGame = (): void => {
      this.#choosingNewGame = !this.#choosingNewGame;
      context.host.requestUpdate();
    };
    return {
      prompt: [
        passButton(context),
        mayPlace ? button(words.say('place-rest'), () => this.#placeRest(), { enabled: !this.#placingForUser }) : '',
        this.#review.prompt(over),
      ],
      basics: local
        ? html`
        <span class="arrows">
          ${iconButton('undo', words.say('undo'), () => this.run(() => this.retrace(-1)), this.mayUndo(game))}
          ${iconButton('redo', words.say('redo'), () => this.run(() => this.retrace(1)), game?.canRedo)}
        </span>
        ${button(words.say('new-game'), toggleNewGame, { expanded: this.#choosingNewGame })}
      `
        : '',
      tools: users.length
        ? html`
        ${hintButton(context, false)}
        <span class="row">
          ${local ? button(words.say('offer-draw'), () => this.#offerDraw(), { enabled: !!game && !over }) : ''}
          ${button(words.say('resign'), () => this.run(() => this.end(undefined)), { enabled: !!game && !over })}
        </span>
      `
        : '',
      sheet: this.#choosingNewGame && local ? newGameForm(context, toggleNewGame) : '',
      comment: game?.comment ?? '',
      extras: [moveList(context, mayBrowse), rulesPanel(context, recordButtons(context))],
    };
  }

  /** The sides that this page's user plays. */
  #users(): Player[] {
    const { player, ai } = this.context.settings;
    return (['black', 'white'] as const).filter((side) => covers(player, side) && !covers(ai, side));
  }

  #onlyUser(): Player | undefined {
    const users = this.#users();
    return users.length === 1 ? users[0] : undefined;
  }

  #placeRest(): void {
    this.#placingForUser = true;
    this.context.session.rethink();
  }

  #offerDraw(): void {
    const { session, words } = this.context;
    const computer = this.opponent;
    if (!computer) return this.run(() => this.end(null));
    // The offer holds up the jobs, so that the computer answers it before it plays on.
    session.report(
      session.enqueue(async () => {
        if (await session.table.ask(['acceptsDraw', computer], session.signal)) await this.end(null);
        else session.say(() => words.say('draw-declined', { player: computer }));
      }),
    );
  }
}
