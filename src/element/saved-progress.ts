import { emitError } from './events.js';
import { type Task, type TaskNews, advance, readTask } from './task.js';

type Host = EventTarget & { storageKey?: unknown };

/** The stored form. Every later release must go on reading it. */
interface Stored {
  /** The name of the chapter that was opened last, in any tab. */
  chapter?: string;
  /** Where that chapter stood, for when no chapter has its name any more. */
  place?: number;
  tasks?: Record<string, Task>;
  /** The scope of the boards' saves, once the pupil has started afresh. */
  boards?: string;
  /** Only in the empty scope: the name that was given last. */
  pupil?: string;
}

/** Gives the fields that change. It is applied again if the browser refuses to store its result. */
type Edit = (stored: Stored) => Stored;

/** Progress has keys of its own, so that it never meets a saved game. */
const KEY_PREFIX = 'siga-progress:1:';

/**
 * The tasks of a lesson or a puzzle, by name, kept in `localStorage` if the host has a `storage-key`. Each scope, such
 * as a pupil, has its own. Each change is made to what is stored at that moment, so tabs add to each other's progress.
 */
export class SavedProgress {
  /** Whether the browser has refused to store it. */
  hasFailed = false;
  readonly #host: Host;
  readonly #scope: () => string;
  /** By key, the changes that storage does not have. They stay on top of whatever other tabs write. */
  readonly #unstored = new Map<string, Edit[]>();

  constructor(host: Host, scope: () => string = () => '') {
    this.#host = host;
    this.#scope = scope;
  }

  read(scope: string = this.#scope()): Stored {
    return this.#read(this.#keyOf(scope));
  }

  task(name: string): Task {
    return readTask(this.read().tasks?.[name]);
  }

  note(name: string, news: TaskNews): void {
    this.change(({ tasks }) => ({ tasks: { ...tasks, [name]: advance(readTask(tasks?.[name]), news) } }));
  }

  /** Moves results from their former names to their present ones. A result under the present name stands. */
  adopt(presentNames: Record<string, string>): void {
    const isFormer = ([name]: [string, Task]): boolean => Object.hasOwn(presentNames, name);
    if (!Object.entries(this.read().tasks ?? {}).some(isFormer)) return;
    this.change(({ tasks }) => {
      const entries = Object.entries(tasks ?? {});
      const moved = entries.filter(isFormer).map(([name, task]) => [presentNames[name], task]);
      return { tasks: Object.fromEntries([...moved, ...entries.filter((entry) => !isFormer(entry))]) };
    });
  }

  change(edit: Edit, scope: string = this.#scope()): void {
    const key = this.#keyOf(scope);
    this.#unstored.set(key, [...(this.#unstored.get(key) ?? []), edit]);
    if (this.#host.storageKey) this.store();
    else {
      const whole = this.#read(key);
      this.#unstored.set(key, [() => whole]);
    }
  }

  /** Stores the changes that are waiting, if the browser lets it. */
  store(): void {
    try {
      for (const key of this.#unstored.keys()) {
        if (!key.startsWith(KEY_PREFIX)) continue;
        localStorage.setItem(key, JSON.stringify(this.#read(key)));
        this.#unstored.delete(key);
      }
      this.hasFailed = false;
    } catch (error) {
      const isNews = !this.hasFailed;
      this.hasFailed = true;
      const message = `The progress cannot be saved: ${(error as Error).message}`;
      if (isNews) emitError(this.#host, { code: 'storage-failed', message });
    }
  }

  #keyOf(scope: string): string {
    const { storageKey } = this.#host;
    return (storageKey ? KEY_PREFIX + String(storageKey) : '') + (scope && `\n${scope}`);
  }

  #read(key: string): Stored {
    let stored: Stored = {};
    try {
      if (key.startsWith(KEY_PREFIX)) stored = { ...JSON.parse(localStorage.getItem(key) ?? '{}') };
    } catch {
      // Storage is forbidden, or its text is damaged.
    }
    return (this.#unstored.get(key) ?? []).reduce((before, edit) => ({ ...before, ...edit(before) }), stored);
  }
}
