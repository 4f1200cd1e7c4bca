import { Lazy } from '../../../worker/lazy.js';
import type { Change } from '../../change.js';
import type { Command } from '../../parts/commands.js';
import type { ModeNeeds } from '../needs.js';
import type { Review } from './review.js';

type Needs = Pick<ModeNeeds, 'host' | 'store' | 'words'>;

const code = new Lazy(() => import('./review.js'));

/** Opens and closes a game's review, and keeps its findings for as long as the game stays the same. */
export class ReviewSwitch {
  open?: Review;
  readonly #needs: Needs;
  #kept?: Review;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  get command(): Command {
    const run = async (): Promise<void> => {
      this.#kept ??= new (await code.load()).Review(this.#needs);
      this.open = this.open ? undefined : this.#kept;
      this.#needs.store.interrupt();
    };
    return {
      run,
      isLesser: true,
      ...(this.open?.isRunning ? { name: 'cancel' } : { name: 'review', isOn: !!this.open }),
    };
  }

  follow(change: Change): void {
    const isTakenBack = change.cause === 'undo' && change.before?.place === 'end';
    if (isTakenBack || ['open', 'play', 'end'].includes(change.cause)) this.open = this.#kept = undefined;
    this.#kept?.follow(change);
  }
}
