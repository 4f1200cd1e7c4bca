import type { Progress } from '../../ai/choice.js';
import type { Player } from '../../game/state.js';
import { covers } from '../../notation/settings.js';
import type { ActionFacts } from '../../worker/action-facts.js';
import type { GameSnapshot } from '../../worker/snapshot.js';
import { emit } from '../events.js';
import type { Say } from '../messages/translator.js';
import type { Mode, Roles } from '../modes/mode.js';
import type { Options } from '../options.js';
import type { Store } from '../store.js';
import { statusOf } from '../view/status.js';
import type { Command } from './commands.js';
import type { Pace } from './pace.js';
import type { User } from './user.js';

interface TurnNeeds {
  host: EventTarget;
  store: Store;
  options: Options;
  pace: Pace;
  user: User;
  say: Say;
}

type Players = Pick<Mode, 'roles' | 'play' | 'asksAbout'>;

// How long the board waits, in beats of its animation, so that each action can be followed.
const PLACING_BEATS = 1.5;
const STEP_BEATS = 3;
const PASS_BEATS = 6;

/** Takes the turns that need no word from the user: the computer's, and a pass that is forced. */
export class Turns {
  readonly #needs: TurnNeeds;

  constructor(needs: TurnNeeds) {
    this.#needs = needs;
  }

  /** What is due, in words. */
  statusOf(roles: Roles): string {
    return statusOf(this.#needs.store.requireGame(), roles, this.#needs.say);
  }

  /** The legal actions, if one of `users` is to act. */
  choicesOf(users: Player[]): ActionFacts[] {
    const { game } = this.#needs.store;
    return game && users.includes(game.state.player) ? game.choices : [];
  }

  async take(
    mode: Players,
    { state, duty }: GameSnapshot,
    signal: AbortSignal,
    choose = this.choose,
  ): Promise<unknown> {
    const { store, pace, user } = this.#needs;
    const { computer, choices, isPaused } = mode.roles();
    if (state.outcome || isPaused) return undefined;
    if (covers(computer, state.player)) {
      if (computer === 'both') await pace.waitForSight(signal);
      const beats = duty === 'pass' ? PASS_BEATS : state.phase === 'place' ? PLACING_BEATS : STEP_BEATS;
      const [action] = await Promise.all([choose(signal), pace.wait(beats, signal)]);
      return store.unlessAborted(signal, (job) => mode.play(job, action, 'ai'));
    }
    if (duty !== 'pass' || !choices.length) return undefined;
    await pace.wait(PASS_BEATS, signal);
    return store.unlessAborted(signal, (job) => user.act(choices[0], () => mode.play(job, 'pass', 'user')));
  }

  /** The computer's action, at the board's level. */
  readonly choose = async (signal: AbortSignal): Promise<string> => {
    const { store, options } = this.#needs;
    return (await store.ask(signal, this.reportThinking).choose(options.settings.level)).action;
  };

  readonly reportThinking = (progress: Progress): void => {
    emit(this.#needs.host, 'siga-thinking', progress);
  };

  /** Offered whenever the user may pass. */
  passCommand(mode: Players, choices: ActionFacts[]): Command | undefined {
    const pass = choices.find(({ to }) => !to);
    const { user } = this.#needs;
    return (
      pass && {
        name: 'end-turn',
        isPrimary: true,
        run: (job) => mode.asksAbout?.(pass) || user.act(pass, () => mode.play(job, 'pass', 'user')),
      }
    );
  }
}
