import {
  LitElement,
  type PropertyDeclaration,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
  html,
} from 'lit';
import type { Choice } from '../ai/choice.js';
import type { Annotation } from '../game/annotation.js';
import type { GameOptions, Player, State } from '../game/state.js';
import { DEFAULTS } from '../notation/settings.js';
import type { Picture } from '../picture/draw.js';
import type { Size } from '../rules/squares.js';
import type { Failure } from '../worker/failure.js';
import type { Move } from '../worker/move-list.js';
import type { Assignment } from './assignment.js';
import type { Bot } from './bot.js';
import { defineCompanionsOf } from './companions.js';
import { type SigaEventMap, emit, emitError } from './events.js';
import type { Job } from './job.js';
import { Loader } from './loader.js';
import { type Messages, Translator, addMessages } from './messages/translator.js';
import { Options } from './options.js';
import { pictureOf, svgOf } from './picture.js';
import type { Source } from './parts/source.js';
import type { Session } from './session.js';
import { CORE_STYLES, adoptStyles } from './styles/styles.js';
import type { View } from './view/view.js';
import { frameView } from './views/frame.js';

/** How a new game starts. */
export interface NewGameOptions extends GameOptions {
  /** As the attribute. It holds for later games too. */
  start?: 'empty' | 'even';
}

/** Marks a call that passes on what happened on another board. */
export interface Relayed {
  /**
   * How many actions came before it. It applies to the end of the game, wherever the user is looking. The same call at
   * the same ply again does nothing, and any other `ply` is refused with `out-of-step`.
   */
  ply?: number;
}

/**
 * A removed attribute gives the default back. What is not the number that it should be stays text, for the error to quote.
 * What counts as a change is for the controllers to say.
 */
function declare([name, fallback]: [string, string | number]): [string, PropertyDeclaration] {
  const converter = (value: string | null): unknown =>
    typeof fallback === 'number' && /^\s*\d+\s*$/.test(value ?? '') ? Number(value) : (value ?? fallback);
  return [name, { attribute: name.replace(/[A-Z]/, '-$&').toLowerCase(), converter, hasChanged: () => true }];
}

/**
 * A game, diagram, replay, puzzle or editor of Siga.
 *
 * Methods run in the order called, also before {@link SigaBoard.ready}. Those that change the game
 * resolve once their events have fired. A refusal rejects with a `SigaError` and changes nothing.
 *
 * @tagname siga-board
 * @slot caption - A caption with markup, in place of the `caption` attribute.
 * @slot black - Beside Black's name: the page's own clock or picture.
 * @slot white - Beside White's name.
 * @slot controls - In place of the row of buttons.
 * @slot moves - In place of the move table.
 * @slot evaluation - In place of the evaluation bar.
 * @slot fallback - What shows until the script runs, or if it never does.
 *
 * @fires siga-ready - The engine has answered.
 * @fires siga-before-action - A user is about to act. Cancelable.
 * @fires siga-action - Any action: the one to relay to a remote player.
 * @fires siga-place - A stone was placed.
 * @fires siga-remove - A player removed a stone of their own.
 * @fires siga-move - A stone stepped.
 * @fires siga-capture - A step captured.
 * @fires siga-phase - The phase changed.
 * @fires siga-turn - The turn or the player changed.
 * @fires siga-end - The game ended.
 * @fires siga-offer - A draw was offered, or the offer was declined.
 * @fires siga-change - The state changed.
 * @fires siga-view - Anything in `view` changed.
 * @fires siga-thinking - The computer's progress.
 * @fires siga-puzzle - A puzzle judged an action.
 * @fires siga-hint - A puzzle gave a hint.
 * @fires siga-solution - The reader asked to be shown a puzzle's solution.
 * @fires siga-goal - The goal was met or missed.
 * @fires siga-edit - The editor's position or marks changed.
 * @fires siga-error - Bad markup, a failed fetch, trouble with storage or a lost worker.
 *
 * @csspart frame - Everything.
 * @csspart board - The board, with its margin.
 * @csspart square - A square. It may also be `centre`, `safe`, `movable`, `removable`, `selected`, `target`, `victim`, `last` or `emptied`.
 * @csspart stone - A stone. It is also `black` or `white`.
 * @csspart marks - The layer of rings, arrows and labels.
 * @csspart coordinates - The file letters, and the rank numbers.
 * @csspart caption - The caption.
 * @csspart evaluation - The evaluation bar.
 * @csspart counts - A player's row, with the stone count.
 * @csspart status - The status line.
 * @csspart controls - The main row of buttons.
 * @csspart button - A button.
 * @csspart new-game - The choices for a new game.
 * @csspart games - The list of a file's games.
 * @csspart comment - The comment on the position.
 * @csspart last-turn - The last turn in words.
 * @csspart moves - The move list.
 * @csspart move - An entry of the move list.
 * @csspart remark - A comment within the move list.
 * @csspart review - The review's graph and reason.
 * @csspart analysis - The score and the lines of an analysis.
 * @csspart rules - The rules panel.
 * @csspart position - The editor's position text.
 * @csspart error - The message that stands in for a board with bad markup.
 *
 * @cssprop --siga-board - The board's ground.
 * @cssprop --siga-line - Lines and coordinates.
 * @cssprop --siga-black - Black's stones.
 * @cssprop --siga-white - White's stones.
 * @cssprop --siga-accent - Movable stones and their destinations.
 * @cssprop --siga-danger - Stones that would be captured or may be removed.
 * @cssprop --siga-mark - Rings and arrows.
 * @cssprop --siga-text - Text around the board. The page's colour by default.
 * @cssprop --siga-font - The font family.
 * @cssprop [--siga-duration=200ms] - How long a step takes. The computer's pauses and autoplay follow it.
 */
export class SigaBoard extends LitElement {
  /** @internal */
  static override properties: PropertyDeclarations = {
    ...Object.fromEntries(Object.entries(DEFAULTS).map(declare)),
    bot: { attribute: false },
  };

  /** The board's size, where no record or position gives one. @attr size */
  declare size: Size;
  /** `siga` or `seega`, with any overrides. @attr rules */
  declare rules: string;
  /** Where to start. @attr position */
  declare position: string;
  /** A record to open. @attr record */
  declare record: string;
  /** The URL of a record to open. @attr src */
  declare src: string;
  /** Which game to show, from 1, where the record holds several. @attr game */
  declare game: number;
  /** Whether a new game begins by placing, or on a full board that favours neither side. @attr start */
  declare start: 'empty' | 'even';
  /** What the board is for. @attr mode */
  declare mode: 'play' | 'diagram' | 'replay' | 'puzzle' | 'edit' | 'analysis';
  /** Makes a game in `play` mode a task. @attr goal */
  declare goal: 'none' | 'win' | 'draw' | 'capture' | 'place';
  /** The sides that the computer plays. @attr ai */
  declare ai: 'none' | 'black' | 'white' | 'both';
  /** The computer's strength, from 1 to 8. @attr level */
  declare level: number;
  /** The sides that this page's user may play, the computer's aside. @attr player */
  declare player: 'both' | 'black' | 'white' | 'none';
  /** Black's name. The record's `Black` tag by default. @attr black-name */
  declare blackName: string;
  /** White's name. The record's `White` tag by default. @attr white-name */
  declare whiteName: string;
  /** Controls to leave out, with spaces between: `hint undo resign`. @attr hide */
  declare hide: string;
  /** Whether there is a draw button where a side is played from elsewhere. @attr offers */
  declare offers: 'hidden' | 'shown';
  /** Whether actions make a quiet sound. @attr sound */
  declare sound: 'off' | 'on';
  /** How much is shown besides the board. @attr controls */
  declare controls: 'full' | 'minimal' | 'none';
  /** `normal` has a1 at the bottom left. @attr orientation */
  declare orientation: 'normal' | 'flipped';
  /** Whether files and ranks are named. @attr coordinates */
  declare coordinates: 'shown' | 'hidden';
  /** The board's look. @attr theme */
  declare theme: 'sand' | 'flat' | 'print';
  /** Rings, arrows and labels: `c3 b2-c2 d4=A`. @attr marks */
  declare marks: string;
  /** Where a replay or a diagram opens its record. @attr ply */
  declare ply: number | 'end';
  /** Text under the board. A record's `Title` by default. @attr caption */
  declare caption: string;
  /** Whether a bar shows who stands better. @attr evaluation */
  declare evaluation: 'hidden' | 'shown';
  /** Keeps the game in the browser under this key. @attr storage-key */
  declare storageKey: string;
  /** A same-origin copy of the script, for pages that forbid `blob:` workers. Read once, from the first board. @attr worker-src */
  declare workerSrc: string;
  /** Plays the sides that `ai` names, in place of the built-in computer. */
  declare bot: Bot | null | undefined;

  /** @internal */
  assignment?: Assignment;

  readonly #options = new Options(this);
  readonly #words: Translator = new Translator(this, () => !this.#loader.needsSession);
  readonly #loader: Loader = new Loader(this, this.#options, this.#words);
  #isUsed = false;
  #reportedFault?: string;
  #reportedView: View | null = null;

  constructor() {
    super();
    Object.assign(this, DEFAULTS);
  }

  /** Adds a language, or overrides some of its messages, for every board on the page. */
  static addMessages(language: string, messages: Messages): void {
    addMessages(language, messages);
  }

  /** Resolves once the present markup is on the board, or its error is. It never rejects. */
  get ready(): Promise<void> {
    return this.#current().ready;
  }

  /** The game as it stands. Null until ready, and while there is no playable game. */
  get state(): State | null {
    return this.#loader.stage?.state ?? null;
  }

  /** All that the board's own panel shows, as frozen data in the board's language. Null until ready. */
  get view(): View | null {
    return this.#loader.stage?.view ?? null;
  }

  /** The games of the record that is open, each with its tags. */
  get games(): Source['games'] {
    return this.#session?.source?.games ?? [];
  }

  /** Plays `a4`, `b2-c2`, `xc2` or `pass` for whoever is next, whatever `player` says. */
  play(action: string, relayed?: Relayed): Promise<State> {
    return this.#relay(relayed, (job, { mode }, ply) =>
      ply === undefined ? mode.play(job, action, 'api') : job.by('api').play(action, ply),
    );
  }

  /** Takes back one action. Against the computer, as many as reach the user's last decision. */
  undo(): Promise<State> {
    return this.#change((job, { mode }) => mode.undo(job));
  }

  /** Puts back what {@link undo} took. */
  redo(): Promise<State> {
    return this.#change((job, { mode }) => mode.redo(job));
  }

  /** Goes to the position after `ply` actions of the line that is shown, or to its `'end'`. */
  goTo(ply: number | 'end'): Promise<State> {
    return this.#change((job, { mode }) => job.by(mode.stepsAs).goTo(ply));
  }

  /** Goes to the move of `view.moves` that has this `id`, in any line. */
  show(id: Move['id']): Promise<State> {
    return this.#change((job, session) => session.showMove(job, String(id)));
  }

  /** Does what the command of this name in `view.commands` does. One that is not enabled rejects. */
  run(name: string): Promise<void> {
    return this.#send((session) => session.run(name));
  }

  /** Starts a new game. The size and rules that `options` leave out stay as they are. */
  newGame(options?: NewGameOptions): Promise<State> {
    return this.#send(({ source }) => source.newGame(options ?? {}));
  }

  /** Opens a record, as the `record` attribute would. */
  load(record: string): Promise<State> {
    return this.#send(({ source }) => source.load(record));
  }

  /** Resigns for `player`: by default the user's side if they have just one, or else whoever is next. */
  resign(player?: Player, relayed?: Relayed): Promise<State> {
    return this.#relay(relayed, (job, { endings }, ply) => endings.lose(job, player, 'resignation', ply));
  }

  /** Ends the game as a loss on time for `player`. The clock is the page's. */
  timeOut(player: Player, relayed?: Relayed): Promise<State> {
    return this.#relay(relayed, (job, { endings }, ply) => endings.lose(job, player, 'timeout', ply));
  }

  /** Ends the game as a draw, whether or not one was offered. */
  agreeDraw(relayed?: Relayed): Promise<State> {
    return this.#relay(relayed, (job, { endings }, ply) => endings.agreeDraw(job, 'api', ply));
  }

  /** Offers a draw for `player`. The offer stands until it is answered, or until the next action. */
  offerDraw(player: Player, relayed?: Relayed): Promise<State> {
    return this.#relay(relayed, (job, { endings }, ply) => endings.offerDraw(job, player, 'api', ply));
  }

  /** Declines the offer of a draw. With none open it does nothing. */
  declineDraw(relayed?: Relayed): Promise<State> {
    return this.#relay(relayed, (job, { endings }, ply) => endings.declineDraw(job, ply));
  }

  /** Writes a comment, marks or a glyph on the present position of the record. `''` clears. */
  annotate(annotation: Annotation): Promise<State> {
    // Copied now: the caller may change its object, or have it wrapped in a framework's proxy.
    const copy = { ...annotation };
    return this.#change((job) => job.commands.annotate(copy));
  }

  /** Sets a tag of the record, such as `Event`. An empty value removes it. */
  setTag(name: string, value: string): Promise<State> {
    return this.#change((job) => job.commands.setTag(name, value));
  }

  /** The computer's choice for whoever is next, or a puzzle's solution. Null if a change of the game cancels it. */
  hint(): Promise<Choice | null> {
    return this.#send((session) => session.hint());
  }

  /** The whole game as a record, with its comments, its variations, the reader's tries and the players' names. */
  toRecord(): Promise<string> {
    return this.#send(({ store, record }) => store.queue(record));
  }

  /** The position and its marks as the text of a standalone SVG file. */
  toSvg(): Promise<string> {
    const loader = this.#current();
    const draw = (): Promise<string> => svgOf(this.#picture);
    if (!loader.needsSession) return loader.ready.then(() => (loader.stage?.subject ? draw() : this.#send(inTurn)));
    return loader.send(inTurn);

    function inTurn({ store }: Session): Promise<string> {
      return store.queue(() => {
        if (!store.snapshot) store.requireGame();
        return draw();
      });
    }
  }

  /** Moves the focus to the grid. */
  override focus(options?: FocusOptions): void {
    this.#current();
    this.renderRoot.querySelector<HTMLElement>('[data-square][tabindex="0"]')?.focus(options);
  }

  /** @internal For `<siga-link>`. */
  showTurn(text: string): Promise<State> {
    return this.#change((job, { mode }) => job.by(mode.stepsAs).showTurn(text));
  }

  /** @internal For `<siga-lesson>`. */
  assign(assignment: Assignment): void {
    if (JSON.stringify(assignment) === JSON.stringify(this.assignment)) return;
    this.assignment = assignment;
    this.requestUpdate();
  }

  /** @internal */
  renderNow(): void {
    this.requestUpdate();
    this.performUpdate();
  }

  /** @internal */
  adoptedCallback(): void {
    if (this.shadowRoot) adoptStyles(this.shadowRoot);
  }

  /** @internal */
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    adoptStyles(root as ShadowRoot, CORE_STYLES);
    return root;
  }

  /** @internal A board in a lesson's closed chapter costs nothing until the chapter is shown or the board is used. */
  protected override shouldUpdate(): boolean {
    if (this.hasUpdated) return true;
    const companions = defineCompanionsOf(this);
    if (this.#isUsed || this.#loader.failure || (this.assignment?.isShown ?? !this.closest('siga-lesson'))) return true;
    companions.catch((error: unknown) => this.#loader.fail(error));
    return false;
  }

  /** @internal */
  protected override willUpdate(): void {
    if (!this.#loader.failure) this.#loader.refresh();
  }

  /** @internal By now the language is known. */
  protected override update(changed: PropertyValues): void {
    this.#loader.stage?.update();
    super.update(changed);
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { markup, stage, retry } = this.#loader;
    const fault = this.#fault;
    const picture = this.#picture;
    const frame = frameView(
      {
        settings: this.#options.settings,
        markup,
        picture,
        fault: fault && { text: this.#words.explain(fault), retry: fault.code === 'fetch-failed' ? retry : undefined },
        dressing: fault ? undefined : stage?.dress?.(picture),
        tapEarly: this.#tapEarly,
      },
      this.#words,
    );
    // A faulty game leaves the others of its file to choose from.
    return html`${frame}${fault && this.#session?.games?.list()}`;
  }

  get #session(): Partial<Session> | undefined {
    return this.#loader.stage;
  }

  /** @internal A fault waits for the start, so that a script after the element has time to listen. */
  protected override updated(): void {
    const { stage, failure } = this.#loader;
    const fault = this.#fault;
    if ((failure || stage?.isStarting === false) && fault?.message !== this.#reportedFault) {
      this.#reportedFault = fault?.message;
      if (fault) emitError(this, fault);
    }
    // After the events of the change that made it.
    if (this.view !== this.#reportedView) queueMicrotask(() => this.#reportView());
  }

  #reportView(): void {
    const { view } = this;
    const isNews = view !== this.#reportedView;
    this.#reportedView = view;
    if (view && isNews) emit(this, 'siga-view', { view });
  }

  get #fault(): Failure | undefined {
    return this.#loader.failure ?? this.#options.error ?? this.#loader.stage?.fault;
  }

  get #picture(): Picture {
    const { stage, markup } = this.#loader;
    return pictureOf(this, stage?.subject, markup, this.#options.settings, this.#words.say);
  }

  /** A tap on the position that is drawn before the engine has answered. */
  readonly #tapEarly = (square: string): void => void this.#send(async ({ taps }) => taps.tap(square));

  /** The loader, caught up with what was set a moment ago, so that calls and attributes take effect in order. */
  #current(needsSession?: boolean): Loader {
    this.#isUsed = true;
    // Properties that were set before the element was defined arrive with the first update.
    if (!this.hasUpdated) this.renderNow();
    if (needsSession || !this.#loader.failure) this.#loader.refresh(needsSession);
    return this.#loader;
  }

  #send<T>(use: (session: Session) => Promise<T>): Promise<T> {
    return this.#current(true).send(use);
  }

  #change(work: (job: Job, session: Session) => unknown): Promise<State> {
    return this.#send((session) => session.store.changeGame((job) => work(job, session)));
  }

  /** What is relayed may be an echo, so it disturbs nothing until it proves to be news. */
  #relay(relayed: Relayed | undefined, work: (job: Job, session: Session, ply?: number) => unknown): Promise<State> {
    const ply = relayed?.ply ?? undefined;
    if (ply === undefined) return this.#change(work);
    return this.#send((session) => session.store.stateAfter((job) => work(job, session, ply)));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'siga-board': SigaBoard;
  }

  // The events bubble, so any element, the document or the window may listen for them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends SigaEventMap {}
}
