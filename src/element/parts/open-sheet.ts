import type { Problem, Setup } from '../../game/import-text.js';
import { toFailure } from '../../worker/failure.js';
import type { Opening } from '../../worker/opening.js';
import type { Change } from '../change.js';
import { readRecordFile } from '../fetch-record.js';
import type { Job } from '../job.js';
import type { Translator } from '../messages/translator.js';
import { openForm } from '../panel/open-form.js';
import type { Store } from '../store.js';
import type { Command } from './commands.js';
import type { Sheets } from './sheets.js';
import type { Source } from './source.js';

export interface OpenSheetNeeds {
  host: { requestUpdate(): void };
  store: Store;
  source: Pick<Source, 'open' | 'games'>;
  sheets: Sheets;
  words: Pick<Translator, 'say' | 'explain'>;
  showGames: () => unknown;
  unlessKept: (job: Job, replace: Command['run']) => unknown;
}

/** Five or more ranks, and nothing that only a record has. */
const POSITION = /^\s*([bw.…\d ]+(\/|\s*\n)){4}[^[{(-]*$/i;

/** Opens a position or any text that the user pastes, or has in a file. The sheet stays while there are problems. */
export class OpenSheet {
  readonly #needs: OpenSheetNeeds;
  /** What was typed. It outlives a refusal and the closing of the sheet. */
  #text = '';
  #problems: Problem[] = [];
  /** How the board stood after the last import. Until that changes, a corrected text replaces it unasked. */
  #imported?: Change;

  constructor(needs: OpenSheetNeeds) {
    this.#needs = needs;
  }

  show(putAside?: () => void, error?: unknown): void {
    const { host, store, source, sheets, words, showGames, unlessKept } = this.#needs;
    const refuse = (cause: unknown): void => this.show(putAside, cause);
    const replace = async (job: Job, opening: Opening): Promise<void> => {
      putAside?.();
      await source.open(job, opening, true);
      this.#imported = store.change;
      if (this.#problems.length) return this.show(putAside);
      this.#text = '';
      if (source.games.length > 1 && store.game) await showGames();
    };
    const read = async (job: Job, setup?: Setup): Promise<unknown> => {
      const { size, rules } = store.game?.state ?? {};
      let opening: Opening = { position: this.#text, size, rules };
      this.#problems = [];
      if (!POSITION.test(this.#text)) {
        const { text, record, problems } = await store.ask().importText(this.#text, rules, setup);
        [this.#text, this.#problems, opening] = [text, problems, { record, rules }];
        // A text that gives no action and no position is not worth the game on the board.
        if (problems.length && !/^\[Position|(^|\} )1\. /m.test(record)) return this.show(putAside);
      }
      const tryReplacing = (next: Job): Promise<void> => replace(next, opening).catch(refuse);
      return putAside || this.#imported === store.change ? tryReplacing(job) : unlessKept(job, tryReplacing);
    };
    const open = (job: Job, setup?: Setup): unknown => this.#text.trim() && read(job, setup).catch(refuse);
    const type = (text: string): void => {
      this.#text = text;
      // A position that is offered belongs to a place in the text as it was.
      for (const problem of this.#problems) problem.setup = undefined;
      host.requestUpdate();
    };
    const pick = async (file: File): Promise<unknown> => {
      // A text box has no other line ends, and the problems' offsets must hold in it.
      type((await readRecordFile(file)).replace(/\r\n?/g, '\n'));
      sheets.close();
      return store.queue((job) => open(job));
    };
    sheets.show({
      name: 'open',
      content: () => {
        const setup = this.#problems.find((problem) => problem.setup)?.setup;
        return {
          text: error ? words.explain(toFailure(error)) : '',
          commands: [
            this.#imported === store.change ? { ...sheets.cancel, name: 'close' } : sheets.cancel,
            setup && { name: 'go-on', run: (job) => open(job, setup) },
            { name: 'open', run: (job) => open(job), isPrimary: true },
          ],
        };
      },
      form: () => openForm(this.#text, this.#problems, words, { type, pick: (file) => pick(file).catch(refuse) }),
    });
  }
}
