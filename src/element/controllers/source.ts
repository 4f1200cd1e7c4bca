import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { connect } from '../../client/connection.js';
import type { CommandUpdate } from '../../client/remote-game.js';
import type { GameOptions, State } from '../../game/state.js';
import { type Mark, marksWithin, parseMarks } from '../../notation/marks.js';
import { DEFAULTS } from '../../notation/settings.js';
import { SigaError } from '../../notation/siga-error.js';
import { toFailure } from '../../worker/failure.js';
import type { Opening } from '../../worker/opening.js';
import { fetchRecord } from '../fetch-record.js';
import { assertNotCut, inlineText, whenParsed } from '../inline-text.js';
import { type Markup, STARTING_ATTRIBUTES, previewOf } from '../markup.js';
import type { Change, Store } from '../store.js';
import type { SavedGame } from './saved-game.js';

type Host = HTMLElement &
  ReactiveControllerHost &
  Record<(typeof STARTING_ATTRIBUTES)[number] | 'workerSrc' | 'marks', unknown> & { assignment?: { scope: string } };

/** Where a board's game comes from: its markup, `load()` or `newGame()`. */
export class Source implements ReactiveController {
  /** Resolves once the latest markup is on the board, or its fault is. */
  ready!: Promise<void>;
  markup?: Markup;
  isStarting = false;
  readonly #host: Host;
  readonly #store: Store;
  readonly #saved: SavedGame;
  /** What the mode and the settings have to say of an opening. */
  readonly #manner: () => Pick<Opening, 'ply' | 'isEven'>;
  #observer?: MutationObserver;
  #resolveReady!: () => void;
  #fetching = new AbortController();
  /** The number of the job that makes the latest start. */
  #startJob = 0;
  /** Starts that another follows with no job between: nobody will see them. */
  readonly #needless = new Set<number>();
  /** Whether a new game starts from the `position` attribute. */
  #keepsPosition = false;
  /** The cells of the board that the markup opened. */
  #startedWith?: string;
  /** Whether a call or the user has put another game in the place of the markup's. */
  #isReplaced = false;
  /** Whether the start has already read the settings. */
  #isOpening = false;

  constructor(host: Host, store: Store, saved: SavedGame, manner: () => Pick<Opening, 'ply' | 'isEven'>) {
    this.#host = host;
    this.#store = store;
    this.#saved = saved;
    this.#manner = manner;
    host.addController(this);
  }

  /** Whether a start is due, and nothing has been asked of the board since. */
  get isLatestJob(): boolean {
    return this.isStarting && this.#startJob === this.#store.jobs.count && !this.#isOpening;
  }

  /** The `position` attribute, while that is what the board shows. */
  get writtenPosition(): string | false {
    const { position, storageKey } = this.markup as Markup;
    return (
      this.#keepsPosition && !this.isStarting && this.#store.change.from === 'start' && !storageKey && position.trim()
    );
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(() => this.#host.requestUpdate());
    this.#observer.observe(this.#host, { childList: true, characterData: true, subtree: true });
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  /** Starts over if the markup is not what it was. */
  refresh(): void {
    const host = this.#host;
    const markup = {
      text: host.record || host.src ? '' : inlineText(host),
      scope: host.assignment?.scope ?? '',
    } as Markup;
    for (const name of STARTING_ATTRIBUTES) markup[name] = String(host[name] ?? '');
    if (Object.entries(markup).some(([name, value]) => value.trim() !== this.markup?.[name as keyof Markup].trim()))
      this.#restart(markup);
  }

  load(record: string): Promise<State> {
    const options = optionsOf(this.markup as Markup);
    return this.#replace(() => {
      if (typeof record !== 'string') throw new SigaError('bad-argument', 'A record must be a string');
      return { ...options, record };
    }, false);
  }

  /** What is left out stays as in the present game. */
  newGame({ size, rules, position }: GameOptions = {}): Promise<State> {
    return this.#replace(() => {
      const present = this.#store.game?.state ?? optionsOf(this.markup as Markup);
      return {
        size: size ?? present.size,
        rules: rules ?? present.rules,
        position: position ?? (this.#keepsPosition && !size ? this.markup?.position : undefined),
      };
    }, !size && !position);
  }

  /** Opens the markup's game again, in the place of any that is saved. */
  startOver(): Promise<State> {
    const signal = this.#supersedeFetch();
    return this.#store.changeGame(async () => this.#store.show(await this.#open(this.markup as Markup, signal)));
  }

  /** The marks of the `marks` attribute. Throws if they cannot be read. */
  marks(): Mark[] {
    const size = this.#store.snapshot?.size;
    if (!size) return [];
    // The marks are not at fault if the user has since chosen a smaller board.
    return marksWithin(parseMarks(String(this.#host.marks ?? ''), this.#isReplaced ? 9 : size), size);
  }

  /** Call at a tap. What it gives tells later whether the board that opened is the one that the user saw. */
  noteTap(): () => boolean {
    const seen = this.isStarting && (this.#store.snapshot ?? previewOf(this.markup)).cells;
    return () => !seen || (seen === this.#startedWith && !this.markup?.src);
  }

  #restart(markup: Markup): void {
    const { jobs } = this.#store;
    this.markup = markup;
    if (!this.isStarting) this.ready = new Promise((resolve) => (this.#resolveReady = resolve));
    else if (this.#startJob === jobs.count) this.#needless.add(this.#startJob);
    this.isStarting = true;
    this.#isOpening = false;
    connect(String(this.#host.workerSrc ?? '')).catch(reportError);
    const signal = this.#supersedeFetch();
    const job = (this.#startJob = jobs.count + 1);
    // A start that leaves no game has shown why.
    this.#store.changeGame(() => this.#start(markup, job, signal)).catch(() => undefined);
  }

  #replace(opening: () => Opening, keepsPosition: boolean): Promise<State> {
    const store = this.#store;
    const signal = this.#supersedeFetch();
    return store.changeGame(async () => {
      try {
        const update = await store.open({ ...opening(), ...this.#manner() });
        this.#keepsPosition &&= keepsPosition;
        this.#isReplaced = true;
        store.show(update);
      } catch (error) {
        // A refusal changes nothing, so a fetch that this call cut short is made again.
        if (!store.snapshot && !store.change.failure && !this.isStarting && !signal.aborted)
          this.#restart(this.markup as Markup);
        throw error;
      }
    });
  }

  #supersedeFetch(): AbortSignal {
    this.#fetching.abort();
    return (this.#fetching = new AbortController()).signal;
  }

  async #start(markup: Markup, job: number, signal: AbortSignal): Promise<void> {
    let change: Change = { cause: 'open' };
    try {
      await whenParsed(this.#host);
      if (!this.#needless.has(job))
        change = (await this.#saved.resume(keyOf(markup))) ?? (await this.#open(markup, signal));
    } catch (error) {
      if (error !== signal.reason) change.failure = toFailure(error);
    }
    if (this.#needless.delete(job)) return;
    const resolveReady = this.#resolveReady;
    const isLatest = job === this.#startJob;
    this.isStarting = !isLatest;
    this.#isReplaced = false;
    this.#startedWith = change.snapshot?.cells;
    this.#keepsPosition = !!change.snapshot && !(markup.record + markup.src + markup.text).trim();
    this.#store.show({ ...change, from: 'start' });
    if (isLatest) resolveReady();
  }

  async #open(markup: Markup, signal: AbortSignal): Promise<CommandUpdate> {
    const { record: written, src, text } = markup;
    // What follows a bare position is more likely its solution.
    if (text.trim() || !(written + src + markup.position)) assertNotCut(this.#host, text);
    const fetched = !written.trim() && src ? await fetchRecord(src, signal) : undefined;
    const record = fetched ?? [written, text].find((candidate) => candidate.trim());
    this.#isOpening = true;
    return this.#store.open({ ...optionsOf(markup), record, ...this.#manner(), mayBeUnplayable: true });
  }
}

function keyOf({ storageKey, scope }: Markup): string {
  return storageKey && scope ? `siga-pupil:1:${JSON.stringify([scope, storageKey])}` : storageKey;
}

function optionsOf({ size, rules, position }: Markup): GameOptions {
  // The default size is left out, so that a record with no tags may imply a larger one. The engine checks the rest.
  return {
    size: (size === String(DEFAULTS.size) ? undefined : size || undefined) as GameOptions['size'],
    rules,
    position: position.trim() && position,
  };
}
