import { parseSquare } from '../../notation/squares.js';
import { toFailure } from '../../worker/failure.js';
import type { Job } from '../job.js';
import type { Say } from '../messages/translator.js';
import type { Mode } from '../modes/mode.js';
import type { Store } from '../store.js';
import type { Notices } from './notices.js';
import type { Source } from './source.js';
import type { User } from './user.js';

interface TapNeeds {
  store: Store;
  user: User;
  notices: Notices;
  source: Pick<Source, 'noteTap'>;
  say: Say;
  mode(): Mode;
  status(): string;
}

/** Reads taps and drops: each picks a stone up, makes an action, or is refused with a reason. */
export class Taps {
  readonly #needs: TapNeeds;

  constructor(needs: TapNeeds) {
    this.#needs = needs;
  }

  /** Each tap is a job, so it is read against the board that the taps before it leave. */
  tap(square: string, draggedFrom?: string): void {
    const { store, notices, source } = this.#needs;
    const isMeant = source.noteTap();
    notices.report(store.queue((job) => square && isMeant() && this.#read(job, square, draggedFrom)));
  }

  async #read(job: Job, square: string, draggedFrom?: string): Promise<unknown> {
    const { store, user, notices, say } = this.#needs;
    const mode = this.#needs.mode();
    if (mode.takesTap && (await mode.takesTap(job, square))) return undefined;
    const { game, snapshot } = store;
    const { choices } = mode.roles();
    const origin = draggedFrom ?? user.selected;
    const choice = choices.find(({ from, to }) => to === square && from === origin);
    if (choice) return mode.asksAbout?.(choice) || user.act(choice, () => mode.play(job, choice.action, 'user'));

    if (!game || !snapshot) return undefined;
    if (!choices.length) {
      const status = this.#needs.status();
      return notices.show(() => `${say(game.state.outcome ? 'game-over' : 'not-yours')}. ${status}`);
    }
    if (!draggedFrom && choices.some(({ from }) => from === square)) {
      notices.show();
      return user.select(square === origin ? '' : square);
    }
    const cell = snapshot.cells[parseSquare(square, snapshot.size)];
    if (!origin && cell === '.' && choices.some(({ from }) => from)) return notices.show(() => say('stone-first'));
    // A tap on another stone of one's own is a try at choosing it, not at stepping onto it.
    const held = !draggedFrom && cell === game.state.player[0] ? '' : origin;
    return store
      .ask()
      .refuseTap(square, held)
      .catch((error: unknown) => {
        const words = mode.reword?.(toFailure(error));
        if (!words) throw error;
        notices.show(() => words);
      });
  }
}
