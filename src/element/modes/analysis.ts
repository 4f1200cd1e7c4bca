import { html, nothing, svg } from 'lit';
import type { Choice } from '../../ai/choice.js';
import { DECIDED } from '../../ai/scores.js';
import type { Player } from '../../game/state.js';
import type { Mark } from '../../notation/marks.js';
import { spotsOf } from '../../picture/geometry.js';
import type { GameSnapshot } from '../../worker/snapshot.js';
import type { Change } from '../store.js';
import { actionMarks } from '../views/action-marks.js';
import type { Panels } from './mode.js';
import { ReplayMode } from './replay.js';

/** One label for each line that is shown. */
const RANKS = '123';
/** In hundredths of a stone: a smaller lead is called even, and a square that is worse by more has no shade. */
const EVEN = 30;
const SHADED = 50;
const MOST_SHADES = 8;
const LARGEST_SHADE = 3.4;

/** A replay in which both sides are the reader's, with the computer's opinion of each position. */
export class AnalysisMode extends ReplayMode {
  #ranking: Choice[] = [];
  #hasThought = false;

  override get users(): Player[] {
    return this.rival ? super.users : ['black', 'white'];
  }

  override get invitesAction(): boolean {
    return true;
  }

  get #best(): Choice[] {
    return this.#ranking.slice(0, RANKS.length);
  }

  override follow(change: Change): void {
    super.follow(change);
    this.#ranking = [];
    this.#hasThought = false;
  }

  override marks(ofAttribute: Mark[]): Mark[] {
    const actions = this.#best.map(({ action }) => action);
    return [...super.marks(ofAttribute), ...actionMarks(actions, RANKS)];
  }

  override async proceed(game: GameSnapshot, signal: AbortSignal): Promise<unknown> {
    return Promise.all([
      super.proceed(game, signal),
      this.#hasThought || game.state.outcome || this.#think(game, signal),
    ]);
  }

  override panels(game?: GameSnapshot): Panels {
    const { options } = this;
    const replay = super.panels(game);
    return {
      prompt: [this.passButton(), !!game?.end.ply && this.returnButton(game)],
      buttons: [
        ...(replay.buttons ?? []),
        options.isChosen('mode') && { name: 'close', press: () => options.restore('mode') },
      ],
      menu: [this.removeTryButton(game)],
      panel: this.#lines(game),
      overlay: game?.state.phase === 'place' ? this.#shading(game) : undefined,
      showsRecord: true,
    };
  }

  async #think({ state }: GameSnapshot, signal: AbortSignal): Promise<void> {
    const { store, pace } = this;
    const show = (ranking: Choice[]): void => {
      this.#ranking = ranking;
      this.host.requestUpdate();
    };
    await pace.waitForSight(signal);
    const thinking = store.ask(signal, show).analyse(state.phase === 'place' ? MOST_SHADES : RANKS.length);
    const ranking = await Promise.race([thinking, pace.waitForSight(signal, false)]);
    if (!ranking) return store.interrupt();
    this.#hasThought = true;
    show(ranking);
  }

  #lines(game?: GameSnapshot): unknown {
    const { say } = this;
    const sign = game?.state.player === 'white' ? -1 : 1;
    const verdict = (forBlack: number): string => {
      const lead = Math.abs(forBlack);
      const values = { player: forBlack > 0 ? 'black' : 'white', count: (lead / 100).toFixed(1) };
      return say(lead > DECIDED ? 'wins' : lead < EVEN ? 'start-even' : 'is-ahead', values);
    };
    // The rows are there even when empty, so that one that has the focus keeps it.
    const row = (rank: string, index: number): unknown => {
      const { action, score, line } = this.#best[index] ?? {};
      const choice = game?.choices.find((legal) => legal.action === action);
      const press = (): unknown => choice && this.navigate(() => this.store.game === game && this.act(choice));
      return html`<button type="button" dir="ltr" aria-label=${choice ? nothing : rank} aria-disabled=${!choice || nothing} @click=${press}
        .textContent=${choice ? `${rank}.  ${scoreText(sign * score)}  ${line.join(' ')}` : ''}></button>`;
    };
    const [best] = this.#ranking;
    return html`<div part="analysis"><p aria-live="polite" aria-busy=${!this.#hasThought}
      .textContent=${best ? verdict(sign * best.score) : ''}></p>${[...RANKS].map(row)}</div>`;
  }

  /** The better a square, the larger its shade. */
  #shading({ state }: GameSnapshot): unknown {
    const [best] = this.#ranking;
    return spotsOf(state.size, this.options.settings.orientation).map(({ square, x, y }) => {
      const choice = this.#ranking.find(({ action }) => action === square);
      const shortfall = choice ? (best.score - choice.score) / SHADED : 1;
      return shortfall < 1
        ? svg`<circle cx=${x} cy=${y} r=${LARGEST_SHADE * (1 - shortfall / 2)} fill="#2e9e5b" opacity=".6"></circle>`
        : '';
    });
  }
}

/** In stones, for Black. */
function scoreText(score: number): string {
  return (score < 0 ? '−' : '+') + (Math.abs(score) > DECIDED ? '∞' : (Math.abs(score) / 100).toFixed(1));
}
