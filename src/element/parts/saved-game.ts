import type { ReactiveController } from 'lit';
import { readSettings } from '../../notation/settings.js';
import { toFailure } from '../../worker/failure.js';
import type { Change, Footing } from '../change.js';
import { emitError } from '../events.js';
import type { Job } from '../job.js';
import type { MessageKey } from '../messages/translator.js';
import type { Options } from '../options.js';
import type { Host } from '../host.js';
import type { Store } from '../store.js';
import type { Command } from './commands.js';
import { type Save, SaveSlots, contentOf, isMade } from './save-slots.js';

interface SaveNeeds {
  host: Host;
  store: Store;
  options: Options;
  /** Whether what is on the board is to be kept. */
  isKept(): boolean;
  /** Where the user stands in the game. */
  change(): Change;
  rival(): Footing['rival'];
}

/**
 * Keeps the game in the browser. It overwrites only a game that it has itself read or written. It follows another tab
 * for as long as nothing of its own is lost by that, and from then on keeps its game apart.
 */
export class SavedGame implements ReactiveController {
  readonly #needs: SaveNeeds;
  #slots?: SaveSlots;
  #origin = '';
  /** The slot of a game that is kept apart. */
  #apart?: string;
  #hasFailed = false;
  #madeAt?: number;
  /** The content of the shared save that this tab may overwrite. */
  #replaceable?: string;
  /** The content of the game as it was opened, until anything is made of it. */
  #opened?: string;
  /** The games under the same key that are not on the board. */
  #others: Partial<Save>[] = [];

  constructor(needs: SaveNeeds) {
    this.#needs = needs;
    needs.host.addController(this);
    needs.store.follow((change) => this.#follow(change));
  }

  /** What the user should know of, and can do about it. */
  get warning(): { key: MessageKey; command?: Command } | undefined {
    if (this.#hasFailed) return { key: 'save-failed' };
    if (this.#apart) return { key: 'save-apart', command: { name: 'save-over', run: () => this.#write(true) } };
    const isNewer = this.#others.length && (this.#others[0].madeAt ?? 1) > (this.#madeAt ?? 0);
    return isNewer ? { key: 'save-other', command: this.otherGameCommand || undefined } : undefined;
  }

  /** Opens each of the other games in turn. The one on the board stays where it is saved. */
  get otherGameCommand(): Command | false {
    const run = async (job: Job): Promise<void> => {
      const save = this.#others.find(({ madeAt = 0 }) => madeAt < (this.#madeAt ?? 0)) ?? this.#others[0];
      const change = await this.#open(job, this.warning?.key === 'save-other' ? this.#others[0] : save);
      if (change) job.show({ ...change, waits: true });
    };
    return this.#others.length > 0 && this.#needs.isKept() && { name: 'open-saved', run };
  }

  get #save(): Save | undefined {
    const { options, change, rival } = this.#needs;
    const { checkpoint, undone, waits } = change();
    const choices = { opponent: options.opponent, start: options.chosen('start') };
    const footing = { undone: undone || undefined, waits, rival: rival() };
    const place = { origin: this.#origin, apart: this.#apart, madeAt: this.#madeAt };
    return checkpoint && { version: 1, ...checkpoint, ...choices, ...footing, ...place };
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

  /**
   * Opens the game that is saved under `key` for this `origin`, if there is one and it can be read. A board with no
   * origin takes the latest if it has none of its own.
   */
  async resume(job: Job, key: string, origin: string): Promise<Change | undefined> {
    const slots = (this.#slots = key ? new SaveSlots(key) : undefined);
    this.#origin = origin;
    this.#replaceable = this.#apart = this.#madeAt = undefined;
    this.#hasFailed = false;
    this.#others = [];
    if (!slots || !this.#needs.isKept()) return undefined;
    const save = this.#guard(() => {
      const shared = slots.shared(origin) ?? (origin ? undefined : slots.latest);
      const own = slots.ofThisTab(origin);
      return own && shared && contentOf(own) !== contentOf(shared) ? { apart: newSlot(), ...own } : (shared ?? own);
    });
    return save && this.#open(job, save);
  }

  async #open(job: Job, save: Partial<Save>): Promise<Change | undefined> {
    const { options, host } = this.#needs;
    try {
      const { version, record, path, opponent, start, undone, waits, rival } = save;
      if (version !== 1 || typeof record !== 'string' || !Array.isArray(path)) throw new Error('its format is unknown');
      const update = await job.open({ checkpoint: save as Save });
      const { settings } = readSettings({ ...options.settings, ...opponent, start });
      options.chooseOpponent(opponent && { ai: settings.ai, level: settings.level });
      if (start) options.choose({ start: settings.start });
      this.#origin = save.origin ?? this.#origin;
      this.#apart = save.apart;
      this.#madeAt = isMade(save) ? (save.madeAt ?? 1) : undefined;
      this.#replaceable = save.apart ? '' : contentOf(save);
      return { ...update, from: 'save', undone, waits, rival };
    } catch (error) {
      this.#apart = newSlot();
      this.#replaceable = '';
      const message = `The saved game cannot be read: ${(error as Error).message}`;
      emitError(host, { ...toFailure(error), code: 'bad-save', message });
      return undefined;
    }
  }

  #follow({ from, before, checkpoint }: Change): void {
    if (!this.#slots || !this.#needs.isKept()) return;
    const save = this.#save;
    const content = contentOf(save);
    if (from) {
      this.#opened = this.#apart ? undefined : content;
      this.#replaceable ??= content;
      return this.#findOthers();
    }
    if (content !== this.#opened) this.#opened = undefined;
    if (before && checkpoint && !this.#opened) this.#madeAt = Date.now();
    this.#write();
  }

  #findOthers(): void {
    const record = this.#save?.record;
    this.#others = this.#guard(() => this.#slots?.made().filter((other) => other.record !== record)) ?? [];
  }

  #write(overwrites?: boolean): void {
    const [slots, save] = [this.#slots, this.#save];
    if (!slots || !save) return;
    this.#guard(() => {
      if (overwrites || !this.#othersSave()) {
        slots.share({ ...save, apart: undefined });
        if (this.#apart) slots.dropApart(this.#apart);
        this.#replaceable = contentOf(save);
        this.#apart = undefined;
      } else if (!this.#opened) slots.keepApart({ ...save, apart: (this.#apart ??= newSlot()) });
      this.#hasFailed = false;
    });
    if (overwrites || this.#apart || this.#others.length) this.#findOthers();
    this.#needs.host.requestUpdate();
  }

  /** The shared save, if it is not this tab's to overwrite. */
  #othersSave(): Partial<Save> | undefined {
    const save = this.#slots?.shared(this.#origin);
    return save && contentOf(save) !== this.#replaceable ? save : undefined;
  }

  readonly #lookAtStorage = (): void => {
    const { store, isKept } = this.#needs;
    const catchUp = async (job: Job): Promise<void> => {
      const save = isKept() && store.game && this.#guard(() => this.#othersSave());
      if (!save || this.#apart) return;
      const losesNothing =
        this.#opened ||
        (await store
          .ask()
          .isHeldBy(save.record as string)
          .catch(() => false));
      if (!losesNothing) return this.#write();
      const change = await this.#open(job, save);
      // The other tab's computer is already thinking.
      if (change) job.show({ ...change, from: 'other-tab', waits: true });
    };
    if (this.#slots) store.queue(catchUp).catch(reportError);
  };

  /** Storage may be full or forbidden. The page hears of it once, and the game goes on. */
  #guard<T>(use: () => T): T | undefined {
    try {
      return use();
    } catch (error) {
      const message = `The game cannot be saved: ${(error as Error).message}`;
      if (!this.#hasFailed) emitError(this.#needs.host, { code: 'storage-failed', message });
      this.#hasFailed = true;
      return undefined;
    }
  }
}

function newSlot(): string {
  return `~${Math.random().toString(36).slice(2)}`;
}
