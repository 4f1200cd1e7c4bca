import type { GameOptions, State } from '../../game/state.js';
import { type Mark, marksWithin, parseMarks } from '../../notation/marks.js';
import { DEFAULTS, readSettings } from '../../notation/settings.js';
import { SigaError } from '../../notation/siga-error.js';
import { toFailure } from '../../worker/failure.js';
import type { Opening } from '../../worker/opening.js';
import type { Change } from '../change.js';
import { fetchRecord } from '../fetch-record.js';
import type { Job } from '../job.js';
import { type Markup, hasRecord, isSameMarkup, previewOf } from '../markup.js';
import type { Options } from '../options.js';
import type { Host } from '../host.js';
import type { Store } from '../store.js';
import { frozen } from '../view/view.js';
import { originOf } from './save-slots.js';
import type { SavedGame } from './saved-game.js';
import { assertNotCut, isReworded, whenParsed } from './written-record.js';

interface SourceNeeds {
  host: Host;
  store: Store;
  options: Options;
  saved: Pick<SavedGame, 'resume'>;
  /** Makes way for a game of the page's, in the mode that the settings ask for. It gives where a record opens there. */
  prepare(job: Job): Promise<number | undefined>;
}

/** Where a board's game comes from: its markup, a save, `load()` or `newGame()`. */
export class Source {
  markup?: Markup;
  isStarting = false;
  /** The games of the record that was opened last. */
  games: readonly { tags: Record<string, string> }[] = [];
  /** Which of them is on the board, from 1. */
  shownGame = 1;
  readonly #needs: SourceNeeds;
  #ready!: Promise<void>;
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
  /** How the record with those `games` was opened. */
  #file?: Opening;
  /** What the latest start keeps: the file, if only `game` changed, or the ply, if only comments did. */
  #kept: { file?: Opening; ply?: number } = {};

  constructor(needs: SourceNeeds) {
    this.#needs = needs;
  }

  /** Whether a start is due, and nothing has been asked of the board since. */
  get isLatestJob(): boolean {
    return this.isStarting && this.#startJob === this.#needs.store.jobCount && !this.#isOpening;
  }

  /** The `position` attribute, while that is what the board shows. */
  get writtenPosition(): string | false {
    const isShown = this.#keepsPosition && !this.isStarting && this.#needs.store.change.from === 'markup';
    return isShown && (this.markup as Markup).position.trim();
  }

  /** The stones that the game on the board began with, unless there were none or they were drawn at random. */
  get givenStart(): string | undefined {
    const { store, options } = this.#needs;
    const start = store.game?.start ?? '';
    const isRandom = options.settings.start === 'even' && !this.#keepsPosition;
    return !isRandom && /^\S*[bw]/.test(start) ? start : undefined;
  }

  /** Starts over. It resolves once the latest markup is on the board, or its fault is. */
  start(markup: Markup): Promise<void> {
    const { store } = this.#needs;
    const before = this.markup;
    const differsOnlyIn = (name: 'game' | 'text'): boolean =>
      !!before && before[name] !== markup[name] && isSameMarkup({ ...markup, [name]: before[name] }, before);
    const isSameGame = differsOnlyIn('text') && isReworded((before as Markup).text, markup.text);
    this.#kept = {
      file: differsOnlyIn('game') && !this.isStarting ? this.#file : undefined,
      ply: isSameGame ? store.game?.state.ply : undefined,
    };
    this.markup = markup;
    if (!this.isStarting) this.#ready = new Promise((resolve) => (this.#resolveReady = resolve));
    else if (this.#startJob === store.jobCount) this.#needless.add(this.#startJob);
    this.isStarting = true;
    this.#isOpening = false;
    const signal = this.#supersedeFetch();
    const number = (this.#startJob = store.jobCount + 1);
    // A start that leaves no game has shown why.
    store.changeGame((job) => this.#start(job, markup, number, signal)).catch(() => undefined);
    return this.#ready;
  }

  load(record: string): Promise<State> {
    const options = optionsOf(this.markup as Markup);
    return this.#replace(async (job, ply) => {
      if (typeof record !== 'string') throw new SigaError('bad-argument', 'A record must be a string');
      await this.open(job, { ...options, record, ply });
    });
  }

  newGame(options: GameOptions & { start?: unknown }): Promise<State> {
    const given = { ...options };
    return this.#replace((job) => this.startGame(job, given));
  }

  /** What is left out stays as in the present game. */
  async startGame(job: Job, { size, rules, position, start }: GameOptions & { start?: unknown }): Promise<void> {
    const { store, options } = this.#needs;
    const { settings, error } = readSettings({ start: start ?? (position ? 'empty' : options.settings.start) });
    if (error) throw error;
    const present = store.game?.state ?? optionsOf(this.markup as Markup);
    const keepsPosition = this.#keepsPosition && !size && !position && !start;
    const opening = {
      size: size ?? present.size,
      rules: rules ?? present.rules,
      position: keepsPosition ? this.markup?.position : position,
      isEven: settings.start === 'even',
    };
    const update = await this.#openNoting(job, opening);
    if (settings.start !== options.settings.start) options.choose({ start: settings.start });
    this.#showInstead(job, update, keepsPosition);
  }

  /** Puts another game in the place of the markup's. If it `waits`, the computer adds nothing to it unasked. */
  async open(job: Job, opening: Opening, waits?: boolean): Promise<void> {
    const change = await this.#openNoting(job, opening);
    // Another file opens at its first game, and `game` must say so without starting the board over.
    if (this.#file) {
      (this.markup as Markup).game = '1';
      Object.assign(this.#needs.host, { game: 1 });
    }
    this.#showInstead(job, { ...change, waits }, false);
  }

  /** Opens the markup's game again, in the place of any that is saved. */
  async startOver(job: Job): Promise<void> {
    job.show(await this.#openMarkup(job, this.markup as Markup, this.#supersedeFetch()));
  }

  /** The marks of the `marks` attribute. Throws if they cannot be read. */
  marks(): Mark[] {
    const size = this.#needs.store.snapshot?.size;
    if (!size) return [];
    // The marks are not at fault if the user has since chosen a smaller board.
    return marksWithin(parseMarks(String(this.#needs.host.marks ?? ''), this.#isReplaced ? 9 : size), size);
  }

  /** Call at a tap. What it gives tells later whether the board that opened is the one that the user saw. */
  noteTap(): () => boolean {
    const seen = this.isStarting && (this.#needs.store.snapshot ?? previewOf(this.markup)).cells;
    return () => !seen || (seen === this.#startedWith && !this.markup?.src);
  }

  /** Opens a game, and notes which others its record holds. A fault in one of several is shown, not thrown. */
  async #openNoting(job: Job, opening: Opening): Promise<Change> {
    const update = await job.open(opening);
    const { games = [], snapshot } = update;
    this.games = frozen(games.map(({ tags }) => ({ tags })));
    this.shownGame = Number(opening.game || 1);
    this.#file = games.length > 1 ? opening : undefined;
    return { ...update, failure: this.#file && snapshot.problem };
  }

  #showInstead(job: Job, change: Change, keepsPosition: boolean): void {
    this.#keepsPosition = keepsPosition;
    this.#isReplaced = true;
    job.show(change);
  }

  #replace(work: (job: Job, ply?: number) => Promise<void>): Promise<State> {
    const { store, prepare } = this.#needs;
    const signal = this.#supersedeFetch();
    return store.changeGame(async (job) => {
      try {
        await work(job, await prepare(job));
      } catch (error) {
        // A refusal changes nothing, so a fetch that this call cut short is made again.
        if (!store.snapshot && !store.change.failure && !this.isStarting && !signal.aborted)
          void this.start(this.markup as Markup);
        throw error;
      }
    });
  }

  #supersedeFetch(): AbortSignal {
    this.#fetching.abort();
    return (this.#fetching = new AbortController()).signal;
  }

  async #start(job: Job, markup: Markup, number: number, signal: AbortSignal): Promise<void> {
    let change: Change = { cause: 'open' };
    try {
      await whenParsed(this.#needs.host);
      if (!this.#needless.has(number)) change = await this.#resumeOrOpen(job, markup, signal);
    } catch (error) {
      if (error !== signal.reason) change.failure = toFailure(error);
      this.games = [];
    }
    if (this.#needless.delete(number)) return;
    const resolveReady = this.#resolveReady;
    const isLatest = number === this.#startJob;
    this.isStarting = !isLatest;
    this.#isReplaced = false;
    this.#startedWith = change.snapshot?.cells;
    this.#keepsPosition = !!change.snapshot && !hasRecord(markup) && !!markup.position.trim();
    job.show({ from: 'markup', ...change });
    if (isLatest) resolveReady();
  }

  /** A save is resumed only if it comes from the start that the markup gives. */
  async #resumeOrOpen(job: Job, markup: Markup, signal: AbortSignal): Promise<Change> {
    const { saved, prepare } = this.#needs;
    const { storageKey, scope } = markup;
    const key = storageKey && scope ? `siga-pupil:1:${JSON.stringify([scope, storageKey])}` : storageKey;
    await prepare(job);
    if (!hasRecord(markup) && !markup.position.trim() && !this.#kept.file)
      return (await saved.resume(job, key, originOfEmptyBoard(markup))) ?? this.#openMarkup(job, markup, signal);
    try {
      const change = await this.#openMarkup(job, markup, signal);
      if (change.failure) return (await saved.resume(job, '', '')) ?? change;
      return (await saved.resume(job, key, key && originOf(change.checkpoint?.record ?? ''))) ?? change;
    } catch (error) {
      // With no network the start cannot be known, and the reader goes on with their game.
      const resumed = toFailure(error).code === 'fetch-failed' && (await saved.resume(job, key, ''));
      if (resumed) return resumed;
      await saved.resume(job, '', '');
      throw error;
    }
  }

  async #openMarkup(job: Job, markup: Markup, signal: AbortSignal): Promise<Change> {
    const { host, options, prepare } = this.#needs;
    const { record: written, src, text, game } = markup;
    const { file, ply: keptPly } = this.#kept;
    this.#kept = {};
    if (file) return { ...(await this.#openNoting(job, { ...file, game, ply: await prepare(job) })), waits: true };
    // What follows a bare position is more likely its solution.
    if (text.trim() || !(written + src + markup.position)) await assertNotCut(host, text);
    const fetched = !written.trim() && src ? await fetchRecord(src, signal) : undefined;
    const record = fetched ?? [written, text].find((candidate) => candidate.trim());
    this.#isOpening = true;
    const ply = await prepare(job);
    const manner = { ply: ply === undefined ? ply : (keptPly ?? ply), isEven: options.settings.start === 'even' };
    return this.#openNoting(job, { ...optionsOf(markup), record, game, ...manner, mayBeUnplayable: true });
  }
}

/** With the defaults, a board has no start of its own. */
function originOfEmptyBoard(markup: Markup): string {
  const given = (['size', 'rules', 'start'] as const).map((name) => {
    const value = markup[name].trim().toLowerCase();
    return value === String(DEFAULTS[name]) ? '' : value;
  });
  return given.join('') && originOf(given.join());
}

function optionsOf({ size, rules, position }: Markup): GameOptions {
  // The default size is left out, so that a record with no tags may imply a larger one. The engine checks the rest.
  return {
    size: (size === String(DEFAULTS.size) ? undefined : size || undefined) as GameOptions['size'],
    rules,
    position: position.trim() && position,
  };
}
