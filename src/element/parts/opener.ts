import { toFailure } from '../../worker/failure.js';
import { readRecordFile } from '../fetch-record.js';
import type { Job } from '../job.js';
import type { Translator } from '../messages/translator.js';
import { openForm } from '../panel/open-form.js';
import type { Store } from '../store.js';
import type { Command } from './commands.js';
import type { Sheets } from './sheets.js';
import type { Source } from './source.js';

interface OpenerNeeds {
  store: Store;
  source: Pick<Source, 'open'>;
  sheets: Sheets;
  words: Pick<Translator, 'say' | 'explain'>;
}

/** Five or more ranks, and nothing that only a record has. */
const POSITION = /^\s*([bw.…\d ]+(\/|\s*\n)){4}[^[{(-]*$/i;

/** Opens a game or a position that the user pastes, or has in a file. */
export class Opener {
  readonly #needs: OpenerNeeds;
  /** What was typed. It outlives a refusal and the closing of the sheet. */
  #text = '';

  constructor(needs: OpenerNeeds) {
    this.#needs = needs;
  }

  /** With `putAside`, which keeps the game on the board for later, the user is not asked before it is replaced. */
  command(putAside?: () => void): Command {
    return { name: 'open', run: () => this.#showSheet(putAside) };
  }

  /** Replaces a game that is under way only if the user says so. */
  unlessKept(job: Job, replace: Command['run']): unknown {
    const { store, sheets, words } = this.#needs;
    const end = store.game?.end;
    if (!end?.ply || end.outcome) return replace(job);
    return sheets.ask(() => words.say('ask-abandon'), [{ name: 'replace', run: replace }]);
  }

  #showSheet(putAside?: () => void, error?: unknown): void {
    const { store, source, sheets, words } = this.#needs;
    const refuse = (cause: unknown): void => this.#showSheet(putAside, cause);
    const replace = async (job: Job): Promise<void> => {
      const text = this.#text;
      const { size, rules } = store.game?.state ?? {};
      putAside?.();
      await source.open(job, POSITION.test(text) ? { position: text, size, rules } : { record: text, rules }, true);
      this.#text = '';
    };
    const tryReplacing = (job: Job): Promise<void> => replace(job).catch(refuse);
    const open = (job: Job): unknown =>
      this.#text.trim() && (putAside ? tryReplacing(job) : this.unlessKept(job, tryReplacing));
    const pick = async (file: File): Promise<unknown> => {
      this.#text = await readRecordFile(file);
      sheets.close();
      return store.queue(open);
    };
    sheets.show({
      name: 'open',
      content: () => ({
        text: error ? words.explain(toFailure(error)) : '',
        commands: [sheets.cancel, { name: 'open', run: open, isPrimary: true }],
      }),
      form: () =>
        openForm(this.#text, words.say, {
          type: (text) => (this.#text = text),
          pick: (file) => pick(file).catch(refuse),
        }),
    });
  }
}
