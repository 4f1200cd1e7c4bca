import { type TemplateResult, html } from 'lit';
import type { Say } from '../messages/words.js';
import { button } from './fields.js';

/** What the author was last told. */
export interface News {
  text: string;
  isRefusal?: boolean;
  undo?: () => void;
}

interface Notices {
  say: Say;
  news?: News;
  closeNews(): void;
  /** Given while the author has yet to read that the draft is not saved. */
  unsaved?: { save(): void; acknowledge(): void };
}

export function noticesView({ say, news, closeNews, unsaved }: Notices): TemplateResult {
  const notice = ({ text, isRefusal }: News, offer: unknown, close: () => void): TemplateResult =>
    html`<div class="notice ${isRefusal ? 'refusal' : ''}">
      <p>${text}</p>
      ${offer} ${button(say('close'), close, { icon: 'close' })}
    </div>`;
  const warning =
    unsaved &&
    notice(
      { text: say('unsaved'), isRefusal: true },
      button(say('save-working-copy'), unsaved.save),
      unsaved.acknowledge,
    );
  return html`<div class="notices">
    <div id="unsaved" role="alert">${warning}</div>
    <div id="news" role="status">${news && notice(news, news.undo && button(say('undo'), news.undo), closeNews)}</div>
  </div>`;
}
