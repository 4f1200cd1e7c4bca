import { otherPlayer } from '../../game/state.js';
import type { Mark } from '../../notation/marks.js';
import { PLAYERS } from '../../notation/positions.js';
import { LEVELS, type Settings, covers } from '../../notation/settings.js';
import { SigaError } from '../../notation/siga-error.js';
import { stonesPerSide } from '../../rules/squares.js';
import type { ActionFacts } from '../../worker/action-facts.js';
import type { GameSnapshot } from '../../worker/snapshot.js';
import type { Bot } from '../bot.js';
import type { Endings } from '../controllers/endings.js';
import type { Lobby } from '../controllers/lobby.js';
import { Review } from '../controllers/review.js';
import type { Sheets } from '../controllers/sheets.js';
import type { ActionSource } from '../events.js';
import type { Change } from '../store.js';
import type { Button, Buttons } from '../views/buttons.js';
import { statusOf } from '../views/status.js';
import type { ModeNeeds, Panels } from './mode.js';
import { StudyMode } from './study.js';

export interface PlayNeeds {
  sheets: Sheets;
  endings: Endings;
  lobby: Lobby;
  bot: () => Bot | undefined;
}

/** The time that "Place the rest" has for all of one side's stones. */
const PLACING_MS = 1500;
/** For so many actions the status line says which side is the user's. */
const GREETING_PLIES = 4;

/**
 * A game between people, the computer or both. The game is played only where it is live: at its end, or where an
 * undo has taken it back to. Anywhere else it is being studied.
 */
export class PlayMode extends StudyMode {
  readonly #needs: PlayNeeds;
  readonly #review = new Review({
    store: this.store,
    say: this.say,
    redraw: () => this.host.requestUpdate(),
    navigate: (job) => this.navigate(job),
  });
  #isTakenBack = false;
  #isPlacingForUser = false;
  /** Why the computer waits for the user's word. */
  #halt?: 'pause' | 'bot-failed';

  constructor(common: ModeNeeds, needs: PlayNeeds) {
    super(common);
    this.#needs = needs;
  }

  override get computer(): Settings['ai'] {
    return this.rival ?? this.options.settings.ai;
  }

  override get invitesAction(): boolean {
    return this.#isLive || !!this.rival || !!this.store.game?.isTry;
  }

  protected override get isPaused(): boolean {
    const { game } = this.store;
    if (!this.#isLive) return !this.rival || super.isPaused;
    return (
      (!!this.#halt && covers(this.computer, game?.state.player)) || (this.computer === 'both' && game?.place !== 'end')
    );
  }

  get #isLive(): boolean {
    const place = this.store.game?.place ?? 'end';
    return !this.rival && (place === 'end' || (place === 'earlier' && this.#isTakenBack));
  }

  /** Whether a side is played on another board, from which taking back or starting over here would part this one. */
  get #isRemote(): boolean {
    const { player, ai } = this.options.settings;
    return PLAYERS.some((side) => !covers(player, side) && !covers(ai, side));
  }

  /** Lets the computer, or a new bot, play again. */
  resume(): void {
    this.#halt = undefined;
    this.store.interrupt();
    this.notices.show();
  }

  override follow(change: Change): void {
    const { cause, before, from, snapshot, source } = change;
    const wasInGame = before?.place !== 'aside' && !this.rival;
    super.follow(change);
    this.#review.follow(change);
    if (cause !== 'annotate')
      this.#isTakenBack = wasInGame && (cause === 'undo' || (cause === 'redo' && this.#isTakenBack));
    this.#isPlacingForUser &&= cause === 'play' && snapshot?.game?.state.phase === 'place';
    // The computer's own action may have been under way when Pause was pressed.
    const isResumed = cause === 'open' || (cause === 'play' && source !== 'ai');
    // The other tab's computer is already thinking.
    if (from === 'other-tab') this.#halt = 'pause';
    else if (isResumed || this.#halt === 'bot-failed') this.#halt = undefined;
  }

  override status(game?: GameSnapshot): string {
    const { say, users } = this;
    if (this.#review.status && !this.rival) return this.#review.status;
    if (!game || game.state.outcome || this.rival) return super.status(game);
    if (!this.#isLive) {
      if (!game.end.outcome && game.place === 'earlier') return say('paused');
      return statusOf(game, game.isTry ? 'user' : 'other', say);
    }
    const offer = this.#needs.endings.offer;
    if (offer) return say('draw-offered', { player: offer.player });
    if (this.#halt && this.isPaused) return this.#halt === 'pause' ? statusOf(game, 'other', say) : say('bot-failed');
    const greeting =
      users.length === 1 && game.state.ply < GREETING_PLIES ? `${say('you-play', { player: users[0] })}. ` : '';
    return greeting + super.status(game);
  }

  override marks(ofAttribute: Mark[]): Mark[] {
    return [...super.marks(ofAttribute), ...(this.rival ? [] : this.#review.marks)];
  }

  override choices(): ActionFacts[] {
    const { game } = this.store;
    if (!game || this.#isLive) return super.choices();
    if (this.rival) return game.state.player === this.rival ? [] : game.choices;
    if (this.options.settings.player === 'none' || (this.#isRemote && !game.end.outcome)) return [];
    return game.end.outcome || game.place === 'aside' ? game.choices : super.choices();
  }

  override stepFor(event: KeyboardEvent): number {
    return this.store.game?.end.outcome && !this.#isTakenBack ? this.stepOf(event) : 0;
  }

  protected override async act(choice: ActionFacts): Promise<void> {
    const { place, end } = this.store.requireGame();
    if (this.#isLive || end.outcome || place === 'aside') return super.act(choice);
    const { snapshot } = this.store;
    const answer = (play: () => Promise<void>) => (): void =>
      this.navigate(() => this.store.snapshot === snapshot && super.act(choice, play));
    this.hand.select('');
    const answers: Button[] = [
      { name: 'only-try', press: answer(() => this.tryAction(choice.action, 'user')) },
      { name: 'replace', press: answer(() => this.play(choice.action, 'user')) },
    ];
    this.#needs.sheets.ask(() => this.say('ask-replace'), answers, true);
  }

  /** A try is nothing for a page to relay. */
  protected override submit(action: string, source: ActionSource): Promise<void> {
    return this.#isLive ? this.play(action, source) : this.tryAction(action, this.#isRemote ? 'replay' : source);
  }

  override async proceed(game: GameSnapshot, signal: AbortSignal): Promise<unknown> {
    const { store } = this;
    if (this.#review.isRunning) return this.#review.run(signal);
    const isUsers = this.choices().length > 0;
    const isComputers = covers(this.computer, game.state.player) && !this.#needs.bot();
    if (!this.#isPlacingForUser || !(isUsers || isComputers)) return super.proceed(game, signal);
    // The user's stones are placed as well as the time allows, and the computer's at its own level.
    const top = LEVELS.length;
    const level = isUsers ? top : this.options.settings.level;
    const timeMs = level === top ? PLACING_MS / stonesPerSide(game.state.size) : undefined;
    const { action } = await store.ask(signal).choose(level, timeMs);
    const choice = game.choices.find((legal) => legal.action === action) as ActionFacts;
    return store.jobs.addUnlessAborted(signal, () => (isUsers ? this.act(choice) : this.play(action, 'ai')));
  }

  protected override async choose(game: GameSnapshot, signal: AbortSignal): Promise<string> {
    const bot = this.#needs.bot();
    if (!bot || this.rival) return super.choose(game, signal);
    try {
      return await this.store.ask(signal).legalAction(String(await bot(game.state, { signal })));
    } catch (error) {
      signal.throwIfAborted();
      this.#halt = 'bot-failed';
      throw new SigaError(
        'bot-failed',
        `The bot could not play: ${(error as Error | undefined)?.message ?? String(error)}`,
      );
    }
  }

  panels(game?: GameSnapshot): Panels {
    const { lobby, endings } = this.#needs;
    const { controls, offers, ai } = this.options.settings;
    const isLocal = !this.#isRemote;
    const isOver = !!game?.end.outcome && !(this.#isTakenBack && game.place === 'earlier');
    const mayUndo = isLocal && this.#isLive && !isOver;
    const hasTools = controls === 'full' && this.users.length > 0 && !isOver;
    const review = this.#review;
    const leap = (end: 'first' | 'last'): Button | false =>
      isOver && (review.isOpen ? review.walkButton(end === 'last') : this.stepButton(end, game));
    const undo = (): void => this.navigate(() => this.undo());
    const arrows: Buttons = mayUndo
      ? [
          { name: 'undo', press: undo, isDisabled: !game?.canUndo[this.opponent ?? 'none'] },
          { name: 'redo', press: () => this.navigate(() => this.redo()), isDisabled: !game?.canRedo },
        ]
      : [leap('first'), this.stepButton('back', game), this.stepButton('forward', game)];
    const takeBack = (): void =>
      this.navigate(async () => {
        await this.travel(this.store.commands.showEnd());
        await this.undo();
      });
    return {
      prompt: this.#prompt(game, isOver),
      buttons: [
        ...arrows,
        leap('last'),
        isOver && controls === 'full' && review.button,
        ai === 'both' && !isOver && this.#pauseButton(),
        hasTools && isLocal && this.hintButton(),
        hasTools && (isLocal || offers === 'shown') && endings.drawButton(this.users),
        hasTools && endings.resignButton(this.users, () => this.#isLive),
        isLocal && { name: 'new-game', press: () => lobby.chooseNewGame(), isOpen: lobby.isChoosing },
      ],
      menu: [
        isOver && isLocal && { name: 'take-back', press: takeBack },
        isOver && !game?.state.outcome && this.playOnButton(game),
        isOver && this.analysisButton(),
        this.removeTryButton(game),
        isLocal && { name: 'open', press: () => lobby.chooseGameToOpen() },
      ],
      panel: review.isOpen ? review.panel : undefined,
      comment: game?.comment ?? '',
      showsRecord: true,
    };
  }

  #prompt(game: GameSnapshot | undefined, isOver: boolean): Buttons {
    const { lobby, endings } = this.#needs;
    const hasControls = this.options.settings.controls !== 'none';
    if (this.#review.mistake && !this.rival)
      return [{ name: 'retry-here', press: () => this.navigate(() => this.playOn()), isPrimary: true }];
    if (!this.#isLive) {
      const toEnd = (): void => this.navigate(() => this.store.apply(this.store.commands.showEnd()));
      return [
        this.invitesAction && this.passButton(),
        isOver ? this.returnButton(game) : (hasControls || game?.place === 'aside') && { name: 'return', press: toEnd },
      ];
    }
    if (isOver)
      return [
        hasControls &&
          !this.#isRemote && { name: 'rematch', press: () => lobby.rematch(), isPrimary: true, isDrastic: true },
      ];
    if (endings.offer && this.users.includes(otherPlayer(endings.offer.player))) return endings.answerButtons();
    if (this.#halt && this.isPaused && (this.computer !== 'both' || !hasControls))
      return [{ name: this.#halt === 'pause' ? 'resume' : 'retry', press: () => this.resume() }];
    const placeRest = (): void => {
      this.#isPlacingForUser = true;
      this.resume();
    };
    const mayPlace = game?.state.phase === 'place' && this.users.length > 0 && hasControls;
    return [
      this.passButton(),
      mayPlace && { name: 'place-rest', press: placeRest, isDisabled: this.#isPlacingForUser },
    ];
  }

  #pauseButton(): Button {
    const pause = (): void => {
      this.resume();
      this.#halt = 'pause';
    };
    const resume = (): void => {
      this.resume();
      this.navigate(() => this.travel(this.store.commands.showEnd()));
    };
    return this.isPaused ? { name: 'resume', press: resume } : { name: 'pause', press: pause };
  }
}
