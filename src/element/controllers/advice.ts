import type { Choice } from '../../ai/choose-action.js';
import type { Mark } from '../../notation/marks.js';
import { factsOf } from '../../worker/core.js';
import type { GameView } from '../../worker/protocol.js';
import type { Context } from '../context.js';

/** What the computer tells the user: hints, and who stands better. */
export class Advice {
  /** The hint that is drawn on the board. */
  marks: Mark[] = [];
  /** Black's prospects, from -1 to 1. */
  prospects = 0;
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  /** Takes its turn among the jobs, but holds none of them up while it thinks. */
  async hint(): Promise<Choice | null> {
    const { session } = this.#context;
    const { changes } = session;
    try {
      const { thinking } = await session.enqueue(() => {
        session.requireGame();
        return { thinking: session.changes === changes ? this.#context.mode.suggest(session.signal) : null };
      });
      return await thinking;
    } catch (error) {
      if ((error as Error).name === 'AbortError') return null;
      throw error;
    } finally {
      // A board that is on no page lets go of its table only when a job ends.
      if (!this.#context.host.isConnected) session.rethink();
    }
  }

  /** Draws a hint. A `gentle` one first shows only which stone to move. */
  async drawHint(gentle: boolean): Promise<void> {
    const { session, words } = this.#context;
    session.say(() => words.say('thinking-hint'));
    const choice = await this.hint();
    if (!choice) return session.say();
    const { action, from, to } = factsOf(choice.action, 'black', []);
    const stoneOnly = gentle && from && !this.marks.length;
    this.marks = stoneOnly ? [{ square: from }] : from ? [{ square: from, to }] : to ? [{ square: to }] : [];
    session.say(() =>
      words.say('hint-is', { action: stoneOnly ? from : action === 'pass' ? words.say('end-turn') : action }),
    );
  }

  forgetHint(): void {
    this.marks = [];
  }

  async evaluate({ state }: GameView, signal: AbortSignal): Promise<void> {
    const { session, settings, pace, host } = this.#context;
    if (settings.evaluation === 'hidden') return;
    await pace.waitForSight(signal);
    const favoured = state.outcome ? state.outcome.winner : state.player;
    const prospects = state.outcome ? 1 : await session.table.ask(['prospects'], signal);
    this.prospects = !favoured ? 0 : favoured === 'black' ? prospects : -prospects;
    host.requestUpdate();
  }
}
