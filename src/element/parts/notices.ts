import { type Failure, toFailure } from '../../worker/failure.js';
import { emitError } from '../events.js';
import type { Translator } from '../messages/translator.js';
import type { Host } from '../host.js';
import type { Store } from '../store.js';

const LEAST_MS = 3000;
const MS_PER_CHARACTER = 60;

/** Passing messages, which take the status line's place until they expire or the game changes. */
export class Notices {
  /** A part of the script that could not be loaded. That is said until the user tries again. */
  missingPart?: Failure;
  readonly #host: Host;
  readonly #words: Pick<Translator, 'explain'>;
  /** A function, so that it follows the language. */
  #notice?: () => string;
  #timer?: number;

  constructor(host: Host, store: Store, words: Pick<Translator, 'explain'>) {
    this.#host = host;
    this.#words = words;
    store.follow(() => this.show());
  }

  get text(): string | undefined {
    return this.#notice?.();
  }

  /** With no notice, takes the present one away. */
  show(notice?: () => string): void {
    // A screen reader speaks only a change, so a repeated notice differs by a space.
    this.#notice = notice && notice() === this.text ? () => `${notice()}\u00a0` : notice;
    clearTimeout(this.#timer);
    if (notice) this.#timer = setTimeout(() => this.show(), LEAST_MS + MS_PER_CHARACTER * notice().length);
    this.#host.requestUpdate();
  }

  /** Shows the user a failure of work that no caller is waiting for. */
  report(work: Promise<unknown> | undefined): void {
    work?.catch((error: unknown) => {
      if ((error as Error).name === 'AbortError') return;
      const failure = toFailure(error);
      const isMissingPart = failure.phrase?.key === 'load-failed';
      if (isMissingPart) this.missingPart = failure;
      this.show(isMissingPart ? undefined : () => this.#words.explain(failure));
      if (isMissingPart || ['internal', 'worker-lost', 'too-large', 'bot-failed'].includes(failure.code))
        emitError(this.#host, failure);
    });
  }
}
