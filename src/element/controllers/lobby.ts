import type { Size } from '../../rules/squares.js';
import { toFailure } from '../../worker/failure.js';
import { readRecordFile } from '../fetch-record.js';
import type { Translator } from '../messages/translator.js';
import type { Store } from '../store.js';
import { type NewGame, newGameForm } from '../views/new-game.js';
import { openForm } from '../views/open-form.js';
import type { Notices } from './notices.js';
import type { Options } from './options.js';
import type { Sheets } from './sheets.js';
import type { Source } from './source.js';

interface LobbyNeeds {
  store: Store;
  source: Source;
  options: Options;
  sheets: Sheets;
  notices: Notices;
  words: Translator;
}

/** Five or more ranks, and nothing that only a record has. */
const POSITION = /^\s*([bw.…\d ]+(\/|\s*\n)){4}[^[{(-]*$/i;

/** The user's ways to another game: a new one, a rematch, or one that is pasted or in a file. */
export class Lobby {
  readonly #needs: LobbyNeeds;
  /** What was typed under Open. It outlives a refusal and the closing of the sheet. */
  #text = '';

  constructor(needs: LobbyNeeds) {
    this.#needs = needs;
  }

  get isChoosing(): boolean {
    return this.#needs.sheets.sheet?.name === 'new-game';
  }

  chooseNewGame(): void {
    const { store, options, sheets, words } = this.#needs;
    const { ai, level, start } = options.settings;
    const { size = 5 as Size, rules = '' } = store.game?.state ?? {};
    const choices: NewGame = { size, ai, level, start };
    const content = (): unknown =>
      newGameForm(choices, rules, words.say, {
        change: () => sheets.show(sheets.sheet),
        start: () => this.#unlessKept(() => this.#start(choices)),
        cancel: sheets.close,
      });
    sheets.toggle({ name: 'new-game', content });
  }

  rematch(): void {
    this.#needs.notices.report(this.#needs.source.newGame());
  }

  chooseGameToOpen(error?: unknown): void {
    const { sheets, words } = this.#needs;
    const refuse = (cause: unknown): void => this.chooseGameToOpen(cause);
    const open = (text: string): void => {
      this.#text = text;
      if (text.trim()) this.#unlessKept(() => this.#open(text).catch(refuse));
    };
    const content = (): unknown =>
      openForm(this.#text, error ? words.explain(toFailure(error)) : '', words.say, {
        type: (text) => (this.#text = text),
        open: () => open(this.#text),
        pick: (file) => Promise.resolve(file).then(readRecordFile).then(open, refuse),
        cancel: sheets.close,
      });
    sheets.show({ name: 'open', content });
  }

  #start({ size, ai, level, start }: NewGame): void {
    const { store, source, options, notices } = this.#needs;
    const { settings } = options;
    const isSameBoard = size === store.game?.state.size && start === settings.start;
    const started = source.newGame(isSameBoard ? {} : { size });
    if (ai !== settings.ai || level !== settings.level) options.chooseOpponent({ ai, level });
    options.choose({ start });
    notices.report(started);
  }

  async #open(text: string): Promise<void> {
    const { source } = this.#needs;
    await (POSITION.test(text) ? source.newGame({ position: text }) : source.load(text));
    this.#text = '';
  }

  /** Replaces a game that is under way only if the user says so. */
  #unlessKept(replace: () => unknown): void {
    const { store, sheets, words } = this.#needs;
    const end = store.game?.end;
    sheets.close();
    if (end?.ply && !end.outcome) sheets.ask(() => words.say('ask-abandon'), [{ name: 'replace', press: replace }]);
    else replace();
  }
}
