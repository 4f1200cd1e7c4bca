import { fetchRecord } from '../element/fetch-record.js';
import { inlineText } from '../element/inline-text.js';
import type { SigaBoard } from '../element/siga-board.js';
import { Game } from '../game/game.js';
import { chosenRecord, openRecord } from '../game/open-record.js';
import { DEFAULTS } from '../notation/settings.js';

/** The games that boards' markup describes, whether or not the boards have started, and whatever was played on them. */
export class BoardGames {
  readonly #opened = new WeakMap<SigaBoard, { record?: string; settings: string; game?: Game }>();
  readonly #downloads = new Map<string, Promise<unknown>>();
  readonly #files = new Map<string, string>();
  readonly #onDownload: () => void;

  constructor(onDownload: () => void) {
    this.#onDownload = onDownload;
  }

  /** Undefined while the board's file has not come, and if its markup gives no game. */
  gameOf(board: SigaBoard): Game | undefined {
    const record = this.recordOf(board);
    const options = {
      // The default size is left out, so that a record with no tags may imply a larger one.
      size: Number(board.size) === DEFAULTS.size ? undefined : board.size,
      rules: board.rules,
      position: board.position?.trim(),
    };
    const settings = JSON.stringify([options, board.game]);
    const opened = this.#opened.get(board);
    if (opened?.settings !== settings || opened.record !== record) {
      let game: Game | undefined;
      try {
        if (record !== undefined)
          game = record ? openRecord(chosenRecord(record, board.game), options) : new Game(options);
      } catch {
        // The board says what is wrong.
      }
      this.#opened.set(board, { record, settings, game });
    }
    return this.#opened.get(board)?.game;
  }

  /** '' for a board with no record, and undefined while its file has not come. */
  recordOf(board: SigaBoard): string | undefined {
    return board.record?.trim() || (board.src ? this.#files.get(board.src) : inlineText(board).trim());
  }

  /** Downloads the files of those `boards` that have one, each once. A board reports a failure for itself. */
  download(boards: SigaBoard[]): Promise<unknown> {
    const addresses = boards.filter((board) => this.recordOf(board) === undefined).map(({ src }) => src);
    for (const src of addresses) if (!this.#downloads.has(src)) this.#downloads.set(src, this.#fetch(src));
    return Promise.all(addresses.map((src) => this.#downloads.get(src)));
  }

  async #fetch(src: string): Promise<void> {
    try {
      this.#files.set(src, await fetchRecord(src, new AbortController().signal));
      this.#onDownload();
    } catch {
      // Until the page is opened again, its task goes by its address.
    }
  }
}
