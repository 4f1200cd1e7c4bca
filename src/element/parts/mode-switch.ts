import type { Settings } from '../../notation/settings.js';
import type { Job } from '../job.js';
import type { Mode } from '../modes/mode.js';
import type { ModeNeeds } from '../modes/needs.js';
import { outlineOf } from '../modes/modes.js';

/** Keeps a board in the mode that its settings name, and loads that mode's code. */
export class ModeSwitch {
  /** Set before the first game is opened. */
  mode!: Mode;
  readonly #needs: ModeNeeds;
  /** The settings that `mode` was made for. */
  #madeFor?: string;

  constructor(needs: ModeNeeds) {
    this.#needs = needs;
  }

  /** If the mode cannot be loaded, the one before it stays, with its game. `takesOver` is for a game that stays too. */
  async switchTo(job: Job, settings: Settings, takesOver?: boolean): Promise<void> {
    const { host, store, user, sheets, study } = this.#needs;
    const wanted = [settings.mode, settings.goal].join();
    if (wanted === this.#madeFor) return;
    const { code } = outlineOf(settings);
    const { create } = code.part ?? (await code.load());
    const hasGame = takesOver && store.game;
    if (hasGame) await this.mode.leave?.(job);
    study.stop();
    this.mode = create(this.#needs);
    this.#madeFor = wanted;
    user.select('');
    sheets.close();
    if (hasGame && store.game?.isLoose) await job.commands.leaveLoose();
    if (hasGame) await this.mode.enter?.(job);
    store.interrupt();
    host.requestUpdate();
  }
}
