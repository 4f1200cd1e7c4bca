import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { CommandUpdate } from '../../client/remote-game.js';
import type { Checkpoint } from '../../game/checkpoint.js';
import { readSettings } from '../../notation/settings.js';
import { toFailure } from '../../worker/failure.js';
import { emitError } from '../events.js';
import type { Change, Store } from '../store.js';
import type { Opponent, Options } from './options.js';

const VERSION = 1;
const MODES_THAT_SAVE = ['play', 'replay', 'analysis'];

/** The saved form. Every later release must go on reading it. */
interface Save extends Checkpoint {
  version: typeof VERSION;
  opponent?: Opponent;
}

/**
 * Keeps the game in `localStorage`. It overwrites only a game that it has itself read or written: while another tab's
 * or an unreadable one is there, what is made in this tab goes to `sessionStorage`. Until something is, it follows the other.
 */
export class SavedGame implements ReactiveController {
  /** Why the game is not in `localStorage`. */
  trouble?: 'save-apart' | 'save-failed';
  readonly #host: HTMLElement & ReactiveControllerHost;
  readonly #store: Store;
  readonly #options: Options;
  #key = '';
  /** The content of the save that this tab may overwrite. */
  #replaceable?: string;
  /** The content of the game as it was opened, until anything is made of it. */
  #opened?: string;

  constructor(host: HTMLElement & ReactiveControllerHost, store: Store, options: Options) {
    this.#host = host;
    this.#store = store;
    this.#options = options;
    host.addController(this);
    store.follow((change) => this.#follow(change));
  }

  get #isInUse(): boolean {
    return !!this.#key && MODES_THAT_SAVE.includes(this.#options.settings.mode);
  }

  get #save(): Save | undefined {
    const { checkpoint } = this.#store.change;
    return checkpoint && { version: VERSION, ...checkpoint, opponent: this.#options.opponent };
  }

  hostConnected(): void {
    addEventListener('storage', this.#lookAtStorage);
    addEventListener('pageshow', this.#lookAtStorage);
    this.#lookAtStorage();
  }

  hostDisconnected(): void {
    removeEventListener('storage', this.#lookAtStorage);
    removeEventListener('pageshow', this.#lookAtStorage);
  }

  /** Within a job: opens the game that is saved under `key`, if there is one and it can be read. */
  async resume(key: string): Promise<CommandUpdate | undefined> {
    this.#key = key;
    this.#replaceable = this.trouble = undefined;
    if (!this.#isInUse) return undefined;
    const [apart, shared] = this.#guard(() => [sessionStorage.getItem(key), localStorage.getItem(key)]) ?? [];
    const text = apart ?? shared;
    if (text && shared && contentOfText(text) !== contentOfText(shared)) this.trouble = 'save-apart';
    return text ? this.#open(text) : undefined;
  }

  /** The user has asked to replace whatever is saved. */
  overwrite(): void {
    this.#write(true);
    this.#host.requestUpdate();
  }

  async #open(text: string): Promise<CommandUpdate | undefined> {
    try {
      const { version, opponent, ...checkpoint } = JSON.parse(text) as Save;
      if (version !== VERSION || typeof checkpoint.record !== 'string' || !Array.isArray(checkpoint.path))
        throw new Error('its format is unknown');
      const update = await this.#store.open({ checkpoint });
      const { ai, level } = readSettings({ ...this.#options.settings, ...opponent }).settings;
      this.#options.chooseOpponent(opponent && { ai, level });
      this.#replaceable = contentOfText(text);
      return update;
    } catch (error) {
      this.trouble = 'save-apart';
      const message = `The saved game cannot be read: ${(error as Error).message}`;
      emitError(this.#host, { ...toFailure(error), code: 'bad-save', message });
      return undefined;
    }
  }

  #follow({ from }: Change): void {
    const content = this.#key ? contentOf(this.#save) : undefined;
    if (from) {
      this.#opened = this.trouble ? undefined : content;
      this.#replaceable ??= content;
      return;
    }
    if (content !== this.#opened) this.#opened = undefined;
    this.#write();
  }

  #write(overwrites?: boolean): void {
    const [key, save] = [this.#key, this.#save];
    if (!this.#isInUse || !save) return;
    this.#guard(() => {
      if (overwrites || !this.#othersSave()) {
        localStorage.setItem(key, JSON.stringify(save));
        sessionStorage.removeItem(key);
        this.#replaceable = contentOf(save);
        this.trouble = undefined;
      } else if (!this.#opened) {
        sessionStorage.setItem(key, JSON.stringify(save));
        this.trouble = 'save-apart';
      }
    });
  }

  /** The text in `localStorage`, if it is not this tab's to overwrite. */
  #othersSave(): string | undefined {
    const text = localStorage.getItem(this.#key);
    return text && contentOfText(text) !== this.#replaceable ? text : undefined;
  }

  readonly #lookAtStorage = (): void => {
    if (!this.#key) return;
    const job = async (): Promise<void> => {
      const text = this.#isInUse && this.#guard(() => this.#othersSave());
      if (!text) return;
      if (this.#opened) {
        const update = await this.#open(text);
        if (update) this.#store.show({ ...update, from: 'other-tab' });
      } else if (!continues(text, this.#save)) this.#write();
      this.#host.requestUpdate();
    };
    this.#store.jobs.add(job).catch(reportError);
  };

  /** Storage may be full or forbidden. The page hears of it once, and the game goes on. */
  #guard<T>(use: () => T): T | undefined {
    try {
      return use();
    } catch (error) {
      const message = `The game cannot be saved: ${(error as Error).message}`;
      if (this.trouble !== 'save-failed') emitError(this.#host, { code: 'storage-failed', message });
      this.trouble = 'save-failed';
      return undefined;
    }
  }
}

/** What was made, as against where it is being looked at. */
function contentOf(save?: Save): string {
  return JSON.stringify([save?.version, save?.record, save?.tries, save?.opponent]);
}

function contentOfText(text: string): string {
  try {
    return contentOf(JSON.parse(text) as Save);
  } catch {
    return text;
  }
}

/** Whether another tab's save is this game played on, so that nothing is lost by it. */
function continues(text: string, save?: Save): boolean {
  // The other game may have gained the tags of a result, between the rest of the tags and the actions.
  const parts = save?.record.trimEnd().split(/(?=\n\n)/) ?? [];
  return parts.every((part) => text.includes(JSON.stringify(part).slice(1, -1)));
}
