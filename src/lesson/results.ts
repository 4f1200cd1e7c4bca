import { SavedProgress } from '../element/saved-progress.js';
import { type Task, type TaskNews, readTask } from '../element/task.js';
import { type Bookmark, type OutlineTask, namesWithoutIds } from './outline.js';
import { pupilKey } from './pupil-name.js';

type Host = EventTarget & { storageKey?: string };

/** A tab keeps its own pupil through a reload, whoever has sat down at another tab since. */
const TAB_PUPIL_PREFIX = 'siga-pupil:1:';

/** The results of every pupil who has used a lesson in this browser, and whose are shown. */
export class Results {
  pupil = '';
  readonly #host: Host;
  readonly #saved: SavedProgress;

  constructor(host: Host) {
    this.#host = host;
    this.#saved = new SavedProgress(host, () => pupilKey(this.pupil));
  }

  get hasFailed(): boolean {
    return this.#saved.hasFailed;
  }

  /** Under which the boards keep this pupil's games. */
  get scope(): string {
    return String(this.#saved.read().boards ?? pupilKey(this.pupil));
  }

  get bookmark(): Bookmark {
    const { chapter, place } = this.#saved.read();
    return { chapter, place };
  }

  set bookmark(bookmark: Bookmark) {
    this.#saved.change(() => bookmark);
  }

  /** Who last gave a name in this tab, or else in this browser. */
  get lastPupil(): string {
    return this.#inTab((key) => sessionStorage.getItem(key)) ?? String(this.#saved.read('').pupil ?? '');
  }

  /** Whether the pupil has begun any task. */
  get hasBegun(): boolean {
    return Object.keys(this.#saved.read().tasks ?? {}).length > 0;
  }

  /** A result that is stored by place counts until it has been adopted. */
  of(tasks: OutlineTask[]): Task[] {
    const stored = this.#saved.read().tasks;
    return tasks.map(({ name }, place) => readTask(stored?.[name] ?? stored?.[place]));
  }

  /** The names under which results are stored that none of `tasks` has. */
  straysAmong(tasks: OutlineTask[]): string[] {
    const names = new Set(tasks.map(({ name }) => name));
    return Object.keys(this.#saved.read().tasks ?? {}).filter((name) => !names.has(name));
  }

  note({ name }: OutlineTask, place: number, news: TaskNews): void {
    this.#saved.adopt({ [place]: name });
    this.#saved.note(name, news);
  }

  /** Gives `tasks`, for good, what was stored by place, under an interim name, or before they had an `id`. */
  adopt(tasks: OutlineTask[]): void {
    const strays = this.straysAmong(tasks);
    const withoutIds = strays.some((stray) => stray.startsWith('=')) ? namesWithoutIds(tasks) : [];
    const moves = strays.flatMap((stray) => {
      // A place past the end is set aside, or a task that is added later would inherit it.
      if (/^\d+$/.test(stray)) return [[stray, tasks[Number(stray)]?.name ?? `past-${stray}`]];
      const owner = tasks.find(({ interimName }, place) => [interimName, withoutIds[place]].includes(stray));
      return owner ? [[stray, owner.name]] : [];
    });
    this.#saved.adopt(Object.fromEntries(moves));
  }

  /** Takes a host's `tasks`, by `names` or else by place. If that takes a result back, the boards start afresh. */
  replace(tasks: Partial<Task>[], names: string[] | undefined, present: OutlineTask[]): void {
    const [before, hadBegun] = [this.of(present), this.hasBegun];
    const entries = tasks.map((task, place) => [names?.[place] ?? place, readTask(task)] as const);
    const begun = entries.filter(([, { status, mistakes, hints }]) => status !== 'open' || mistakes || hints);
    this.#saved.change(() => ({ tasks: Object.fromEntries(begun) }));
    const isReopened = this.of(present).some(
      ({ status }, place) => status === 'open' && before[place].status !== status,
    );
    if (isReopened || (hadBegun && !tasks.length)) this.startBoardsAfresh();
  }

  startBoardsAfresh(): void {
    const boards = Math.random().toString(36);
    this.#saved.change(() => ({ boards }));
  }

  /** Notes that the present pupil has given their name. */
  remember(): void {
    const { pupil } = this;
    this.#saved.change(() => ({ pupil }), '');
    this.#inTab((key) => sessionStorage.setItem(key, pupil));
  }

  /** Moves the present pupil's work to `name`, whose own finished tasks stand. */
  giveTo(name: string): void {
    const given = this.#saved.read().tasks;
    const { scope } = this;
    if (pupilKey(name) === pupilKey(this.pupil)) return;
    // A pupil who has been here before has a bookmark, and keeps their own games.
    this.#saved.change(({ tasks, boards, chapter }) => {
      const finished = Object.entries(tasks ?? {}).filter(([, task]) => readTask(task).status !== 'open');
      return { tasks: { ...tasks, ...given, ...Object.fromEntries(finished) }, boards: chapter ? boards : scope };
    }, pupilKey(name));
    // If storage is full, the work stays where it is as well.
    if (this.hasFailed) return;
    this.#saved.change(() => ({ tasks: undefined, chapter: undefined, place: undefined }));
    this.startBoardsAfresh();
  }

  /** Tries again to store what the browser refused. */
  store(): void {
    this.#saved.store();
  }

  #inTab<T>(use: (key: string) => T): T | undefined {
    try {
      return this.#host.storageKey ? use(TAB_PUPIL_PREFIX + this.#host.storageKey) : undefined;
    } catch {
      // Where storage is forbidden, the lesson already says so.
      return undefined;
    }
  }
}
