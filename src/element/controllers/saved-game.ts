import { toFailure } from '../../worker/core.js';
import type { Update, View } from '../../worker/protocol.js';
import type { Context, Opponent } from '../context.js';
import { emitError } from '../events.js';
import { readSettings } from '../settings.js';

const VERSION = 1;

/** The saved form. Every later release must go on reading it. */
interface Save {
  version: typeof VERSION;
  record: string;
  /** Where the game stands: which child to take at each node of the record's tree. */
  path: number[];
  /** The ply from which the main line is a reader's own play past the end of a replay. */
  triedFrom?: number;
  opponent?: Opponent;
}

/**
 * Keeps the game in `localStorage`. It overwrites only what it has itself read or written: while
 * another tab's game or an unreadable one is there, this tab's game goes to `sessionStorage`.
 */
export class SavedGame {
  /** Why the game is not in `localStorage`. */
  trouble?: 'save-apart' | 'save-failed';
  readonly #context: Context;
  #key = '';
  #ours?: string;

  constructor(context: Context) {
    this.#context = context;
  }

  /** Opens the game that is saved under `key`, if there is one and it can be read. */
  async resume(key: string): Promise<Update | undefined> {
    const context = this.#context;
    this.#key = key;
    this.#ours = this.trouble = undefined;
    if (!key || !context.mode.saves) return undefined;
    const [apart, shared] = this.#guard(() => [sessionStorage.getItem(key), localStorage.getItem(key)]) ?? [];
    const text = apart ?? shared;
    if (!text) return undefined;
    try {
      const { version, record, path, triedFrom, opponent } = JSON.parse(text) as Save;
      if (version !== VERSION || typeof record !== 'string' || !Array.isArray(path))
        throw new Error('its format is unknown');
      const update = await context.session.table.run(['open', { record, path, triedFrom }]);
      const { ai, level } = readSettings({ ...context.settings, ...opponent }).settings;
      context.opponent = opponent && { ai, level };
      if (text === shared) this.#ours = text;
      else if (shared) this.trouble = 'save-apart';
      return update;
    } catch (error) {
      this.trouble = 'save-apart';
      emitError(context.host, {
        ...toFailure(error),
        code: 'bad-save',
        message: `The saved game cannot be read: ${(error as Error).message}`,
      });
      return undefined;
    }
  }

  /** Within a job. With `overwrite`, the user has asked to replace whatever is there. */
  async write(view: View | undefined, overwrite = false): Promise<void> {
    const { session, opponent, mode, host } = this.#context;
    const key = this.#key;
    if (!key || !view?.game || !mode.saves) return;
    const text = JSON.stringify({
      version: VERSION,
      ...(await session.table.ask(['record'])),
      opponent,
    } satisfies Save);
    this.#guard(() => {
      const stored = localStorage.getItem(key);
      const apart = !overwrite && !!stored && stored !== this.#ours;
      (apart ? sessionStorage : localStorage).setItem(key, text);
      this.trouble = apart ? 'save-apart' : undefined;
      if (apart) return;
      this.#ours = text;
      sessionStorage.removeItem(key);
    });
    host.requestUpdate();
  }

  /** Storage may be full or forbidden. The page hears of it once, and the game goes on. */
  #guard<T>(use: () => T): T | undefined {
    try {
      return use();
    } catch (error) {
      const isNews = this.trouble !== 'save-failed';
      this.trouble = 'save-failed';
      if (isNews)
        emitError(this.#context.host, {
          code: 'storage-failed',
          message: `The game cannot be saved: ${(error as Error).message}`,
        });
      return undefined;
    }
  }
}
