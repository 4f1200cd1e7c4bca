import { emitError } from './events.js';
import { type Task, type TaskNews, advance, readTask } from './task.js';

type Host = EventTarget & { storageKey?: unknown };

/** The stored form. Every later release must go on reading it. */
interface Stored {
  /** The name of the chapter that was opened last, in any tab. */
  chapter?: string;
  tasks?: Record<string, Task>;
}

/** Progress has keys of its own, so that it never meets a saved game. */
const KEY_PREFIX = 'siga-progress:1:';

/**
 * The tasks of a lesson or a puzzle, by name, kept in `localStorage` if the host has a `storage-key`.
 * Each change is made to what is stored at that moment, so tabs add to each other's progress.
 */
export class SavedProgress {
  /** Whether the browser has refused to store it. */
  hasFailed = false;
  readonly #host: Host;
  /** The stored text that `#stored` has taken in. */
  #seen?: string | null;
  #stored: Stored = {};

  constructor(host: Host) {
    this.#host = host;
  }

  get #key(): string {
    return this.#host.storageKey ? KEY_PREFIX + String(this.#host.storageKey) : '';
  }

  /** The same object until something changes. */
  read(): Stored {
    try {
      const text = this.#key && localStorage.getItem(this.#key);
      if (text !== this.#seen) this.#stored = { ...JSON.parse((this.#seen = text) || '{}') };
    } catch {
      // Storage is forbidden or its text is damaged. What this tab knows stands.
    }
    return this.#stored;
  }

  task(name: string): Task {
    return readTask(this.read().tasks?.[name]);
  }

  note(name: string, news: TaskNews): void {
    this.save({ tasks: { ...this.read().tasks, [name]: advance(this.task(name), news) } });
  }

  save(change: Stored): void {
    this.#stored = { ...this.read(), ...change };
    try {
      if (this.#key) localStorage.setItem(this.#key, JSON.stringify(this.#stored));
      this.hasFailed = false;
    } catch (error) {
      const message = `The progress cannot be saved: ${(error as Error).message}`;
      if (!this.hasFailed) emitError(this.#host, { code: 'storage-failed', message });
      this.hasFailed = true;
    }
  }
}
