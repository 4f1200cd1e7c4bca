import type { Choice, Progress } from '../../ai/choose-action.js';
import type { Mark } from '../../notation/marks.js';
import { SigaError, parseSquare } from '../../worker/core.js';
import type { ActionFacts, Failure, GameView, Update } from '../../worker/protocol.js';
import type { Command } from '../../worker/service.js';
import type { Player } from '../../game/state.js';
import type { Context } from '../context.js';
import { type ActionSource, emit } from '../events.js';
import { type Settings, covers } from '../settings.js';
import { statusOf } from '../views/status.js';

/** What a mode puts around the board. */
export interface Panels {
  /** Buttons beside the status line, for what is due now. */
  prompt?: unknown;
  /** Shown unless `controls` is `none`. */
  basics?: unknown;
  /** Shown only when `controls` is `full`. */
  tools?: unknown;
  extras?: unknown;
  /** What one of the basics has opened. */
  sheet?: unknown;
  /** Left out by a mode that shows no comments. */
  comment?: string;
}

// How long the board waits, in beats of its animation, so that each action can be followed.
const PLACING_BEATS = 1.5;
const STEP_BEATS = 3;
const PASS_BEATS = 6;

/** How a board behaves. This much is common: people and the computer take turns at a game. Each mode changes what it must. */
export abstract class Mode {
  /** Whether `storage-key` applies. */
  readonly saves: boolean = false;
  /** Whether the board is a picture that takes no input. */
  readonly still: boolean = false;
  protected readonly context: Context;

  constructor(context: Context) {
    this.context = context;
  }

  abstract panels(game?: GameView): Panels;

  /** The sides that the computer plays. */
  get computer(): Settings['ai'] {
    return 'none';
  }

  /** The computer's side, when it has just one. */
  protected get opponent(): Player | undefined {
    const { computer } = this;
    return computer === 'black' || computer === 'white' ? computer : undefined;
  }

  /** How the status line stands out, if it does. */
  get tone(): 'result' | 'notice' | '' {
    return this.context.session.game?.state.outcome ? 'result' : '';
  }

  /** Why this mode cannot show what the board holds. */
  fault(): Failure | undefined {
    return this.context.session.view?.problem;
  }

  /** Where a record opens. Its end if undefined. */
  openingPly(): number | undefined {
    return undefined;
  }

  /** Takes over the game as it stands, or hears that the `ply` attribute changed. */
  resume(plyChanged: boolean): void {
    const ply = this.openingPly();
    if (plyChanged && ply !== undefined) this.navigate(['goNear', ply]);
  }

  /** Hears of each change before it is drawn. */
  onUpdate(_cause: Command[0], _update?: Update): void {}

  /** How many plies a key steps through the record. 0 if the key is not for that. */
  stepFor(_event: KeyboardEvent): number {
    return 0;
  }

  marks(): Mark[] {
    const { session, marks, advice } = this.context;
    return [...marks, ...(session.view?.marks ?? []), ...advice.marks];
  }

  status(game?: GameView): string {
    const { words } = this.context;
    if (!game) return '';
    const computerActs = covers(this.computer, game.state.player) && !game.state.outcome;
    if (computerActs && this.isPaused(game)) return words.say('paused');
    return statusOf(game, words, computerActs);
  }

  /** While the user looks back or into a variation, nothing plays by itself: it would rewrite the game. */
  protected isPaused({ canRedo, strays }: GameView): boolean {
    return this.context.session.browsing && (canRedo || strays);
  }

  /** The computer's own actions are taken back only along with one of the user's. */
  protected mayUndo(game?: GameView): boolean {
    return !!game?.undoers.some((player) => player !== this.opponent);
  }

  /** What the page's user may do now. */
  choices(): ActionFacts[] {
    const {
      session: { game },
      settings,
    } = this.context;
    return game && covers(settings.player, game.state.player) && !covers(this.computer, game.state.player)
      ? game.choices
      : [];
  }

  takesDrags(): boolean {
    return this.choices().some(({ from }) => from);
  }

  /** Within a job: the user tapped `square`, or dropped a stone on it. */
  async tap(square: string, draggedFrom?: string): Promise<unknown> {
    const { session, input, words } = this.context;
    const { game } = session;
    const choices = this.choices();
    const origin = draggedFrom ?? input.selected;
    const chosen = choices.find(({ from, to }) => to === square && from === origin);
    if (chosen) return this.act(chosen);
    if (!game) return undefined;
    if (!choices.length)
      return session.say(() => `${words.say(game.state.outcome ? 'game-over' : 'not-yours')}. ${this.status(game)}`);
    if (!draggedFrom && square === origin) return input.select('');
    if (!draggedFrom && choices.some(({ from }) => from === square)) return input.select(square);
    const cell = session.view?.cells[parseSquare(square, this.context.size)];
    if (!origin && cell === '.' && this.takesDrags()) return session.say(() => words.say('stone-first'));
    // A tap on another stone of one's own is a try at choosing it, not at stepping onto it.
    return session.table.ask(['refuse', square, !draggedFrom && cell === game.state.player[0] ? '' : origin]);
  }

  /** Within a job: the user acts, unless the page objects. */
  async act(choice: ActionFacts): Promise<void> {
    const { host, session, input } = this.context;
    const { action, player } = choice;
    if (emit(host, 'siga-before-action', { action, player, source: 'user' }))
      await session.drawAhead(choice, this.play(action, 'user'));
    else input.select('');
  }

  /** Within a job. */
  play(action: string, source: ActionSource): Promise<void> {
    return this.context.session.apply(['play', action], source);
  }

  /** Within a job: undo (-1) or redo (1). */
  retrace(direction: 1 | -1): Promise<void> {
    return this.context.session.apply(['retrace', direction, this.opponent]);
  }

  /** Within a job: moves about in the record. */
  travel(command: Command): Promise<void> {
    return this.context.session.apply(command);
  }

  /** Within a job: goes so many plies on or back along the line that is shown. */
  step(plies: number): Promise<void> {
    return this.travel(['goNear', this.context.session.requireGame().state.ply + plies]);
  }

  /** Within a job: resigns for `loser`, or agrees a draw if that is null. */
  end(_loser: Player | null | undefined): Promise<void> {
    throw new SigaError('wrong-mode', 'Only a game in play mode can be resigned or agreed drawn');
  }

  suggest(signal: AbortSignal): Promise<Choice | null> {
    return this.context.session.table.ask(['hint'], signal, this.#reportThinking);
  }

  /** Does what is due with no word from the user: the computer's action, or a pass that is forced. */
  async proceed(game: GameView, signal: AbortSignal): Promise<unknown> {
    const { session, settings, pace } = this.context;
    const { state, duty } = game;
    if (state.outcome || this.isPaused(game)) return undefined;
    if (covers(this.computer, state.player)) {
      if (this.computer === 'both') await pace.waitForSight(signal);
      const [{ action }] = await Promise.all([
        session.table.ask(['choose', settings.level], signal, this.#reportThinking),
        pace.wait(duty === 'pass' ? PASS_BEATS : state.phase === 'place' ? PLACING_BEATS : STEP_BEATS, signal),
      ]);
      return session.unlessAborted(signal, () => this.play(action, 'ai'));
    }
    if (duty !== 'pass' || !this.choices().length) return undefined;
    await pace.wait(PASS_BEATS, signal);
    return session.unlessAborted(signal, () => this.act(game.choices[0]));
  }

  /** For a button: changes the game, and shows the user any refusal. */
  run(job: () => unknown): void {
    const { session } = this.context;
    session.report(session.change(job));
  }

  navigate(command: Command): void {
    this.run(() => this.travel(command));
  }

  readonly #reportThinking = (progress: Progress): void => {
    emit(this.context.host, 'siga-thinking', progress);
  };
}
