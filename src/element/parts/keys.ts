import { consume } from '../consume.js';
import type { Say } from '../messages/translator.js';
import type { Mode } from '../modes/mode.js';
import type { Store } from '../store.js';
import { answerTo } from '../view/questions.js';
import type { View } from '../view/view.js';
import type { Notices } from './notices.js';
import type { Sheets } from './sheets.js';
import type { Study } from './study.js';
import type { Taps } from './taps.js';
import type { User } from './user.js';

interface KeyNeeds {
  store: Store;
  user: User;
  notices: Notices;
  sheets: Sheets;
  study: Pick<Study, 'step'>;
  taps: Taps;
  say: Say;
  mode(): Mode;
  view(): View | null;
  run(name: string): Promise<unknown>;
}

const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/** The keys that work wherever in a board the focus is, and what is typed into its field. */
export class Keys {
  readonly #needs: KeyNeeds;

  constructor(needs: KeyNeeds) {
    this.#needs = needs;
  }

  /** How many plies a key steps through the record: none where the reader needs it to get about the grid. */
  stepOf({ key, shiftKey, altKey, ctrlKey, metaKey }: Partial<KeyboardEvent>): number {
    const { user, mode } = this.#needs;
    const isForGrid = shiftKey || altKey || ctrlKey || metaKey || (user.selected && user.byKeyboard);
    return (!isForGrid && mode().roles().keysStep && STEPS[key as string]) || 0;
  }

  /** The keys in words. */
  get help(): string {
    const { say } = this.#needs;
    return `${say(this.stepOf({ key: 'End' }) ? 'keys-replay' : 'keys')} ${say('keys-ask')}`;
  }

  /** The keys that the board's own controls use do not reach the page. */
  readonly onKey = (event: KeyboardEvent): void => {
    const { store, notices, sheets, study, mode } = this.#needs;
    const { key, target } = event;
    const isInField = (target as Element).matches('.sheet *, select, input, [slot], [slot] *');
    const plies = isInField ? 0 : this.stepOf(event);
    if (plies) {
      consume(event);
      notices.report(store.changeGame((job) => study.step(job, plies, mode().stepsAs)));
    } else if (key === 'Escape' && sheets.sheet) {
      consume(event);
      sheets.close();
    } else if (key === ' ' || key === 'Enter' || (isInField && key !== 'Tab' && key !== 'Escape'))
      event.stopPropagation();
  };

  /** Answers a question of one letter or digit. False if it is none. */
  ask(question: string): boolean {
    const { store, notices, view, say } = this.#needs;
    const [snapshot, shown] = [store.snapshot, view()];
    const answer = question === '?' ? this.help : snapshot && shown && answerTo(question, shown, snapshot, say);
    if (answer) notices.show(() => answer);
    return !!answer;
  }

  /** A question, or an action. Its squares are tapped, so it is refused for the same reasons. */
  readonly type = (typed: string): void => {
    const { user, notices, taps, view, run } = this.#needs;
    const text = typed.normalize('NFKC').trim().toLowerCase();
    const squares = text.match(/[a-i] ?[1-9]/g)?.map((square) => square.replace(' ', ''));
    const isStep = view()?.actions.some(({ action }) => action.includes('-'));
    if (!text || this.ask(text)) return;
    if (/^pas/.test(text)) return notices.report(run('end-turn'));
    if (!squares) return void this.ask('?');
    if (isStep && squares.length > 1) user.select('');
    // After a step's two squares come its victims.
    if (isStep && squares.length > 1) taps.tap(squares[1], squares[0]);
    else for (const square of squares) taps.tap(square);
  };
}
