import { Lazy } from '../../worker/lazy.js';
import type { Job } from '../job.js';
import type { Command } from './commands.js';
import type { OpenSheet, OpenSheetNeeds } from './open-sheet.js';

const sheetCode = new Lazy(() => import('./open-sheet.js'));

/** Offers to put another game on the board. */
export class Opener {
  readonly #needs: Omit<OpenSheetNeeds, 'unlessKept'>;
  #sheet?: OpenSheet;

  constructor(needs: Omit<OpenSheetNeeds, 'unlessKept'>) {
    this.#needs = needs;
  }

  /** With `putAside`, which keeps the game on the board for later, the user is not asked before it is replaced. */
  command(putAside?: () => void): Command {
    const run = async (): Promise<void> => {
      const { OpenSheet } = await sheetCode.load();
      this.#sheet ??= new OpenSheet({ ...this.#needs, unlessKept: (job, replace) => this.unlessKept(job, replace) });
      this.#sheet.show(putAside);
    };
    return { name: 'open', run };
  }

  /** Replaces a game that is under way only if the user says so. */
  unlessKept(job: Job, replace: Command['run']): unknown {
    const { store, sheets, words } = this.#needs;
    const end = store.game?.end;
    if (!end?.ply || end.outcome) return replace(job);
    return sheets.ask(() => words.say('ask-abandon'), [{ name: 'replace', run: replace }]);
  }
}
