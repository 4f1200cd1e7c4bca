import {
  type CSSResultGroup,
  LitElement,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
  html,
  unsafeCSS,
} from 'lit';
import { Translator } from '../element/messages/translator.js';
import { SavedProgress } from '../element/saved-progress.js';
import type { SigaBoard } from '../element/siga-board.js';
import frame from '../element/styles/frame.css';
import { type Task, type TaskNews, readTask } from '../element/task.js';
import type { Button } from '../element/views/buttons.js';
import { type Chapter, chaptersOf } from './chapters.js';
import { contentsView, pagerView } from './contents.js';
import styles from './lesson.css';
import { Summary } from './summary.js';
import { Worksheet } from './worksheet.js';

/** How far a reader has come in a lesson. The score is `done` over `total`. */
export interface LessonProgress {
  /** The chapter that is open, from 0. The summary comes after the last. */
  chapter: number;
  /** How many tasks are solved. */
  done: number;
  total: number;
  /** One for each puzzle and each board with a `goal`, in the page's order. */
  tasks: Task[];
}

/** Stands where a chapter's name would, for the page after the last chapter. */
const SUMMARY = 'summary';

/**
 * Chapters of prose and boards, one at a time. Each child `<section>` is a chapter, named by its first heading.
 *
 * @tagname siga-lesson
 * @slot - The chapters.
 * @fires siga-progress - The reader opened another chapter, or a task's status or counts changed.
 * @fires siga-error - The progress could not be stored.
 * @csspart button - A button.
 */
export class SigaLesson extends LitElement {
  /** @internal */
  static override properties: PropertyDeclarations = {
    storageKey: { attribute: 'storage-key' },
    // Named here so that a value that was set before the element was defined reaches the setter.
    progress: { attribute: false, noAccessor: true },
  };
  /** @internal */
  static override styles: CSSResultGroup = unsafeCSS(frame + styles);

  /** Keeps the reader's progress in the browser under this key. @attr storage-key */
  declare storageKey?: string;

  readonly #words = new Translator(this);
  readonly #saved = new SavedProgress(this);
  readonly #summary = new Summary(this, this.#words);
  readonly #observer = new MutationObserver(() => this.requestUpdate());
  /** The name of the chapter that this tab has open. Other tabs do not turn its pages. */
  #place?: string;
  /** The progress that the page last heard of, or that the lesson opened with. */
  #known?: string;
  #connection?: AbortController;
  /** Laid out for as long as the browser prints. */
  #worksheet?: Worksheet;
  /** What `print()` has asked for, and the records that it fetched. */
  #order?: { answers?: boolean; fetched: Map<SigaBoard, string> };

  constructor() {
    super();
    this.addEventListener('siga-puzzle', (event) => {
      const { result } = event.detail;
      if (result !== 'correct') this.#note(event, result);
    });
    this.addEventListener('siga-goal', (event) => this.#note(event, event.detail.met ? 'solved' : 'wrong'));
    this.addEventListener('siga-hint', (event) => this.#note(event, 'hint'));
    this.addEventListener('siga-solution', (event) => this.#note(event, 'shown'));
  }

  /** A host that keeps the progress itself hands `chapter` and `tasks` back by setting it, once the chapters are there. */
  get progress(): LessonProgress {
    const chapters = chaptersOf(this);
    const tasks = chapters.flatMap((chapter) => chapter.tasks).map(({ name }) => this.#saved.task(name));
    const done = tasks.filter(({ status }) => status === 'solved').length;
    return { chapter: this.#openAmong(chapters), done, total: tasks.length, tasks };
  }

  set progress({ chapter = 0, tasks = [] }: { chapter?: number; tasks?: Partial<Task>[] }) {
    const boards = chaptersOf(this).flatMap((each) => each.tasks);
    this.#saved.save({ tasks: Object.fromEntries(boards.map(({ name }, place) => [name, readTask(tasks[place])])) });
    this.#open(chapter);
  }

  /** Opens the browser's dialog to print the worksheet. With `answers`, the puzzles' solutions follow it. */
  async print({ answers }: { answers?: boolean } = {}): Promise<void> {
    const fetched = new Map<SigaBoard, string>();
    for (const board of this.querySelectorAll('siga-board')) {
      // A board whose download failed prints its own message.
      if (board.src)
        await board.toRecord().then(
          (record) => fetched.set(board, record),
          () => undefined,
        );
    }
    this.#order = { answers, fetched };
    print();
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#observer.observe(this, { childList: true, subtree: true, attributeFilter: ['id', 'mode', 'goal', 'hide'] });
    const { signal } = (this.#connection = new AbortController());
    addEventListener('hashchange', this.#followLink, { signal });
    addEventListener('storage', this.#announce, { signal });
    addEventListener('pageshow', this.#announce, { signal });
    addEventListener('beforeprint', this.#layOutWorksheet, { signal });
    addEventListener('afterprint', this.#removeWorksheet, { signal });
    // At once, so that the boards of the other chapters do not start.
    this.#renderNow();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer.disconnect();
    this.#connection?.abort();
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('storageKey')) this.#place = this.#saved.read().chapter;
  }

  /** @internal */
  protected override render(): TemplateResult {
    const words = this.#words;
    const chapters = chaptersOf(this);
    const { progress } = this;
    this.#known = JSON.stringify(progress);
    chapters.forEach(({ section }, index) => (section.hidden = index !== progress.chapter));
    const pages = chapters.map(({ title, tasks }) => ({
      title,
      results: tasks.map((task) => ({ ...this.#saved.task(task.name), title: task.title })),
    }));
    const lesson = { ...progress, pages, turnTo: this.#turnTo };
    const current = chapters[progress.chapter];
    const results = pages.flatMap((page) => page.results);
    for (const board of current?.section.querySelectorAll('siga-board') ?? [])
      if (!board.hasUpdated) board.requestUpdate();
    const worksheet = this.#worksheet;
    const tools: Button[] = [{ name: 'print-worksheet', press: () => this.print() }];
    if (!this.matches('[hide~=solution], :has([hide~=solution])'))
      tools.push({ name: 'print-answers', press: () => this.print({ answers: true }) });
    const erase = this.storageKey ? (): unknown => (this.progress = {}) : undefined;
    const summary = !current && !worksheet && chapters.length > 0 && this.#summary.view(progress, results, erase);
    const key = this.#order?.answers && worksheet?.key;
    const warning = this.#saved.hasFailed && html`<p role="alert">${words.say('progress-unsaved')}</p>`;
    return html`${contentsView(lesson, words, tools)}<div id="page" class=${worksheet ? 'worksheet' : ''} role="group"
    tabindex="-1" aria-label=${current?.title ?? words.say('summary')}>${worksheet?.head}<slot></slot>${key || summary || ''}</div>
    ${warning || ''}${pagerView(lesson, words)}`;
  }

  /** The chapter that the address points into, or -1. */
  #linkedAmong(chapters: Chapter[]): number {
    const target = [...this.querySelectorAll('[id]')].find(({ id }) => location.hash === `#${encodeURI(id)}`);
    return chapters.findIndex(({ section }) => section.contains(target ?? null));
  }

  #openAmong(chapters: Chapter[]): number {
    const linked = this.#linkedAmong(chapters);
    const names = [...chapters.map(({ name }) => name), SUMMARY];
    return linked < 0 ? Math.max(0, names.indexOf(this.#place as string)) : linked;
  }

  #open(index: number): void {
    const chapters = chaptersOf(this);
    // Left in the address, the link would take the reader back after a reload.
    if (![-1, index].includes(this.#linkedAmong(chapters)))
      history.replaceState(history.state, '', location.href.split('#')[0]);
    this.#place = index >= chapters.length ? SUMMARY : chapters[index]?.name;
    this.#saved.save({ chapter: this.#place });
    this.#announce();
  }

  /** Opens a chapter for the reader, whose eyes and focus go to its top. */
  readonly #turnTo = (index: number): void => {
    this.#open(index);
    this.#renderNow();
    (this.renderRoot.querySelector('details') as HTMLDetailsElement).open = false;
    (this.renderRoot.querySelector('#page') as HTMLElement).focus({ preventScroll: true });
    (this.renderRoot.querySelector('nav') as HTMLElement).scrollIntoView();
  };

  readonly #followLink = (): void => {
    const linked = this.#linkedAmong(chaptersOf(this));
    if (linked >= 0) this.#turnTo(linked);
  };

  #note({ target }: Event, news: TaskNews): void {
    const task = chaptersOf(this)
      .flatMap(({ tasks }) => tasks)
      .find(({ board }) => board === target);
    if (!task) return;
    this.#saved.note(task.name, news);
    this.#announce();
  }

  readonly #announce = (): void => {
    const { progress } = this;
    const known = this.#known;
    this.#known = JSON.stringify(progress);
    this.requestUpdate();
    if (this.#known !== known)
      this.dispatchEvent(new CustomEvent('siga-progress', { detail: progress, bubbles: true, composed: true }));
  };

  /** On the summary, the browser's own Print prints that. */
  readonly #layOutWorksheet = (): void => {
    const chapters = chaptersOf(this);
    if (this.#order || chapters[this.#openAmong(chapters)])
      this.#worksheet ??= new Worksheet(chapters, this.#order?.fetched, this.#words.say);
    this.#renderNow();
  };

  readonly #removeWorksheet = (): void => {
    this.#worksheet?.remove();
    this.#worksheet = this.#order = undefined;
    this.#renderNow();
  };

  #renderNow(): void {
    this.requestUpdate();
    this.performUpdate();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'siga-lesson': SigaLesson;
  }

  interface GlobalEventHandlersEventMap {
    'siga-progress': CustomEvent<LessonProgress>;
  }
}
