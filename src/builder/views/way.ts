import { type TemplateResult, html } from 'lit';
import type { Say } from '../messages/words.js';
import type { Unit } from '../unit/unit.js';
import { saveWorkingCopy } from './downloads.js';
import { type Icon, button, icon } from './fields.js';

/** The card for one way to hand a unit out. */
export function way(sign: Icon, title: string, content: TemplateResult): TemplateResult {
  return html`<section class="sheet way">
    <h2>${icon(sign)} ${title}</h2>
    ${content}
  </section>`;
}

/** The one way out for a unit that is not finished. */
export function workingCopy(unit: Unit, say: Say): TemplateResult {
  const save = button(say('save-working-copy'), () => saveWorkingCopy(unit));
  return way(
    'copy',
    say('working-copy'),
    html`<p>${say('about-working-copy')}</p>
      ${save}`,
  );
}
