import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** So many boards are always drawn. Any more are drawn only near the viewport, which halves the time for hundreds. */
const CROWD = 20;

let boardsOnPage = 0;

/** When things may move: whether the board is in sight, and how long a beat of its animation lasts. */
export class Pace implements ReactiveController {
  inCrowd = false;
  readonly #host: HTMLElement;
  #observer?: IntersectionObserver;
  #intersects = false;
  readonly #waiting = new Set<() => void>();

  constructor(host: HTMLElement & ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  get inSight(): boolean {
    return this.#intersects && !document.hidden;
  }

  hostConnected(): void {
    this.inCrowd = ++boardsOnPage > CROWD;
    this.#observer = new IntersectionObserver((entries) => {
      this.#intersects = entries[entries.length - 1].isIntersecting;
      for (const wake of [...this.#waiting]) wake();
    });
    this.#observer.observe(this.#host);
  }

  hostDisconnected(): void {
    boardsOnPage--;
    this.#observer?.disconnect();
  }

  /** Waits for so many times `--siga-duration`, so that a reader can follow. */
  wait(beats: number, signal: AbortSignal): Promise<void> {
    // The browser works out a `calc()` only in a real property, and gives it in seconds.
    const beatMs =
      1000 * parseFloat(getComputedStyle(this.#host.shadowRoot?.querySelector('.sizer') as Element).animationDuration);
    return until(signal, (done) => {
      const timer = setTimeout(done, beats * beatMs);
      return () => clearTimeout(timer);
    });
  }

  /** Waits until the board is in sight, or until it is not. */
  async waitForSight(signal: AbortSignal, inSight: boolean = true): Promise<void> {
    while (this.inSight !== inSight) {
      await until(signal, (done) => {
        this.#waiting.add(done);
        document.addEventListener('visibilitychange', done);
        return () => {
          this.#waiting.delete(done);
          document.removeEventListener('visibilitychange', done);
        };
      });
    }
  }
}

/** Waits until `begin` calls back, or rejects on an abort. Either way it calls the clean-up that `begin` returned. */
function until(signal: AbortSignal, begin: (done: () => void) => () => void): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const finish = (): void => {
      cleanUp();
      signal.removeEventListener('abort', finish);
      if (signal.aborted) reject(signal.reason);
      else resolve();
    };
    const cleanUp = begin(finish);
    signal.addEventListener('abort', finish);
  });
}
