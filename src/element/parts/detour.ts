import type { Change } from '../change.js';
import type { Job } from '../job.js';
import type { Options } from '../options.js';
import type { Store } from '../store.js';
import type { Command } from './commands.js';

/** A user's way from their game into analysis or the editor, and back to where they were. */
export class Detour {
  /** Whether a position of the user's own stands in their game's place. It is not saved. */
  isAway = false;
  readonly #store: Store;
  readonly #options: Options;
  /** The game to come back to, with any tries that were added to it meanwhile. It is what a reload opens too. */
  home?: Change;

  constructor(store: Store, options: Options) {
    this.#store = store;
    this.#options = options;
    store.follow(({ checkpoint, cause }) => {
      const { home } = this;
      if (!home?.checkpoint) return;
      this.isAway ||= cause === 'open';
      const { record, tries } = checkpoint ?? {};
      if (!this.isAway && record) this.home = { ...home, checkpoint: { ...home.checkpoint, record, tries } };
    });
  }

  /** Notes where the user stands, unless they have left already. */
  begin(): void {
    this.home ??= this.#store.change;
  }

  /** The page has put another game on the board, or chosen another mode. Its own mode holds again. */
  forget(): void {
    const { home } = this;
    this.home = undefined;
    this.isAway = false;
    if (home) this.#options.restore('mode');
  }

  command(name: 'analysis' | 'set-up'): Command {
    const run = (): void => {
      this.begin();
      this.#options.choose({ mode: name === 'set-up' ? 'edit' : name });
    };
    return { name, run, isDisabled: !this.#store.game };
  }

  closeCommand(): Command | false {
    return !!this.home && { name: 'close', run: (job) => this.#end(job) };
  }

  async #end(job: Job): Promise<void> {
    const { checkpoint, undone, waits } = this.home as Change;
    const update = checkpoint && (await job.open({ checkpoint }));
    this.forget();
    if (update) job.show({ ...update, undone, waits });
  }
}
