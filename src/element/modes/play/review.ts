import type { Mark } from '../../../notation/marks.js';
import type { ExplainedMistake, Findings } from '../../../worker/coaching.js';
import type { Change } from '../../change.js';
import type { Command } from '../../parts/commands.js';
import { describeMistake, describeReview } from '../../views/refutation.js';
import { actionMarks } from '../action-marks.js';
import type { Look } from '../mode.js';
import type { ModeNeeds } from '../needs.js';

type Needs = Pick<ModeNeeds, 'host' | 'store' | 'words'>;

/** The computer's look back over a finished game, and the user's walk through its mistakes. */
export class Review {
  readonly #needs: Needs;
  #findings?: Findings;
  #progress = 0;
  /** The last place on the main line that was shown. It stays while the user tries something from there. */
  #ply: number;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#ply = needs.store.game?.state.ply ?? 0;
  }

  get isRunning(): boolean {
    return !this.#findings;
  }

  /** The mistake that the game stands just before. */
  get mistake(): ExplainedMistake | undefined {
    return this.#needs.store.game?.place === 'earlier' ? this.#lastSeenMistake : undefined;
  }

  get #lastSeenMistake(): ExplainedMistake | undefined {
    return this.#findings?.mistakes.find(({ ply }) => ply === this.#ply);
  }

  look(marks: Mark[]): Look {
    const { mistake } = this;
    const { say } = this.#needs.words;
    const { prospects = [], mistakes = [] } = this.#findings ?? {};
    const better = this.#lastSeenMistake?.better;
    return {
      ...(mistake && {
        status: `${say(mistake.player)}: ${mistake.action}? ${say('better-was', { action: mistake.better[0] })}`,
        marks: [...marks, ...actionMarks([mistake.action, mistake.better[0]], '?!')],
      }),
      comment: this.#remark(),
      lines: [{ name: 'better-line', run: (job) => job.commands.showPly(this.#ply, better), isDisabled: !better }],
      graph: {
        progress: this.#progress,
        prospects,
        mistakes: mistakes.map(({ ply }) => ply),
        ply: this.#ply,
        show: (job, ply) => job.commands.showPly(ply),
      },
    };
  }

  follow({ snapshot }: Change): void {
    const game = snapshot?.game;
    if (game && game.place !== 'aside') this.#ply = game.state.ply;
  }

  async run(signal: AbortSignal): Promise<void> {
    const { host, store } = this.#needs;
    const showProgress = (share: number): void => {
      this.#progress = share;
      host.requestUpdate();
    };
    showProgress(0);
    this.#findings = await store.ask(signal, showProgress).review();
    host.requestUpdate();
  }

  /** The walk goes round, so that it can start from the end of the game. */
  walkCommand(isForward: boolean): Command {
    const plies = this.#findings?.mistakes.map(({ ply }) => ply) ?? [];
    const target = isForward
      ? (plies.find((ply) => ply > this.#ply) ?? plies[0])
      : (plies.findLast((ply) => ply < this.#ply) ?? plies[plies.length - 1]);
    return {
      name: isForward ? 'next-mistake' : 'previous-mistake',
      run: (job) => job.commands.showPly(target),
      isDisabled: !plies.length,
    };
  }

  /** Why the action was a mistake. Along a try, the better line instead. */
  #remark(): string {
    const { say } = this.#needs.words;
    const mistake = this.#lastSeenMistake;
    if (!this.#findings) return say('thinking-hint');
    if (!mistake) return describeReview(this.#findings, say);
    return this.mistake ? describeMistake(mistake, say) : say('better-was', { action: mistake.better.join(' ') });
  }
}
