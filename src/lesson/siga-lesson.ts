import {
  type CSSResultGroup,
  LitElement,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
  html,
  unsafeCSS,
} from 'lit';
import { type MessageKey, Translator } from '../element/messages/translator.js';
import { SavedProgress } from '../element/saved-progress.js';
import type { SigaBoard } from '../element/siga-board.js';
import frame from '../element/styles/frame.css';
import { type Task, type TaskNews, readTask } from '../element/task.js';
import type { Button } from '../element/views/buttons.js';
import styles from './lesson.css';
import { outlineOf } from './outline.js';
import { type Scene, contentsView, pagerView, summaryView } from './views.js';
import { type Worksheet, layOut } from './worksheet.js';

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
  /** The name of the chapter that this tab has open. Other tabs do not turn its pages. */
  #place?: string;
  /** The progress that the page last heard of, or that the lesson opened with. */
  #known?: string;
  /** How copying the summary went. */
  #notice?: MessageKey;
  #connection?: AbortController;
  /** Laid out for as long as the browser prints. */
  #worksheet?: Worksheet;
  /** What `print()` has asked for. */
  #order?: { answers?: boolean };
  readonly #fetched = new Map<SigaBoard, string>();

  constructor() {
    super();
    const changes = { childList: true, subtree: true, attributeFilter: ['mode', 'goal', 'hide'] };
    new MutationObserver(() => this.requestUpdate()).observe(this, changes);
    this.addEventListener('siga-puzzle', (event) => this.#note(event, event.detail.result));
    this.addEventListener('siga-goal', (event) => this.#note(event, event.detail.met ? 'solved' : 'wrong'));
    this.addEventListener('siga-hint', (event) => this.#note(event, 'hint'));
    this.addEventListener('siga-solution', (event) => this.#note(event, 'shown'));
  }

  /** A host that keeps the progress itself hands `chapter` and `tasks` back by setting it, once the chapters are there. */
  get progress(): LessonProgress {
    const outline = outlineOf(this);
    const tasks = outline.tasks.map(({ name }) => this.#saved.task(name));
    const done = tasks.filter(({ status }) => status === 'solved').length;
    const places = [...outline.chapters.map(({ name }) => name), SUMMARY];
    return { chapter: Math.max(0, places.indexOf(this.#place as string)), done, total: tasks.length, tasks };
  }

  set progress({ chapter = 0, tasks = [] }: { chapter?: number; tasks?: Partial<Task>[] }) {
    const entries = outlineOf(this).tasks.map(({ name }, place) => [name, readTask(tasks[place])]);
    this.#saved.change(() => ({ tasks: Object.fromEntries(entries) }));
    this.#open(chapter);
  }

  /** Opens the browser's dialog to print the worksheet. With `answers`, the puzzles' solutions follow it. */
  async print(options: { answers?: boolean } = {}): Promise<void> {
    // A board whose download failed prints its own message.
    await Promise.allSettled(
      [...this.querySelectorAll('siga-board')].map(
        async (board) => board.src && this.#fetched.set(board, await board.toRecord()),
      ),
    );
    this.#order = options;
    print();
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#connection = new AbortController());
    addEventListener('storage', this.#announce, { signal });
    addEventListener('pageshow', this.#announce, { signal });
    addEventListener('beforeprint', this.#layOutWorksheet, { signal });
    addEventListener('afterprint', this.#removeWorksheet, { signal });
    // At once, so that the boards of the other chapters do not start. Those from `innerHTML` are not yet boards.
    customElements.upgrade(this);
    this.#renderNow();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('storageKey')) this.#place = this.#saved.read().chapter;
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { say } = this.#words;
    const { chapters, tasks } = outlineOf(this);
    const { progress } = this;
    const { chapter, done, total } = progress;
    const worksheet = this.#worksheet;
    this.#known = JSON.stringify(progress);
    chapters.forEach(({ section }, index) => (section.hidden = index !== chapter));
    // They have waited to be shown.
    for (const board of chapters[chapter]?.section.querySelectorAll('siga-board') ?? []) board.requestUpdate();

    const tools: Button[] = [{ name: 'print-worksheet', press: () => this.print() }];
    if (!this.matches('[hide~=solution],:has([hide~=solution])'))
      tools.push({ name: 'print-answers', press: () => this.print({ answers: true }) });
    const scene: Scene = {
      titles: chapters.map(({ title }) => title),
      chapter,
      results: tasks.map((task, place) => ({ ...task, ...progress.tasks[place] })),
      score: total ? say('score', { done, total }) : '',
      tools,
      turnTo: this.#turnTo,
    };
    const key = this.#order?.answers ? html`<h2 class="key">${say('answers')}</h2>${worksheet?.answers}` : '';
    const end = worksheet ? key : chapters[chapter] ? '' : summaryView(scene, this.#copy, say);
    const notice = this.#saved.hasFailed ? 'progress-unsaved' : this.#notice;
    return html`${contentsView(scene, say)}<progress aria-hidden="true" value=${total ? done : chapter}
    max=${total || chapters.length}></progress><p class="name">${say('name')}: ____________________</p><slot
    class=${worksheet ? 'worksheet' : ''}></slot>${end}<p role="status">${notice && say(notice)}</p>${pagerView(scene, say)}`;
  }

  #open(chapter: number): void {
    const { chapters } = outlineOf(this);
    this.#place = chapters[chapter]?.name ?? SUMMARY;
    this.#notice = undefined;
    const place = this.#place;
    this.#saved.change(() => ({ chapter: place }));
    this.#announce();
  }

  /** Opens a chapter for the reader, whose eyes and focus go to the line above it. */
  readonly #turnTo = (chapter: number): void => {
    const contents = this.renderRoot.querySelector('details') as HTMLDetailsElement;
    this.#open(chapter);
    contents.open = false;
    contents.querySelector('summary')?.focus();
    // By then the chapter's boards have their height.
    void this.updateComplete.then(() => contents.scrollIntoView());
  };

  #note({ target }: Event, news: TaskNews): void {
    const task = outlineOf(this).tasks.find(({ board }) => board === target);
    if (task) this.#saved.note(task.name, news);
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

  readonly #copy = async (text: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      this.#notice = 'copied';
    } catch {
      this.#notice = 'copy-refused';
    }
    this.requestUpdate();
  };

  /** On the summary, the browser's own Print prints that. */
  readonly #layOutWorksheet = (): void => {
    if (this.#order || this.#place !== SUMMARY)
      this.#worksheet ??= layOut(this, outlineOf(this), this.#fetched, this.#words.say);
    this.#renderNow();
  };

  readonly #removeWorksheet = (): void => {
    for (const [board, paper] of this.#worksheet?.papers ?? []) {
      board.hidden = false;
      paper.remove();
    }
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
