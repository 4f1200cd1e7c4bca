import { type TemplateResult, html } from 'lit';
import type { GameSnapshot } from '../../worker/snapshot.js';
import type { Say } from '../messages/translator.js';
import { type BoardScene, boardView } from './board.js';
import { type Caption, captionView } from './caption.js';
import { type Seat, playerRow } from './players.js';
import { type Side, sideView } from './side.js';

/** Everything that a board shows, as plain data and callbacks. */
export interface Scene {
  /** The names of the theme, the mode and so on, for the styles. */
  classes: string;
  language: string;
  direction: 'ltr' | 'rtl';
  onKey: (event: KeyboardEvent) => void;
  /** What is wrong with the markup, or else the board. */
  content: string | Content;
}

export interface Content {
  board: BoardScene;
  game?: GameSnapshot;
  /** The player above the board, and the one below. */
  seats: Seat[];
  /** Black's prospects from -1 to 1, where they are shown. */
  prospects?: number;
  caption: Caption;
  side?: Side;
}

export function frameView({ classes, language, direction, onKey, content }: Scene, say: Say): TemplateResult {
  const inner =
    typeof content === 'string'
      ? html`<p part="error" role="alert"><b>Siga</b>: <bdi .textContent=${content}></bdi></p>`
      : contentView(content, say);
  return html`<div class="sizer"></div><div class="box"><div part="frame" class=${classes} lang=${language} dir=${direction}
    @keydown=${onKey}>${inner}</div></div>`;
}

function contentView({ board, game, seats, prospects, caption, side }: Content, say: Say): TemplateResult {
  const [above, below] = seats.map((seat) => playerRow(seat, game, say));
  return html`<figure>${above}${boardView(board, say)}${prospects === undefined ? '' : evaluationBar(prospects, say)}${below}${captionView(caption)}</figure>${side && sideView(side, say)}`;
}

function evaluationBar(prospects: number, say: Say): TemplateResult {
  const share = Math.round(50 + 50 * prospects);
  return html`<div part="evaluation" role="meter" aria-label=${say('evaluation')} aria-valuenow=${share}>
    <svg width="100%" height="100%" aria-hidden="true"><rect width="${share}%" height="100%"></rect></svg>
  </div>`;
}
