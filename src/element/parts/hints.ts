import type { Choice } from '../../ai/choice.js';
import type { Mark } from '../../notation/marks.js';
import { squaresOf } from '../../worker/action-squares.js';
import type { Say } from '../messages/translator.js';
import type { Store } from '../store.js';
import type { Command } from './commands.js';
import type { Notices } from './notices.js';
import type { Turns } from './turns.js';

interface HintNeeds {
  store: Store;
  notices: Notices;
  turns: Pick<Turns, 'reportThinking'>;
  say: Say;
}

/** The computer's advice, and its arrow on the board. */
export class Hints {
  marks: Mark[] = [];
  readonly #needs: HintNeeds;

  constructor(needs: HintNeeds) {
    this.#needs = needs;
    needs.store.follow(() => (this.marks = []));
  }

  readonly suggest = (signal: AbortSignal): Promise<Choice | null> =>
    this.#needs.store.ask(signal, this.#needs.turns.reportThinking).hint();

  draw(action: string): void {
    const { from, to } = squaresOf(action);
    this.marks = from ? [{ square: from, to }] : to ? [{ square: to }] : [];
  }

  /** `count` hears of each hint that tells the user something new. */
  command(isDisabled: boolean, count?: () => void): Command {
    const { store, notices, say } = this.#needs;
    const run = async (): Promise<void> => {
      notices.show(() => say('thinking-hint'));
      const choice = await unlessAborted(this.suggest(store.signal));
      if (!choice) return notices.show();
      if (!this.marks.length) count?.();
      this.draw(choice.action);
      notices.show(() => say('hint-is', { action: this.marks.length ? choice.action : say('end-turn') }));
    };
    return { name: 'hint', run, isDisabled, isLesser: true, thinks: true };
  }
}

/** Null if the game changes first. */
export function unlessAborted<T>(thinking: Promise<T>): Promise<T | null> {
  return thinking.catch((error: Error) => (error.name === 'AbortError' ? null : Promise.reject(error)));
}
