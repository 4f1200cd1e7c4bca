import { type TemplateResult, html, nothing } from 'lit';
import type { Sheet } from '../controllers/sheets.js';
import type { Say } from '../messages/translator.js';
import { type Button, iconButtons, textButtons } from './buttons.js';
import { type MoveList, moveList } from './move-list.js';

/** All that stands under the board, or beside it. Each part keeps its height, so that nothing moves under a finger. */
export interface Side {
  /** Whether the engine has answered. Live regions come with their first text, so that a page loads in silence. */
  isLive: boolean;
  /** Whether only what is needed to go on is shown. */
  isBare: boolean;
  status: string;
  tone?: 'result' | 'notice';
  /** The last action in words, for a screen reader. */
  spoken: string;
  prompt: Button[];
  /** Left out where there is no room for one. `instead` fills the room while there is no comment. */
  comment?: { text: string; instead: string; language: string };
  /** A mode's own panel, above the buttons. */
  panel?: unknown;
  buttons: Button[];
  moves?: MoveList;
  /** Trouble that lasts, and what can be done about it. */
  warning?: { text: string; buttons: Button[] };
  sheet?: Sheet;
  closeSheet: () => void;
}

export function sideView(side: Side, say: Say): TemplateResult {
  const { isLive, isBare, comment, buttons, moves, warning, sheet } = side;
  const status = html`<p class="unseen" aria-live="polite" .textContent=${side.spoken}></p><p part="status" role="status"
    class=${isBare ? 'unseen' : ''} .textContent=${side.status}></p>`;
  return html`<div class="side">
    <div class="now ${side.tone ?? ''}">${isLive ? status : ''}${textButtons(side.prompt, say)}</div>
    ${comment && (isLive ? commentView(comment, say) : html`<div part="comment"></div>`)}${side.panel}
    <div class="anchor">${sheet && sheetView(sheet, say)}</div>
    ${isBare ? '' : html`<div part="controls">${iconButtons(buttons, say)}</div>`}${moves && moveList(moves, say)}
    ${warning && html`<div class="warning row"><span role="status">${warning.text}</span>${textButtons(warning.buttons, say)}</div>`}
  </div>${sheet && html`<div class="backdrop" @click=${side.closeSheet}></div>`}`;
}

function commentView({ text, instead, language }: Required<Side>['comment'], say: Say): TemplateResult {
  return html`<div part="comment" dir="auto" tabindex="0" role="note" aria-live="polite" aria-label=${say('comment')}
    lang=${text ? language : nothing} data-instead=${instead} .textContent=${text}></div>`;
}

function sheetView({ name, content }: Sheet, say: Say): TemplateResult {
  return html`<div class="sheet" role="dialog" aria-label=${say(name)} aria-describedby="question">${content()}</div>`;
}
