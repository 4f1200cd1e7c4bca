import type { ReactiveControllerHost } from 'lit';
import type { Choice, Progress } from '../../ai/choice.js';
import type { CommandUpdate } from '../../client/remote-game.js';
import type { Player } from '../../game/state.js';
import type { Mark } from '../../notation/marks.js';
import { type Settings, covers, usersOf } from '../../notation/settings.js';
import { parseSquare } from '../../notation/squares.js';
import { type ActionFacts, squaresOf } from '../../worker/action-facts.js';
import type { Failure } from '../../worker/failure.js';
import type { GameSnapshot } from '../../worker/snapshot.js';
import type { Hand } from '../controllers/hand.js';
import type { Notices } from '../controllers/notices.js';
import type { Options } from '../controllers/options.js';
import type { Pace } from '../controllers/pace.js';
import { type ActionSource, detailOf, emit } from '../events.js';
import type { Say } from '../messages/translator.js';
import type { Change, Store } from '../store.js';
import type { Button, Buttons } from '../views/buttons.js';
import { statusOf } from '../views/status.js';

/** What every mode works with. */
export interface ModeNeeds {
  /** Where events are fired. */
  host: EventTarget & ReactiveControllerHost;
  store: Store;
  options: Options;
  hand: Hand;
  notices: Notices;
  pace: Pace;
  say: Say;
}

/** What a mode puts around the board. */
export interface Panels {
  /** Buttons beside the status line, for what is due now. They show even where `controls` is `none`. */
  prompt?: Buttons;
  /** The main row, to which the menu's button is added. */
  buttons?: Buttons;
  menu?: Buttons;
  /** Left out by a mode that shows no comments. */
  comment?: string;
  /** The mode's own panel, above the buttons. */
  panel?: unknown;
  /** Drawn over the squares. */
  overlay?: unknown;
  /** Whether the record may be seen: in the move list, and by Copy and Download. */
  showsRecord?: boolean;
}

// How long the board waits, in beats of its animation, so that each action can be followed.
const PLACING_BEATS = 1.5;
const STEP_BEATS = 3;
const PASS_BEATS = 6;

/** How a board behaves. This much is common: people and the computer take turns. Each mode changes what it must. */
export abstract class Mode {
  /** Whether the board is a picture that takes no input. */
  readonly isStill: boolean = false;
  /** The hint that is drawn on the board. */
  protected hintMarks: Mark[] = [];
  protected readonly host: ModeNeeds['host'];
  protected readonly store: Store;
  protected readonly options: Options;
  protected readonly hand: Hand;
  protected readonly notices: Notices;
  protected readonly pace: Pace;
  protected readonly say: Say;

  constructor(needs: ModeNeeds) {
    this.host = needs.host;
    this.store = needs.store;
    this.options = needs.options;
    this.hand = needs.hand;
    this.notices = needs.notices;
    this.pace = needs.pace;
    this.say = needs.say;
  }

  abstract panels(game?: GameSnapshot): Panels;

  /** The sides that the computer plays. */
  get computer(): Settings['ai'] {
    return 'none';
  }

  /** The sides that this page's user plays. */
  get users(): Player[] {
    return usersOf({ player: this.options.settings.player, ai: this.computer });
  }

  /** How the status line stands out, if it does. */
  get tone(): 'result' | 'notice' | undefined {
    return this.store.game?.state.outcome ? 'result' : undefined;
  }

  /** Where a record opens. Its end if undefined. */
  get openingPly(): number | undefined {
    return undefined;
  }

  /** Whether the stones that can move are ringed before one is chosen. */
  get invitesAction(): boolean {
    return true;
  }

  /** The computer's side, when it has just one. */
  protected get opponent(): Player | undefined {
    const { computer } = this;
    return computer === 'black' || computer === 'white' ? computer : undefined;
  }

  /** Whether nothing may play by itself. */
  protected get isPaused(): boolean {
    return false;
  }

  /** Why this mode cannot show what the board holds. */
  fault(): Failure | undefined {
    return this.store.snapshot?.problem;
  }

  /** Takes over a game from another mode. */
  enter(): void {
    this.navigate(() => this.store.game && this.store.apply(this.store.commands.leaveLoose()));
  }

  /** Hands the game over to another mode. */
  leave(): void {}

  /** Hears of each change before it is drawn. */
  follow(_change: Change): void {
    this.hintMarks = [];
  }

  /** How many plies a key steps through the record. 0 if the key is not for that. */
  stepFor(_event: KeyboardEvent): number {
    return 0;
  }

  /** The marks to draw, given those of the `marks` attribute. */
  marks(ofAttribute: Mark[]): Mark[] {
    return [...ofAttribute, ...(this.store.snapshot?.marks ?? []), ...this.hintMarks];
  }

  status(game?: GameSnapshot): string {
    if (!game) return '';
    const { player, outcome } = game.state;
    if (!covers(this.computer, player) || outcome)
      return statusOf(game, this.choices().length ? 'user' : 'other', this.say);
    return this.isPaused ? this.say('paused') : statusOf(game, 'computer', this.say);
  }

  /** What the page's user may do now. */
  choices(): ActionFacts[] {
    const { game } = this.store;
    return game && this.users.includes(game.state.player) ? game.choices : [];
  }

  takesDrags(): boolean {
    return this.choices().some(({ from }) => from);
  }

  /** Within a job: the user tapped `square`, or dropped a stone on it. */
  async tap(square: string, draggedFrom?: string): Promise<unknown> {
    const { store, hand, notices, say } = this;
    const { game, snapshot } = store;
    const choices = this.choices();
    const origin = draggedFrom ?? hand.selected;
    const chosen = choices.find(({ from, to }) => to === square && from === origin);
    if (chosen) return this.act(chosen);
    if (!game || !snapshot) return undefined;
    if (!choices.length)
      return notices.show(() => `${say(game.state.outcome ? 'game-over' : 'not-yours')}. ${this.status(game)}`);
    if (!draggedFrom && choices.some(({ from }) => from === square)) {
      notices.show();
      return hand.select(square === origin ? '' : square);
    }
    const cell = snapshot.cells[parseSquare(square, snapshot.size)];
    if (!origin && cell === '.' && this.takesDrags()) return notices.show(() => say('stone-first'));
    // A tap on another stone of one's own is a try at choosing it, not at stepping onto it.
    return store.ask().refuseTap(square, !draggedFrom && cell === game.state.player[0] ? '' : origin);
  }

  /** Within a job: the user acts, unless the page objects. */
  protected async act(
    choice: ActionFacts,
    play = (): Promise<void> => this.submit(choice.action, 'user'),
  ): Promise<void> {
    if (emit(this.host, 'siga-before-action', detailOf(choice, 'user'))) await this.hand.drawAhead(choice, play());
    else this.hand.select('');
  }

  /** Within a job: what `play()` does. */
  play(action: string, source: ActionSource): Promise<void> {
    return this.store.apply(this.store.commands.play(action), source);
  }

  /** Within a job: an action of the user's or the computer's. */
  protected submit(action: string, source: ActionSource): Promise<void> {
    return this.play(action, source);
  }

  /** Within a job. */
  undo(): Promise<void> {
    return this.store.apply(this.store.commands.undo(this.opponent));
  }

  /** Within a job. */
  redo(): Promise<void> {
    return this.store.apply(this.store.commands.redo(this.opponent));
  }

  /** Within a job: shows where a command has gone in the record. */
  travel(answer: Promise<CommandUpdate>): Promise<void> {
    return this.store.apply(answer);
  }

  /** Within a job: goes so many plies on or back along the line that is shown. */
  step(plies: number): Promise<void> {
    return this.travel(this.store.commands.goNear(this.store.requireGame().state.ply + plies));
  }

  /** For a button: cancels any thinking, runs a job, and shows the user any refusal. */
  navigate(job: () => unknown): void {
    this.notices.report(this.store.changeGame(job).catch((error) => this.store.game && Promise.reject(error)));
  }

  /** Takes its turn among the jobs, but holds none of them up while it thinks. Null if the game changes first. */
  async hint(): Promise<Choice | null> {
    const { store } = this;
    const { changesAsked } = store;
    try {
      const { thinking } = await store.jobs.add(() => {
        store.requireGame();
        return { thinking: store.changesAsked === changesAsked ? this.suggest(store.signal) : null };
      });
      return await thinking;
    } catch (error) {
      if ((error as Error).name === 'AbortError') return null;
      throw error;
    }
  }

  protected suggest(signal: AbortSignal): Promise<Choice | null> {
    return this.store.ask(signal, this.#reportThinking).hint();
  }

  /** Does what is due with no word from the user: the computer's action, or a pass that is forced. */
  async proceed(game: GameSnapshot, signal: AbortSignal): Promise<unknown> {
    const { store, pace } = this;
    const { state, duty } = game;
    if (state.outcome || this.isPaused) return undefined;
    if (covers(this.computer, state.player)) {
      if (this.computer === 'both') await pace.waitForSight(signal);
      const beats = duty === 'pass' ? PASS_BEATS : state.phase === 'place' ? PLACING_BEATS : STEP_BEATS;
      const [action] = await Promise.all([this.choose(game, signal), pace.wait(beats, signal)]);
      return store.jobs.addUnlessAborted(signal, () => this.submit(action, 'ai'));
    }
    if (duty !== 'pass' || !this.choices().length) return undefined;
    await pace.wait(PASS_BEATS, signal);
    return store.jobs.addUnlessAborted(signal, () => this.act(game.choices[0]));
  }

  /** The computer's action. */
  protected async choose(_game: GameSnapshot, signal: AbortSignal): Promise<string> {
    return (await this.store.ask(signal, this.#reportThinking).choose(this.options.settings.level)).action;
  }

  /** Offered whenever the user may pass. */
  protected passButton(): Button | undefined {
    const pass = (): ActionFacts | undefined => this.choices().find(({ to }) => !to);
    // A second press may come before the first has ended the turn.
    const press = (): void =>
      this.navigate(() => {
        const choice = pass();
        return choice && this.act(choice);
      });
    return pass() && { name: 'end-turn', press, isPrimary: true };
  }

  protected hintButton(): Button {
    const { notices, say } = this;
    const draw = async (): Promise<void> => {
      notices.show(() => say('thinking-hint'));
      const choice = await this.hint();
      if (!choice) return notices.show();
      const { from, to } = squaresOf(choice.action);
      this.hintMarks = from ? [{ square: from, to }] : to ? [{ square: to }] : [];
      notices.show(() => say('hint-is', { action: to ? choice.action : say('end-turn') }));
    };
    return { name: 'hint', press: () => notices.report(draw()), isDisabled: !this.choices().length };
  }

  readonly #reportThinking = (progress: Progress): void => {
    emit(this.host, 'siga-thinking', progress);
  };
}
