import { LEVELS, covers } from '../../../notation/settings.js';
import { SigaError } from '../../../notation/siga-error.js';
import { stonesPerSide } from '../../../rules/squares.js';
import type { ActionFacts } from '../../../worker/action-facts.js';
import type { GameSnapshot } from '../../../worker/snapshot.js';
import type { Change } from '../../change.js';
import type { Command } from '../../parts/commands.js';
import type { Mode } from '../mode.js';
import type { ModeNeeds } from '../needs.js';

type Needs = Pick<ModeNeeds, 'host' | 'store' | 'options' | 'user' | 'notices' | 'turns'>;

/** The time that "Place the rest" has for all of one side's stones. */
const PLACING_MS = 1500;

/** What plays by itself in a live game: the computer or the page's bot, and "Place the rest for me". */
export class ComputerSide {
  readonly #needs: Needs;
  /** Why it waits for the user's word. */
  #halt?: 'pause' | 'bot-failed';
  /** The bot that was there when it halted. Another one starts afresh. */
  #haltedBot?: unknown;
  #isPlacingForUser = false;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  get halt(): 'pause' | 'bot-failed' | undefined {
    return this.#haltedBot === this.#needs.host.bot ? this.#halt : undefined;
  }

  get placeRestCommand(): Command {
    const run = (): void => {
      this.#isPlacingForUser = true;
      this.resume();
    };
    return { name: 'place-rest', run, isDisabled: this.#isPlacingForUser, isLesser: true };
  }

  readonly resume = (): void => this.#setHalt();

  readonly pause = (): void => this.#setHalt('pause');

  follow({ cause, snapshot, source, waits }: Change): void {
    this.#isPlacingForUser &&= cause === 'play' && snapshot?.game?.state.phase === 'place';
    // The computer's own action may have been under way when Pause was pressed.
    const isResumed = cause === 'open' || (cause === 'play' && source !== 'ai');
    if (waits) this.#setHalt('pause');
    else if (isResumed || this.#halt === 'bot-failed') this.#halt = undefined;
  }

  async proceed(mode: Mode, game: GameSnapshot, signal: AbortSignal): Promise<unknown> {
    const { host, store, options, user, turns } = this.#needs;
    const { choices, computer } = mode.roles();
    const isUsers = choices.length > 0;
    const isComputers = covers(computer, game.state.player) && !host.bot;
    if (!this.#isPlacingForUser || !(isUsers || isComputers))
      return turns.take(mode, game, signal, host.bot ? () => this.#askBot(game, signal) : undefined);
    // The user's stones are placed as well as the time allows, and the computer's at its own level.
    const top = LEVELS.length;
    const level = isUsers ? top : options.settings.level;
    const timeMs = level === top ? PLACING_MS / stonesPerSide(game.state.size) : undefined;
    const { action } = await store.ask(signal).choose(level, timeMs);
    const choice = game.choices.find((legal) => legal.action === action) as ActionFacts;
    return store.unlessAborted(signal, (job) =>
      isUsers ? user.act(choice, () => job.by('user').play(action)) : job.by('ai').play(action),
    );
  }

  async #askBot({ state }: GameSnapshot, signal: AbortSignal): Promise<string> {
    const { host, store } = this.#needs;
    const { bot } = host;
    try {
      return await store.ask(signal).legalAction(String(await bot?.(state, { signal })));
    } catch (error) {
      signal.throwIfAborted();
      this.#halt = 'bot-failed';
      this.#haltedBot = bot;
      const cause = (error as Error | undefined)?.message ?? String(error);
      throw new SigaError('bot-failed', `The bot could not play: ${cause}`);
    }
  }

  #setHalt(halt?: 'pause' | 'bot-failed'): void {
    const { host, store, notices } = this.#needs;
    this.#halt = halt;
    this.#haltedBot = host.bot;
    store.interrupt();
    notices.show();
  }
}
