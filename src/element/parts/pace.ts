import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** When things may move: whether the board is in sight, and how long a beat of its animation lasts. */
export class Pace implements ReactiveController {
  readonly #host: HTMLElement;
  #observer?: IntersectionObserver;
  #intersects = false;
  /** Fires `visibilitychange` for the board, as the document does for the tab. */
  readonly #sight = new EventTarget();

  constructor(host: HTMLElement & ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  get inSight(): boolean {
    return this.#intersects && !document.hidden;
  }

  hostConnected(): void {
    this.#observer = new IntersectionObserver((entries) => {
      this.#intersects = entries[entries.length - 1].isIntersecting;
      this.#sight.dispatchEvent(new Event('visibilitychange'));
    });
    this.#observer.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  /** Waits for so many times `--siga-duration`, so that a reader can follow. */
  wait(beats: number, signal: AbortSignal): Promise<void> {
    // The browser works out a `calc()` only in a real property, and gives it in seconds.
    const beatMs =
      1000 * parseFloat(getComputedStyle(this.#host.shadowRoot?.querySelector('.sizer') as Element).animationDuration);
    return until(signal, (done) => setTimeout(done, beats * beatMs));
  }

  /** Waits until the board is in sight, or until it is not. */
  async waitForSight(signal: AbortSignal, inSight: boolean = true): Promise<void> {
    while (this.inSight !== inSight) {
      await until(signal, (done) => {
        for (const target of [document, this.#sight])
          target.addEventListener('visibilitychange', done, { once: true, signal });
      });
    }
  }
}

/** Waits until `begin` calls back, or rejects on an abort. */
function until(signal: AbortSignal, begin: (done: () => void) => void): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason));
    begin(resolve);
  });
}
