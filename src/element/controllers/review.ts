import { html } from 'lit';
import { otherPlayer } from '../../game/state.js';
import type { Mark } from '../../notation/marks.js';
import type { ExplainedMistake, Findings } from '../../worker/coaching.js';
import type { Say } from '../messages/translator.js';
import type { Change, Store } from '../store.js';
import { actionMarks } from '../views/action-marks.js';
import { type Button, textButtons } from '../views/buttons.js';
import { graphView } from '../views/review.js';

interface ReviewNeeds {
  store: Store;
  say: Say;
  redraw: () => void;
  /** Runs a job that changes where the game stands. */
  navigate: (job: () => unknown) => void;
}

/** The computer's look back over a finished game, and the user's walk through its mistakes. */
export class Review {
  isOpen = false;
  readonly #needs: ReviewNeeds;
  #findings?: Findings;
  #progress = 0;
  /** The last place on the main line that was shown. It stays while the user tries something from there. */
  #ply = 0;

  constructor(needs: ReviewNeeds) {
    this.#needs = needs;
    this.#ply = needs.store.game?.state.ply ?? 0;
  }

  get isRunning(): boolean {
    return this.isOpen && !this.#findings;
  }

  /** The mistake that the game stands just before. */
  get mistake(): ExplainedMistake | undefined {
    return this.#needs.store.game?.place === 'earlier' ? this.#lastSeenMistake : undefined;
  }

  get #lastSeenMistake(): ExplainedMistake | undefined {
    return this.isOpen ? this.#findings?.mistakes.find(({ ply }) => ply === this.#ply) : undefined;
  }

  get marks(): Mark[] {
    const { mistake } = this;
    return mistake ? actionMarks([mistake.action, mistake.better[0]], '?!') : [];
  }

  get status(): string | undefined {
    const { mistake } = this;
    const { say } = this.#needs;
    return mistake && `${say(mistake.player)}: ${mistake.action}? ${say('better-was', { action: mistake.better[0] })}`;
  }

  /** It opens the review, cancels it and closes it. */
  get button(): Button {
    const press = (): void => {
      this.isOpen = !this.isOpen;
      this.#needs.store.interrupt();
      this.#needs.redraw();
    };
    return this.isRunning ? { name: 'cancel', press } : { name: 'review', press, isOn: this.isOpen };
  }

  get panel(): unknown {
    const { say } = this.#needs;
    const findings = this.#findings;
    const mistake = this.#lastSeenMistake;
    const better: Button = {
      name: 'better-line',
      press: () => this.#show(this.#ply, mistake?.better),
      isDisabled: !mistake,
    };
    return html`<div part="review">${
      findings
        ? graphView(findings, this.#ply, this.#show, say)
        : html`<progress class="graph" aria-label=${say('review')} value=${this.#progress}></progress>`
    }<div class="row"><p aria-live="polite" .textContent=${this.#remark()}></p>${textButtons([better], say)}</div></div>`;
  }

  follow({ cause, before, snapshot }: Change): void {
    const game = snapshot?.game;
    if (game && game.place !== 'aside') this.#ply = game.state.ply;
    const isTakenBack = cause === 'undo' && before?.place === 'end';
    if (isTakenBack || ['open', 'play', 'end'].includes(cause)) {
      this.isOpen = false;
      this.#findings = undefined;
    }
  }

  async run(signal: AbortSignal): Promise<void> {
    const { store, redraw } = this.#needs;
    const showProgress = (share: number): void => {
      this.#progress = share;
      redraw();
    };
    showProgress(0);
    this.#findings = await store.ask(signal, showProgress).review();
    redraw();
  }

  /** The walk goes round, so that it can start from the end of the game. */
  walkButton(isForward: boolean): Button {
    const plies = this.#findings?.mistakes.map(({ ply }) => ply) ?? [];
    const target = isForward
      ? (plies.find((ply) => ply > this.#ply) ?? plies[0])
      : (plies.findLast((ply) => ply < this.#ply) ?? plies[plies.length - 1]);
    return {
      name: isForward ? 'next-mistake' : 'previous-mistake',
      press: () => this.#show(target),
      isDisabled: !plies.length,
    };
  }

  readonly #show = (ply: number, actions?: string[]): void => {
    const { store, navigate } = this.#needs;
    navigate(() => store.apply(store.commands.showPly(ply, actions)));
  };

  /** Why the action was a mistake. Along a try, the better line instead. */
  #remark(): string {
    const { say } = this.#needs;
    const mistake = this.#lastSeenMistake;
    if (!this.#findings) return say('thinking-hint');
    if (!mistake) return say('reviewed', { count: this.#findings.mistakes.length });
    const { kind, player, better, reply, count } = mistake;
    const values = { opponent: otherPlayer(player), action: better[0], reply, stones: say('stones', { count }) };
    return this.mistake ? say(`reason-${kind}`, values) : say('better-was', { action: better.join(' ') });
  }
}
