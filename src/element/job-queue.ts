/** Runs jobs one at a time in the order asked, which is what keeps a board's calls and events in order. */
export class JobQueue {
  /** How many jobs have been asked for. */
  count = 0;
  readonly #onIdle: () => void;
  #tail: Promise<unknown> = Promise.resolve();
  #pending = 0;

  constructor(onIdle: () => void) {
    this.#onIdle = onIdle;
  }

  get isIdle(): boolean {
    return !this.#pending;
  }

  /** A failure that nobody awaits is no unhandled rejection. */
  add<T>(job: () => T | Promise<T>): Promise<T> {
    this.count++;
    this.#pending++;
    const result = this.#tail.then(job);
    this.#tail = result
      .catch(() => undefined)
      .then(() => {
        if (!--this.#pending) this.#onIdle();
      });
    return result;
  }
}
