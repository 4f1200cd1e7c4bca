import type { ReactiveController } from 'lit';
import { startWorker } from '../client/workers.js';
import { readSettings } from '../notation/settings.js';
import { type Failure, toFailure } from '../worker/failure.js';
import { Lazy } from '../worker/lazy.js';
import { defineCompanionsOf } from './companions.js';
import { StateEvents } from './events.js';
import { type MarkedUp, type Markup, hasRecord, isSameMarkup, markupOf } from './markup.js';
import type { Translator } from './messages/translator.js';
import { outlineOf } from './modes/modes.js';
import type { Options } from './options.js';
import type { Session } from './session.js';
import type { Stage } from './stage.js';
import type { Host } from './host.js';
import { Still } from './still.js';

/** So many boards are always drawn. Any more are drawn only near the viewport, which halves the time for hundreds. */
const CROWD = 20;

let boardsOnPage = 0;

const sessionCode = new Lazy(() => import('./session.js'));

/**
 * Loads what a board's markup needs, and no more. A position that is only to be looked at becomes a `Still`. Anything
 * else, and any call, needs a `Session`, and waits here in its order until there is one.
 */
export class Loader implements ReactiveController {
  /** Resolves once the latest markup is on the board, or its fault is. */
  ready!: Promise<void>;
  markup?: Markup;
  stage?: Stage;
  /** Why a part could not be loaded. */
  failure?: Failure;
  needsSession = false;
  inCrowd = false;
  readonly #host: Host & MarkedUp & { workerSrc: unknown };
  readonly #options: Options;
  readonly #words: Translator;
  readonly #events: StateEvents;
  #session?: Session;
  #waiting: { use: (session: Session) => void; fail: (error: unknown) => void }[] = [];
  #observer?: MutationObserver;

  constructor(host: Host & MarkedUp & { workerSrc: unknown }, options: Options, words: Translator) {
    this.#host = host;
    this.#options = options;
    this.#words = words;
    this.#events = new StateEvents(host);
    host.addController(this);
  }

  hostConnected(): void {
    this.inCrowd = ++boardsOnPage > CROWD;
    this.#observer = new MutationObserver(() => this.#host.requestUpdate());
    this.#observer.observe(this.#host, { childList: true, characterData: true, subtree: true });
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    boardsOnPage--;
    this.#observer?.disconnect();
  }

  /** Catches up with the element, and starts over if its markup is not what it was. */
  refresh(needsSession?: boolean): void {
    const markup = markupOf(this.#host);
    // A call tries again what could not be loaded.
    const neededSession = this.needsSession && !(needsSession && this.failure);
    this.needsSession ||=
      needsSession ||
      hasRecord(markup) ||
      !markup.position.trim() ||
      outlineOf(readSettings(this.#host as object).settings).shape !== 'picture';
    if (!isSameMarkup(markup, this.markup) || (this.needsSession && !neededSession)) {
      this.markup = markup;
      this.failure = undefined;
      const started = this.needsSession ? this.send(({ source }) => source.start(markup)) : this.#showStill(markup);
      this.ready = started.catch((error: unknown) => this.fail(error));
    }
    this.#options.refresh();
  }

  /** Hands the session to `use`: at once if there is one. A failure that nobody awaits is no unhandled rejection. */
  send<T>(use: (session: Session) => Promise<T>): Promise<T> {
    if (this.#session) return use(this.#session);
    const answer = new Promise<T>((resolve, fail) =>
      this.#waiting.push({ use: (session) => resolve(use(session)), fail }),
    );
    answer.catch(() => undefined);
    if (this.#waiting.length === 1) void this.#startSession();
    return answer;
  }

  fail(error: unknown): void {
    this.failure = toFailure(error);
    this.#host.renderNow();
  }

  readonly retry = (): void => {
    this.markup = this.failure = undefined;
    void defineCompanionsOf(this.#host);
    this.#host.requestUpdate();
  };

  async #showStill(markup: Markup): Promise<void> {
    await Promise.all([this.#words.load(), afterMarkup()]);
    this.refresh();
    if (markup !== this.markup) return this.ready;
    const still = (this.stage = new Still(markup, this.#host));
    this.#host.renderNow();
    if (still.subject) this.#events.tell({ cause: 'open', state: still.state, engine: 'page' });
  }

  /** The stones are painted first. Then all the parts are asked for at once, so that none waits for another. */
  async #startSession(): Promise<void> {
    const [host, options, words] = [this.#host, this.#options, this.#words];
    try {
      if (!sessionCode.part) await afterPaint();
      const [{ Session }] = await Promise.all([
        sessionCode.load(),
        outlineOf(readSettings(host as object).settings).code.load(),
        words.load(),
        startWorker(String(host.workerSrc ?? '')),
      ]);
      const session = (this.#session = new Session(host, { options, words, events: this.#events }));
      // A still position stays on the board until the session has opened it.
      const takeOver = (): unknown => (this.stage = session);
      if (this.stage) session.store.follow(takeOver);
      else takeOver();
      for (const { use } of this.#waiting.splice(0)) use(session);
    } catch (error) {
      for (const { fail } of this.#waiting.splice(0)) fail(error);
    }
  }
}

/** A page that is not seen paints nothing, and is not waited for long. */
function afterPaint(): Promise<unknown> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, document.hidden ? 0 : 100);
  });
}

/** Waits until an inline record would have arrived, and a script after the element has had time to listen. */
function afterMarkup(): Promise<unknown> {
  return new Promise((resolve) =>
    document.readyState === 'loading' ? document.addEventListener('DOMContentLoaded', resolve) : setTimeout(resolve),
  );
}
