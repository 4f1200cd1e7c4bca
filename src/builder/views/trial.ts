import { type TemplateResult, html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { titleOf, writeSingleFile } from '../formats/page.js';
import { unitMarkup } from '../formats/write-markup.js';
import { explain } from '../messages/explain.js';
import type { Say } from '../messages/words.js';
import type { Unit } from '../unit/unit.js';
import { PageElement } from './desk.js';
import { button } from './fields.js';
import { lessonScript } from './scripts.js';

/** The unit's one file, as a pupil gets it. */
class Trial extends PageElement {
  static override properties = { unit: {}, say: {}, narrow: { state: true } };

  declare unit: Unit;
  declare say: Say;
  declare private narrow?: boolean;

  protected override render(): TemplateResult {
    const { unit, say, narrow = false } = this;
    return html`
      <div class="bar">
        <p class="hint">${say('try-help')}</p>
        ${button(say('phone-width'), () => (this.narrow = !narrow), { pressed: narrow })}
      </div>
      <div id="trial" class=${narrow ? 'narrow' : ''}>${guard([unit], () => this.#page())}</div>
    `;
  }

  #page(): unknown {
    const { unit, say } = this;
    try {
      const page = writeSingleFile(unit, unitMarkup(unit, { trial: true }), lessonScript);
      // A new page in the old frame would be a step in the browser's history.
      return keyed(unit, html`<iframe title=${titleOf(unit)} .srcdoc=${page}></iframe>`);
    } catch (error) {
      return html`<p class="problem">${explain(error, say)}</p>`;
    }
  }
}

customElements.define('siga-builder-trial', Trial);
