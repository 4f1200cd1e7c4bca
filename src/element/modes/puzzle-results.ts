import type { GameSnapshot } from '../../worker/snapshot.js';
import type { PuzzleCounts } from '../events.js';
import { SavedProgress } from '../saved-progress.js';
import type { Host } from '../host.js';
import type { TaskNews } from '../task.js';

/** How a reader has done at a board's puzzle. With `storage-key` the browser keeps it. */
export class PuzzleResults {
  /** Whether a result stood already when the reader last solved it. */
  isPractice = false;
  readonly #host: Host;
  readonly #progress: SavedProgress;
  #name = '';

  constructor(host: Host) {
    this.#host = host;
    this.#progress = new SavedProgress(host, () => host.assignment?.scope ?? '');
  }

  get isSolved(): boolean {
    return this.#progress.task(this.#name).status === 'solved';
  }

  /** A result that is stored under the puzzle's start alone is taken to be this puzzle's. */
  open({ task, start }: GameSnapshot): void {
    this.#name = task;
    this.#progress.adopt({ [start]: task });
    this.isPractice = false;
  }

  /** Counts any `news`, and gives the counts. */
  note(news?: TaskNews): PuzzleCounts {
    const standing = this.#host.assignment?.task ?? this.#progress.task(this.#name);
    if (news === 'solved') this.isPractice = standing.status !== 'open';
    if (news) this.#progress.note(this.#name, news);
    const { mistakes, hints } = this.#progress.task(this.#name);
    return { mistakes, hints };
  }
}
