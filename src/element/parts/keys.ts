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

const ARABIC_DIGIT = /[٠-٩۰-۹]/g;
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

  /** How to get about the grid, in words. */
  get basics(): string {
    return this.#needs.say(this.stepOf({ key: 'End' }) ? 'keys-replay' : 'keys');
  }

  /** All the keys in words. */
  get help(): string {
    return `${this.basics} ${this.#needs.say('keys-ask')}`;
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

  /** A question, a button's words, or an action. Its squares are tapped, so it is refused for the same reasons. */
  readonly type = (typed: string): void => {
    const { notices, taps, view, run } = this.#needs;
    const { actions = [], commands = [] } = view() ?? {};
    const text = typed
      .normalize('NFKC')
      .replace(ARABIC_DIGIT, (digit) => String(digit.charCodeAt(0) % 16))
      .trim()
      .toLowerCase();
    const squares = text.replaceAll(' ', '').match(/[a-z]\d+/g);
    const command = commands.find(
      ({ name, label }) => label.toLowerCase() === text || (name === 'end-turn' && text.startsWith('pas')),
    );
    if (!text || this.ask(text)) return;
    if (command) notices.report(run(command.name));
    else if (!squares) this.ask('?');
    // After a step's two squares come its victims.
    else if (squares[1] && (text + actions[0]?.action).includes('-')) taps.tap(squares[1], squares[0]);
    else for (const square of squares) taps.tap(square);
  };
}
