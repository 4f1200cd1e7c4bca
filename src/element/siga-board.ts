import {
  type CSSResultGroup,
  LitElement,
  type PropertyDeclaration,
  type PropertyDeclarations,
  type TemplateResult,
} from 'lit';
import type { Choice } from '../ai/choose-action.js';
import type { GameOptions } from '../game/state.js';
import type { Player, State } from '../game/state.js';
import { drawPicture } from '../picture/draw.js';
import type { Size } from '../rules/squares.js';
import type { Annotation } from '../worker/commands.js';
import { Context } from './context.js';
import type { SigaEventMap } from './events.js';
import { type Messages, addMessages } from './messages/translator.js';
import { board } from './styles/board.js';
import { frame } from './styles/frame.js';
import { themes } from './styles/themes.js';
import { frameView } from './views/frame.js';
import { revealCurrentMove } from './views/move-list.js';
import { pictureOf } from './views/picture.js';

const DEFAULTS = {
  size: 5,
  rules: 'siga',
  position: '',
  record: '',
  src: '',
  mode: 'play',
  ai: 'none',
  level: 3,
  player: 'both',
  controls: 'full',
  orientation: 'normal',
  coordinates: 'shown',
  theme: 'sand',
  marks: '',
  ply: 0,
  caption: '',
  evaluation: 'hidden',
  storageKey: '',
  workerSrc: '',
};

/**
 * A removed attribute gives the default back. What is not the number that it should be stays text, for the error to quote.
 * What counts as a change is for the context to say.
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
 * @fires siga-change - The state changed.
 * @fires siga-thinking - The computer's progress.
 * @fires siga-puzzle - A puzzle judged an action.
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
 * @csspart counts - The stone counts.
 * @csspart status - The status line.
 * @csspart controls - The main row of buttons.
 * @csspart button - A button.
 * @csspart new-game - The choices for a new game.
 * @csspart comment - The comment on the position.
 * @csspart moves - The move list.
 * @csspart move - An entry of the move list.
 * @csspart remark - A comment within the move list.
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
  static override properties: PropertyDeclarations = Object.fromEntries(Object.entries(DEFAULTS).map(declare));
  /** @internal */
  static override styles: CSSResultGroup = [frame, board, themes];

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
  /** What the board is for. @attr mode */
  declare mode: 'play' | 'diagram' | 'replay' | 'puzzle' | 'edit';
  /** The sides that the computer plays. @attr ai */
  declare ai: 'none' | 'black' | 'white' | 'both';
  /** The computer's strength, from 1 to 8. @attr level */
  declare level: number;
  /** The sides that this page's user may play, the computer's aside. @attr player */
  declare player: 'both' | 'black' | 'white' | 'none';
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

  readonly #context: Context;
  #revealedGame?: unknown;

  constructor() {
    super();
    Object.assign(this, DEFAULTS);
    this.#context = new Context(this);
  }

  /** Adds a language, or overrides some of its messages, for every board on the page. */
  static addMessages(language: string, messages: Partial<Messages>): void {
    addMessages(language, messages);
  }

  /** Resolves once the present markup is on the board, or its error is. It never rejects. */
  get ready(): Promise<void> {
    return this.#current().source.ready;
  }

  /** The game as it stands. Null until ready, and while there is no playable game. */
  get state(): State | null {
    return this.#context.session.game?.state ?? null;
  }

  /** Plays `a4`, `b2-c2`, `xc2` or `pass` for whoever is next, whatever `player` says. */
  play(action: string): Promise<State> {
    return this.#change(({ mode }) => mode.play(action, 'api'));
  }

  /** Takes back one action. Against the computer, as many as reach the user's last decision. */
  undo(): Promise<State> {
    return this.#change(({ mode }) => mode.retrace(-1));
  }

  /** Puts back what {@link undo} took. */
  redo(): Promise<State> {
    return this.#change(({ mode }) => mode.retrace(1));
  }

  /** Goes to the position after `ply` actions of the line that is shown. */
  goTo(ply: number | 'end'): Promise<State> {
    return this.#change(({ mode }) => mode.travel(['goTo', ply]));
  }

  /** Starts a new game. The size and rules that `options` leave out stay as they are. */
  newGame(options?: GameOptions): Promise<State> {
    return this.#current().source.newGame(options ?? {});
  }

  /** Opens a record, as the `record` attribute would. */
  load(record: string): Promise<State> {
    return this.#current().source.load(record);
  }

  /** Resigns for `player`: by default the user's side if they have just one, or else whoever is next. */
  resign(player?: Player): Promise<State> {
    return this.#change(({ mode }) => mode.end(player ?? undefined));
  }

  /** Ends the game as a draw. */
  agreeDraw(): Promise<State> {
    return this.#change(({ mode }) => mode.end(null));
  }

  /** Writes a comment, marks or a glyph on the present position of the record. */
  annotate(annotation: Annotation): Promise<State> {
    return this.#change(({ session }) => session.apply(['annotate', annotation]));
  }

  /** The computer's choice for whoever is next, or a puzzle's solution. Null if a change of the game cancels it. */
  hint(): Promise<Choice | null> {
    const hint = this.#current().advice.hint();
    hint.catch(() => undefined);
    return hint;
  }

  /** The whole game as a record, with its comments and variations. */
  toRecord(): Promise<string> {
    const { session } = this.#current();
    return session.enqueue(async () => {
      session.requireGame();
      return (await session.table.ask(['record'])).record;
    });
  }

  /** The position and its marks as the text of a standalone SVG file. */
  toSvg(): Promise<string> {
    const context = this.#current();
    return context.session.enqueue(() => {
      if (!context.session.view) context.session.requireGame();
      return drawPicture(pictureOf(context));
    });
  }

  /** Moves the focus to the grid. */
  override focus(options?: FocusOptions): void {
    this.#current().input.focus(options);
  }

  /** @internal Draws at once, so that listeners find the board as their events describe it. */
  renderNow(): void {
    this.requestUpdate();
    this.performUpdate();
  }

  /** @internal */
  protected override willUpdate(): void {
    this.#context.refresh();
  }

  /** @internal */
  protected override render(): TemplateResult {
    return frameView(this.#context);
  }

  /** @internal */
  protected override updated(): void {
    const { game } = this.#context.session;
    // Measuring waits for the frame, when the browser has to lay the page out anyway.
    if (game !== this.#revealedGame && game?.moves.length)
      requestAnimationFrame(() => revealCurrentMove(this.renderRoot));
    this.#revealedGame = game;
    this.#context.reportFault();
  }

  /** The context, caught up with what was set a moment ago, so that calls and attributes take effect in order. */
  #current(): Context {
    // Properties that were set before the element was defined arrive with the first update.
    if (!this.hasUpdated) this.renderNow();
    this.#context.refresh();
    return this.#context;
  }

  #change(job: (context: Context) => unknown): Promise<State> {
    const context = this.#current();
    return context.session.change(() => job(context));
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
