import { type CSSResultGroup, LitElement, type PropertyDeclarations, type TemplateResult, html, unsafeCSS } from 'lit';
import { lesson } from '../element/messages/en/lesson.js';
import { type MessageKey, Translator, bringEnglish } from '../element/messages/translator.js';
import type { TaskNews } from '../element/task.js';
import { BoardGames } from './board-games.js';
import { ChapterHistory } from './chapter-history.js';
import { assignBoards, fillSlots, watchMarkup } from './children.js';
import { type Scene, placeText, sceneOf } from './contents.js';
import { frameView } from './frame.js';
import { focusOn, keepRoomForText, scrollToChapter, showVerdict } from './in-sight.js';
import styles from './lesson.css';
import { Printer } from './printer.js';
import { PupilSheet } from './pupil-sheet.js';
import { summaryView } from './summary.js';
import { introductionOf } from './task-text.js';
import { type GivenProgress, type LessonProgress, Visit } from './visit.js';

bringEnglish(lesson);

export type { LessonProgress };

/**
 * Chapters of prose and boards, one at a time. Each child `<section>` is a chapter, named by its first heading.
 *
 * @tagname siga-lesson
 * @slot - The chapters.
 * @slot end - On the summary: where to go next.
 * @slot hand-in - Under the line that is handed in.
 * @fires siga-progress - The reader opened another chapter, or a task's status or counts changed.
 * @fires siga-hand-in - The reader pressed Hand in.
 * @fires siga-error - The progress could not be stored.
 * @csspart button - A button.
 */
export class SigaLesson extends LitElement {
  /** @internal */
  static override properties: PropertyDeclarations = {
    storageKey: { attribute: 'storage-key' },
    answers: {},
    hide: {},
    // Named here so that values that were set before the element was defined reach the setters, in this order.
    pupil: { noAccessor: true },
    progress: { attribute: false, noAccessor: true },
  };
  /** @internal */
  static override styles: CSSResultGroup = unsafeCSS(styles);
  /** @internal */
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', slotAssignment: 'manual' };

  /** Keeps the progress in the browser under this key, which also names the unit in a hand-in. @attr storage-key */
  declare storageKey?: string;
  /** Whether there is a button to print the worksheet with its answers. @attr answers */
  declare answers: 'hidden' | 'shown';
  /** What to leave out, with spaces between: `pupil hand-in solution`. @attr hide */
  declare hide: string;

  readonly #words = new Translator(this);
  readonly #games = new BoardGames(() => this.#announce());
  readonly #visit = new Visit(this, this.#games);
  readonly #printer = new Printer(this, {
    games: this.#games,
    look: () => this.#visit.look(),
    say: this.#words.say,
    redraw: () => this.#renderNow(),
  });
  readonly #history = new ChapterHistory(this, {
    bookmark: () => this.#visit.bookmarkAt(),
    open: (bookmark) => this.#change(() => this.#visit.open(bookmark)),
    reveal: (element) => this.#reveal(element, (chapter) => this.#open(chapter)),
  });
  readonly #sheet = new PupilSheet({
    results: this.#visit.results,
    isKept: () => !!this.storageKey,
    changePupil: (name, ownsWork) => this.#change(() => this.#visit.changePupil(name, ownsWork)),
    startAfresh: () => {
      this.#visit.results.startBoardsAfresh();
      this.progress = {};
    },
    redraw: () => {
      this.#renderNow();
      (this.#find('.pupil :is(input,[role=group])') ?? this.#find('.who button') ?? this.#find('summary'))?.focus();
    },
  });
  /** The progress that the page last heard of, or that the lesson opened with. */
  #known?: string;
  /** What Hand in gave, for as long as it is true. */
  #line?: string;
  /** How copying went. */
  #notice?: MessageKey;
  #connection?: AbortController;

  constructor() {
    super();
    this.answers = 'hidden';
    this.hide = '';
    watchMarkup(this, () => this.requestUpdate());
    this.addEventListener('siga-ready', () => this.requestUpdate());
    this.addEventListener('siga-puzzle', (event) => this.#note(event, event.detail.result));
    this.addEventListener('siga-goal', (event) => this.#note(event, event.detail.met ? 'solved' : 'wrong'));
    this.addEventListener('siga-hint', (event) => this.#note(event, 'hint'));
    this.addEventListener('siga-solution', (event) => this.#note(event, 'shown'));
    this.addEventListener('beforematch', ({ target }) => this.#reveal(target as Element, this.#turnTo));
  }

  /** Whose results are shown. A name that the page gives cannot be changed by the reader. @attr pupil */
  get pupil(): string {
    return this.#visit.look().pupil;
  }

  set pupil(name: string | null | undefined) {
    this.#visit.givePupil(name ?? undefined);
    this.#line = this.#sheet.view = undefined;
    // A host that keeps the progress is about to set this pupil's, and must not be told that it is blank.
    if (this.storageKey && this.hasUpdated) this.#announce();
    this.#renderNow();
  }

  /** A host that keeps the progress itself hands it back by setting it, once the chapters are there. */
  get progress(): LessonProgress {
    return this.#visit.look().progress;
  }

  set progress(progress: GivenProgress) {
    this.#change(() => this.#visit.replaceProgress(progress));
  }

  /** One line of ASCII for the teacher's class table: the unit, the pupil, the time and each task's result. */
  handIn(): Promise<string> {
    return this.#visit.handIn();
  }

  /** Opens the browser's dialog to print the worksheet. With `answers`, the puzzles' solutions follow it. */
  print(options: { answers?: boolean } = {}): Promise<void> {
    return this.#printer.print(options);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#connection = new AbortController());
    for (const type of ['storage', 'pageshow']) addEventListener(type, () => this.#announce(), { signal });
    addEventListener('resize', () => this.requestUpdate(), { signal });
    addEventListener('pagehide', () => this.#visit.results.store(), { signal });
    document.addEventListener('readystatechange', () => this.#renderNow(), { signal });
    this.#printer.listen(signal);
    this.#history.listen(signal);
    this.requestUpdate();
    this.performUpdate();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { say, direction } = this.#words;
    const { worksheet, order } = this.#printer;
    const standing = this.#visit.look();
    const { pupil, progress, section } = standing;
    const scene = sceneOf(standing, this.#turnTo, say);
    const offersAnswers =
      this.answers === 'shown' && !this.#hides('solution') && !this.querySelector('[hide~=solution]');
    const key = order?.answers
      ? html`<h2 class="key">${say('answers')}</h2>
          ${worksheet?.answers}`
      : undefined;
    this.#known = JSON.stringify(progress);
    return frameView(
      scene,
      {
        direction,
        pupil,
        askName: progress.total && this.#asksName ? this.#sheet.toggle : undefined,
        sheet: this.#sheet.view?.(say),
        end: worksheet ? key : section ? undefined : this.#summary(scene, pupil),
        isWorksheet: !!worksheet,
        isUnsaved: this.#visit.results.hasFailed,
        printButtons: [
          { name: 'print-worksheet', press: () => this.print() },
          offersAnswers && { name: 'print-answers', press: () => this.print({ answers: true }) },
        ],
      },
      say,
    );
  }

  /** @internal */
  protected override updated(): void {
    const standing = this.#visit.look();
    const { results } = this.#visit;
    const { tasks, section, progress, isWhole } = standing;
    const isWorksheet = !!this.#printer.worksheet;
    fillSlots(this, standing, isWorksheet);
    assignBoards(this, standing, results.scope);
    // A task with a file and no id is known by what the file asks, which matters once it may have a result.
    const hasStrays = results.straysAmong(tasks).length > 0;
    const due = tasks.filter(({ board, chapter }) => !board.id && (hasStrays || chapter === progress.chapter));
    void this.#games.download(due.map(({ board }) => board));
    if (!isWorksheet) keepRoomForText(this.#find('.page') as HTMLElement, section);
    if (isWhole) this.#history.begin();
  }

  get #asksName(): boolean {
    return !this.#visit.givenName && !this.#hides('pupil');
  }

  #hides(name: string): boolean {
    return String(this.hide).includes(name);
  }

  #summary(scene: Scene, pupil: string): TemplateResult {
    const { say } = this.#words;
    const handIn = (): unknown => (!pupil && this.#asksName ? this.#sheet.askName(this.#showLine) : this.#showLine());
    const ending = {
      pupil,
      handIn: scene.results.length && !this.#hides('hand-in') ? handIn : undefined,
      line: this.#line,
      copy: this.#copy,
      notice: this.#notice ? say(this.#notice) : '',
      pupilButtons: this.#hides('pupil') ? [] : this.#sheet.buttons(this.#asksName),
    };
    return summaryView(scene, ending, say);
  }

  #open(chapter: number): void {
    this.#change(() => this.#visit.open(this.#visit.bookmarkAt(chapter)));
  }

  /** Opens a chapter for the reader, whose eyes and focus go to it. */
  readonly #turnTo = (chapter: number): void => {
    this.#sheet.view = undefined;
    this.#history.record(() => this.#open(chapter));
    const { say } = this.#words;
    const standing = this.#visit.look();
    const { section, chapters } = standing;
    const introduction = section ? introductionOf(standing, this.#games, say) : this.#find('.next')?.innerText;
    this.#find('details')?.removeAttribute('open');
    focusOn(this.#find('.page') as Element, `${placeText(chapter, chapters.length, say)}. ${introduction}`);
    // By then the chapter's boards have their height.
    void this.updateComplete.then(() => scrollToChapter(this, section));
  };

  #reveal(element: Element, open: (chapter: number) => void): void {
    const { chapters, progress } = this.#visit.look();
    const chapter = chapters.findIndex(({ section }) => section.contains(element));
    if (chapter >= 0 && chapter !== progress.chapter) open(chapter);
  }

  #note({ target }: Event, news: TaskNews): void {
    if (news === 'wrong' || news === 'solved') showVerdict(target as Element);
    this.#visit.note(target, news);
    this.#announce();
  }

  #change(change: () => void): void {
    change();
    this.#notice = this.#line = undefined;
    this.#announce();
    this.#renderNow();
  }

  #announce(): void {
    const { progress } = this;
    const known = this.#known;
    this.#known = JSON.stringify(progress);
    this.requestUpdate();
    if (this.#known === known) return;
    this.#line = undefined;
    this.#emit('siga-progress', progress);
  }

  readonly #showLine = async (): Promise<void> => {
    const line = (this.#line = await this.handIn());
    this.#renderNow();
    this.#find('[name=copy-line]')?.focus();
    this.#emit('siga-hand-in', { line });
  };

  readonly #copy = async (text: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      this.#notice = 'copied';
    } catch {
      this.#notice = 'copy-refused';
    }
    this.requestUpdate();
  };

  #emit(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #find(selector: string): HTMLElement | null {
    return this.renderRoot.querySelector(selector);
  }

  #renderNow(): void {
    this.requestUpdate();
    if (this.hasUpdated) this.performUpdate();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'siga-lesson': SigaLesson;
  }

  interface GlobalEventHandlersEventMap {
    'siga-progress': CustomEvent<LessonProgress>;
    'siga-hand-in': CustomEvent<{ line: string }>;
  }
}
