import type { ReactiveController } from 'lit';
import type { GameOptions } from '../../game/state.js';
import type { State } from '../../game/state.js';
import type { Start } from '../../worker/commands.js';
import { connect } from '../../worker/connection.js';
import { SigaError, toFailure } from '../../worker/core.js';
import type { Failure, Update } from '../../worker/protocol.js';
import type { Context } from '../context.js';
import { fetchRecord } from '../fetch-record.js';
import { inlineText, whenParsed } from '../inline-text.js';

/** Everything whose change starts the board over. */
type Markup = Record<'size' | 'rules' | 'position' | 'record' | 'src' | 'storageKey' | 'text', string>;

/** Where a board's game comes from: its markup, `load()` or `newGame()`. */
export class Source implements ReactiveController {
  /** Resolves once the latest markup is on the board, or its fault is. */
  ready!: Promise<void>;
  starting = false;
  /** Whether a call or the user has put another game in the place of the markup's. */
  replaced = false;
  /** Why the markup gave no board. */
  failure?: Failure;
  readonly #context: Context;
  readonly #observer: MutationObserver;
  #markup?: Markup;
  #resolveReady!: () => void;
  #fetching = new AbortController();
  /** The number of the job that makes the latest start. */
  #startJob = 0;
  /** Starts that another follows with no job between: nobody will see them. */
  readonly #needless = new Set<number>();
  /** Whether a new game starts from the `position` attribute. */
  #keepsPosition = false;

  constructor(context: Context) {
    this.#context = context;
    this.#observer = new MutationObserver(() => context.host.requestUpdate());
    context.host.addController(this);
  }

  hostConnected(): void {
    const { host } = this.#context;
    this.#observer.observe(host, { childList: true, characterData: true, subtree: true, attributeFilter: ['lang'] });
    host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  /** Until the engine answers: whether the record seems to match `pattern`, so that room can be kept for what it holds. */
  promises(pattern: RegExp): boolean {
    const { record, src, text } = this.#markup as Markup;
    return !this.#context.session.view && (pattern.test(record + text) || (!record && !!src));
  }

  /** Starts over if the markup is not what it was, and says whether it did. */
  restartIfChanged(): boolean {
    const { host } = this.#context;
    const markup = { text: host.record || host.src ? '' : inlineText(host) } as Markup;
    for (const name of ['size', 'rules', 'position', 'record', 'src', 'storageKey'] as const)
      markup[name] = String(host[name] ?? '');
    if (Object.entries(markup).every(([name, value]) => value.trim() === this.#markup?.[name as keyof Markup].trim()))
      return false;
    this.#restart(markup);
    return true;
  }

  #restart(markup: Markup): void {
    const { host, session } = this.#context;
    this.#markup = markup;
    if (!this.starting) this.ready = new Promise((resolve) => (this.#resolveReady = resolve));
    else if (this.#startJob === session.jobs) this.#needless.add(this.#startJob);
    this.starting = true;
    void connect(host.workerSrc || undefined);
    const signal = this.#supersedeFetch();
    const job = (this.#startJob = session.jobs + 1);
    void session.change(() => this.#start(markup, job, signal));
  }

  load(record: string): Promise<State> {
    const { size, rules, position } = optionsOf(this.#markup as Markup);
    return this.#replace(() => {
      if (typeof record !== 'string') throw new SigaError('bad-argument', 'A record must be a string');
      return { size, rules, position, record, ply: this.#context.mode.openingPly() };
    }, false);
  }

  /** What `options` leave out stays as in the present game. */
  newGame(options: GameOptions = {}): Promise<State> {
    return this.#replace(() => {
      const present = this.#context.session.game?.state ?? optionsOf(this.#markup as Markup);
      const markupPosition = this.#keepsPosition && !options.size ? this.#markup?.position : undefined;
      return {
        size: options.size ?? present.size,
        rules: options.rules ?? present.rules,
        position: options.position ?? markupPosition,
      };
    }, !options.size && !options.position);
  }

  #replace(start: () => Start, keepsPosition: boolean): Promise<State> {
    const { session } = this.#context;
    const signal = this.#supersedeFetch();
    return session.change(async () => {
      const { replaced } = this;
      try {
        this.replaced = true;
        await session.apply(['open', start()]);
      } catch (error) {
        this.replaced = replaced;
        // A refusal changes nothing, so a fetch that this call cut short is made again.
        if (!session.view && !this.failure && !this.starting && !signal.aborted) this.#restart(this.#markup as Markup);
        throw error;
      }
      this.#keepsPosition &&= keepsPosition;
    });
  }

  #supersedeFetch(): AbortSignal {
    this.#fetching.abort();
    return (this.#fetching = new AbortController()).signal;
  }

  async #start(markup: Markup, job: number, signal: AbortSignal): Promise<void> {
    const { host, session, saved } = this.#context;
    let update: Update | undefined;
    let failure: Failure | undefined;
    try {
      await whenParsed(host);
      if (!this.#needless.has(job))
        update = (await saved.resume(markup.storageKey)) ?? (await this.#open(markup, signal));
    } catch (error) {
      if (error !== signal.reason) failure = toFailure(error);
    }
    if (this.#needless.delete(job)) return;
    const resolveReady = this.#resolveReady;
    const isLatest = job === this.#startJob;
    this.starting = !isLatest;
    this.failure = failure;
    this.replaced = false;
    this.#keepsPosition = !!update && !(markup.record + markup.src + markup.text).trim();
    session.show(update, ['open']);
    if (isLatest) resolveReady();
  }

  async #open(markup: Markup, signal: AbortSignal): Promise<Update> {
    const { session } = this.#context;
    const { record: written, src, text } = markup;
    const record = written.trim() ? written : src ? await fetchRecord(src, signal) : text.trim() ? text : undefined;
    return session.table.run([
      'open',
      { ...optionsOf(markup), record, ply: this.#context.mode.openingPly(), maySketch: true },
    ]);
  }
}

function optionsOf({ size, rules, position }: Markup): GameOptions {
  // The default size is left out, so that a record with no tags may imply a larger one. The engine checks the rest.
  return {
    size: (size === '5' ? undefined : size || undefined) as GameOptions['size'],
    rules,
    position: position.trim() && position,
  };
}
