import type { Task, TaskNews } from '../element/task.js';
import type { BoardGames } from './board-games.js';
import { writeHandIn } from './hand-in.js';
import { type Bookmark, type Outline, bookmarkAt, outlineOf, placeOf } from './outline.js';
import { tidyName } from './pupil-name.js';
import { Results } from './results.js';

/** How far a reader has come in a lesson. The score is `done` over `total`. */
export interface LessonProgress {
  /** The chapter that is open, from 0. The summary comes after the last. */
  chapter: number;
  /** How many tasks are solved. */
  done: number;
  total: number;
  /** One for each puzzle and each board with a `goal`, in the page's order. */
  tasks: Task[];
  /** The names of the chapters and tasks, by which progress that is handed back finds them after an edit. */
  ids: { chapters: string[]; tasks: string[] };
}

/** What a host may hand back. With no `ids`, the chapter and the tasks go by place. */
export type GivenProgress = Partial<Pick<LessonProgress, 'chapter' | 'ids'>> & { tasks?: Partial<Task>[] };

/** A lesson as it stands in this tab. */
export interface Standing extends Outline {
  pupil: string;
  progress: LessonProgress;
  /** Undefined on the summary. */
  section?: HTMLElement;
  /** Whether the chapters have come, and the browser is not still reading them. */
  isWhole: boolean;
}

type Host = HTMLElement & { storageKey?: string };

/** One tab's use of a lesson: who the pupil is, and which chapter is open. Other tabs change neither. */
export class Visit {
  readonly results: Results;
  /** The name that the page gave, as against one that a reader typed. */
  givenName?: string;
  readonly #host: Host;
  readonly #games: BoardGames;
  #bookmark: Bookmark = {};
  /** The `storage-key` whose pupil and bookmark have been read. */
  #key?: string;

  constructor(host: Host, games: BoardGames) {
    this.#host = host;
    this.#games = games;
    this.results = new Results(host);
  }

  /** Reads the markup and the storage, and gives names to what was stored by place. */
  look(): Standing {
    const { results } = this;
    const { chapters, tasks } = outlineOf(this.#host, this.#games);
    const ids = { chapters: chapters.map(({ name }) => name), tasks: tasks.map(({ name }) => name) };
    const isWhole = chapters.length > 0 && document.readyState !== 'loading';
    if (this.#key !== this.#host.storageKey) {
      this.#key = this.#host.storageKey;
      this.#resume();
    }
    const chapter = placeOf(ids.chapters, this.#bookmark);
    if (isWhole) {
      results.adopt(tasks);
      if (Number(this.#bookmark.chapter) >= 0) this.open(bookmarkAt(ids.chapters, chapter));
    }
    const standing = results.of(tasks);
    const done = standing.filter(({ status }) => status === 'solved').length;
    const progress = { chapter, done, total: tasks.length, tasks: standing, ids };
    return { chapters, tasks, pupil: results.pupil, progress, section: chapters[chapter]?.section, isWhole };
  }

  /** By default, for the chapter that is open. */
  bookmarkAt(place?: number): Bookmark {
    const { ids, chapter } = this.look().progress;
    return bookmarkAt(ids.chapters, place ?? chapter);
  }

  open(bookmark: Bookmark): void {
    this.results.bookmark = this.#bookmark = bookmark;
  }

  replaceProgress({ chapter = 0, tasks = [], ids }: GivenProgress): void {
    this.results.replace(tasks, ids?.tasks, this.look().tasks);
    this.open(ids?.chapters.length ? bookmarkAt(ids.chapters, chapter) : this.bookmarkAt(chapter));
  }

  /** The page names the pupil, or with no `name` leaves that to the reader. */
  givePupil(name?: string): void {
    const before = this.givenName;
    this.givenName = name && tidyName(String(name));
    if (this.givenName !== before || this.givenName !== this.results.pupil) this.#resume();
  }

  /** The reader names the pupil. With `ownsWork`, the results and the chapter that are shown go with the name. */
  changePupil(name: string, ownsWork: boolean): void {
    const { results } = this;
    const wasOnlyReading = !results.pupil && !results.hasBegun;
    if (ownsWork) results.giveTo(name);
    else if (wasOnlyReading) results.bookmark = { chapter: undefined, place: 0 };
    results.pupil = name;
    results.remember();
    const staysOnPage = ownsWork || (wasOnlyReading && !results.bookmark.chapter);
    if (!staysOnPage) this.#bookmark = results.bookmark;
    this.open(this.bookmarkAt());
  }

  note(board: EventTarget | null, news: TaskNews): void {
    const { tasks } = this.look();
    const place = tasks.findIndex((task) => task.board === board);
    if (place >= 0) this.results.note(tasks[place], place, news);
  }

  async handIn(): Promise<string> {
    const files = this.look().tasks.flatMap(({ board }) => (board.id ? [] : board));
    await this.#games.download(files);
    const { pupil, progress } = this.look();
    const tasks = progress.tasks.map((task, place) => ({ ...task, name: progress.ids.tasks[place] }));
    return writeHandIn({ unit: this.#host.storageKey || this.#host.id, pupil, time: Date.now(), tasks });
  }

  #resume(): void {
    this.results.pupil = this.givenName ?? this.results.lastPupil;
    this.#bookmark = this.results.bookmark;
  }
}
