import type { Say } from '../element/messages/translator.js';
import type { SigaBoard } from '../element/siga-board.js';
import type { GameNode } from '../game/game-node.js';
import { Game } from '../game/game.js';
import type { BoardGames } from './board-games.js';
import type { Standing } from './visit.js';
import { type Worksheet, layOut } from './worksheet.js';

interface Needs {
  games: BoardGames;
  look: () => Pick<Standing, 'tasks' | 'section'>;
  say: Say;
  redraw: () => void;
}

/** Lays a lesson out as a worksheet for as long as the browser prints. */
export class Printer {
  worksheet?: Worksheet;
  /** What `print()` has asked for. */
  order?: { answers?: boolean };
  readonly #lesson: Element;
  readonly #needs: Needs;
  readonly #evenStarts = new Map<SigaBoard, GameNode>();

  constructor(lesson: Element, needs: Needs) {
    this.#lesson = lesson;
    this.#needs = needs;
  }

  listen(signal: AbortSignal): void {
    addEventListener('beforeprint', this.#layOut, { signal });
    addEventListener('afterprint', this.#remove, { signal });
  }

  /** Unlike the browser's own Print, it waits for boards' files, and for even starts to be drawn. */
  async print(order: { answers?: boolean }): Promise<void> {
    const boards = [...this.#lesson.querySelectorAll('siga-board')];
    const drawing = boards
      .filter(({ start }) => start === 'even')
      .map(async (board) => this.#evenStarts.set(board, Game.fromRecord(await board.toRecord()).tree.root));
    await Promise.allSettled([this.#needs.games.download(boards), ...drawing]);
    this.order = order;
    print();
  }

  /** On the summary, the browser's own Print prints that. */
  readonly #layOut = (): void => {
    const { games, look, say, redraw } = this.#needs;
    const { tasks, section } = look();
    if (this.order || section)
      this.worksheet ??= layOut(this.#lesson, { tasks, games, evenStarts: this.#evenStarts, say });
    redraw();
  };

  readonly #remove = (): void => {
    this.worksheet?.remove();
    this.worksheet = this.order = undefined;
    this.#evenStarts.clear();
    this.#needs.redraw();
  };
}
