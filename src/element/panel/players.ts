import { type TemplateResult, html, nothing } from 'lit';
import type { Say } from '../messages/translator.js';
import type { Seat } from '../view/view.js';

/**
 * A player's row: the name, the stones on the board, and those still to place or taken. A bare board has just the slot.
 */
export function seatView(seat: Seat, place: 'above' | 'below', isBare: boolean, say: Say): TemplateResult {
  const { player, name, role, stones, tally, standing } = seat;
  const slot = html`<slot name=${player}></slot>`;
  if (isBare) return slot;
  return html`<div part="counts" class="seat ${place} ${standing}">
    <bdi .textContent=${name}></bdi>
    <i class=${player} aria-hidden="true" .textContent=${stones}></i>
    <span class="unseen" .textContent=${say('stones-on-board', { count: stones })}></span>
    <small .textContent=${role}></small>
    <small class="tally" .textContent=${tally}></small>
    ${slot}
  </div>`;
}

export function evaluationView(prospects: number | null, isShown: boolean, say: Say): TemplateResult {
  const share = Math.round(50 + 50 * (prospects ?? 0));
  const bar = html`<div
    part="evaluation"
    class="meter"
    role="meter"
    aria-label=${say('evaluation')}
    aria-valuenow=${share}
  >
    <svg width="100%" height="100%" aria-hidden="true"><rect width="${share}%" height="100%" /></svg>
  </div>`;
  return html`<slot name="evaluation">${isShown ? bar : nothing}</slot>`;
}
