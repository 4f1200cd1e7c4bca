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
 * A removed attribute gives the default back. What is not the number that it should be stays text, for the error to
 * quote. What counts as a change is for the controllers to say.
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
 * @csspart frame - Everything.
 * @csspart board - The board, with its margin.
 * @csspart square - It has `data-square="a4"`, and may also be `centre`, `safe`, `movable`, `removable`, `selected`,
 * `target`, `victim`, `last`, or `emptied` by the last turn.
 * @csspart stone - A stone. It is also `black` or `white`.
 * @csspart marks - Rings, arrows and labels.
 * @csspart coordinates - The letters and numbers.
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
 * @csspart moves - The move table.
 * @csspart move - An entry of the move table.
 * @csspart remark - A comment within the move table.
 * @csspart review - The review's graph and reason.
 * @csspart analysis - The score and the lines of an analysis.
 * @csspart rules - The rules panel.
 * @csspart position - The editor's position text.
 * @csspart error - The message for bad markup.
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
 * @cssprop [--siga-duration=200ms] - How long a step takes, `200ms` by default. The computer's pauses and autoplay are
 * multiples of it, so `0ms` removes them.
 */
export class SigaBoard extends LitElement {
  /** @internal */
  static override properties: PropertyDeclarations = {
    ...Object.fromEntries(Object.entries(DEFAULTS).map(declare)),
    bot: { attribute: false },
  };

  /** Squares along a side. @attr size */
  declare size: Size;
  /** `siga` or `seega`, with any overrides. @attr rules */
  declare rules: string;
  /** Where to start. @attr position */
  declare position: string;
  /** A record to open. The element's text may give it instead. @attr record */
  declare record: string;
  /** The URL of a record. The board gives up after 30 seconds. @attr src */
  declare src: string;
  /** Which of a record's games to show. @attr game */
  declare game: number;
  /** `even` begins on a full board that favours neither side. @attr start */
  declare start: 'empty' | 'even';
  /** What the board is for. @attr mode */
  declare mode: 'play' | 'diagram' | 'replay' | 'puzzle' | 'edit' | 'analysis';
  /** Makes a game in `play` mode a task. @attr goal */
  declare goal: 'none' | 'win' | 'draw' | 'capture' | 'place';
  /** The sides that the computer plays. @attr ai */
  declare ai: 'none' | 'black' | 'white' | 'both';
  /** The computer's strength, from `1` to `8`. @attr level */
  declare level: number;
  /** The sides that the user may play, apart from the computer's. @attr player */
  declare player: 'both' | 'black' | 'white' | 'none';
  /** The record's `Black` tag by default. @attr black-name */
  declare blackName: string;
  /** The record's `White` tag by default. @attr white-name */
  declare whiteName: string;
  /**
   * Any of `hint undo new-game resign draw place-rest open export review analysis moves rules solution flip`. `undo`
   * also hides Redo and Take back, and `new-game` hides Rematch. @attr hide
   */
  declare hide: string;
  /** The draw button, where a side is played elsewhere. @attr offers */
  declare offers: 'hidden' | 'shown';
  /** A quiet knock for each action. @attr sound */
  declare sound: 'off' | 'on';
  /**
   * `minimal` drops the move table, the menu and the lesser buttons. `none` leaves the squares, and a button only when
   * one is needed to go on. @attr controls
   */
  declare controls: 'full' | 'minimal' | 'none';
  /** `normal` has a1 at the bottom left. @attr orientation */
  declare orientation: 'normal' | 'flipped';
  /** The letters and numbers. @attr coordinates */
  declare coordinates: 'shown' | 'hidden';
  /** The board's look. @attr theme */
  declare theme: 'sand' | 'flat' | 'print';
  /** Rings, arrows and labels: `c3 b2-c2 d4=A`. @attr marks */
  declare marks: string;
  /**
   * After how many actions a replay opens. A number past the end is the end. A diagram shows the end by default. @attr
   * ply
   */
  declare ply: number | 'end';
  /** Text under the board. A record's `Title` by default. @attr caption */
  declare caption: string;
  /** A bar that shows who stands better. @attr evaluation */
  declare evaluation: 'hidden' | 'shown';
  /** Keeps the game in the browser under this key. @attr storage-key */
  declare storageKey: string;
  /**
   * The one file on your own origin, where `blob:` workers are forbidden. Only the first board's counts. @attr
   * worker-src
   */
  declare workerSrc: string;
  /** A function `(state, { signal }) => action` that plays the sides that `ai` names. */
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

  /** Resolves once the present markup or its error is shown. It never rejects. */
  get ready(): Promise<void> {
    return this.#current().ready;
  }

  /** The game as it stands. Null until ready, and while there is no playable game. */
  get state(): State | null {
    return this.#loader.stage?.state ?? null;
  }

  /** All that the board's own panel shows. Null until ready. */
  get view(): View | null {
    return this.#loader.stage?.view ?? null;
  }

  /** Each game's `{ tags }`, where the record holds several. */
  get games(): readonly { tags: Record<string, string> }[] {
    return this.#session?.source?.games ?? [];
  }

  /**
   * Plays `a4`, `b2-c2`, `xc2` or `pass` for whoever is next, whatever `player` says. After an undo it replaces what
   * followed. In a replay it is a try, and in a puzzle an attempt.
   */
  play(action: string, relayed?: Relayed): Promise<State> {
    return this.#relay(relayed, (job, { mode }, ply) =>
      ply === undefined ? mode.play(job, action, 'api') : job.by('api').play(action, ply),
    );
  }

  /**
   * Takes back one action or a resignation, if there is one. Against the computer, it goes back to the user's last
   * decision.
   */
  undo(): Promise<State> {
    return this.#change((job, { mode }) => mode.undo(job));
  }

  /** Puts back what `undo()` took. */
  redo(): Promise<State> {
    return this.#change((job, { mode }) => mode.redo(job));
  }

  /**
   * Goes to a number of actions, or `'end'`, along the line that is shown. The computer waits while there are actions
   * ahead.
   */
  goTo(ply: number | 'end'): Promise<State> {
    return this.#change((job, { mode }) => job.by(mode.stepsAs).goTo(ply));
  }

  /** Goes to a move of `view.moves`, in any line. */
  show(id: Move['id']): Promise<State> {
    return this.#change((job, session) => session.showMove(job, String(id)));
  }

  /** Presses a button of `view.commands`. It rejects if that is not enabled. */
  run(name: string): Promise<void> {
    return this.#send((session) => session.run(name));
  }

  /** Takes `{ size, rules, position, start }`. A size, rules or start that is left out stays as it is. */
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

  /** Ends the game as a draw. */
  agreeDraw(relayed?: Relayed): Promise<State> {
    return this.#relay(relayed, (job, { endings }, ply) => endings.agreeDraw(job, 'api', ply));
  }

  /** The offer stands until it is answered, or until the next action. The computer answers at once. */
  offerDraw(player: Player, relayed?: Relayed): Promise<State> {
    return this.#relay(relayed, (job, { endings }, ply) => endings.offerDraw(job, player, 'api', ply));
  }

  /** Declines an open offer. */
  declineDraw(relayed?: Relayed): Promise<State> {
    return this.#relay(relayed, (job, { endings }, ply) => endings.declineDraw(job, ply));
  }

  /** Writes `{ comment, marks, glyph, wrong }` on the present position. `''` clears. */
  annotate(annotation: Annotation): Promise<State> {
    // Copied now: the caller may change its object, or have it wrapped in a framework's proxy.
    const copy = { ...annotation };
    return this.#change((job) => job.commands.annotate(copy));
  }

  /** Sets a tag of the record, such as `Event`. An empty value removes it. */
  setTag(name: string, value: string): Promise<State> {
    return this.#change((job) => job.commands.setTag(name, value));
  }

  /**
   * Resolves to `{ action, score, depth, nodes, line }`, or to null if the game changes first. In a puzzle it gives the
   * solution.
   */
  hint(): Promise<Choice | null> {
    return this.#send((session) => session.hint());
  }

  /** The whole game, with the names, comments, variations, tries and what `redo()` would put back. */
  toRecord(): Promise<string> {
    return this.#send(({ store, record }) => store.queue(record));
  }

  /** The position and its marks, as an SVG file's text. */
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
    const { markup, stage, retry, inCrowd } = this.#loader;
    const fault = this.#fault;
    const picture = this.#picture;
    const frame = frameView(
      {
        settings: this.#options.settings,
        markup,
        inCrowd,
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
