import { type TemplateResult, html } from 'lit';
import type { ShelvedDraft } from '../drafts/shelf.js';
import type { Loss, Opening } from '../formats/opening.js';
import { type Say, timeIn } from '../messages/words.js';
import { chapterName } from '../unit/chapter-name.js';
import { type Language, copyOf, nameOf } from '../unit/unit.js';
import './corrections.js';
import { button } from './fields.js';

const MAX_LOSSES_NAMED = 200;

interface LookOver {
  opening: Opening;
  /** The draft that holds another version of the unit. */
  draft?: Required<ShelvedDraft>;
  say: Say;
  language: Language;
  accept(opening: Opening): void;
  /** Has the corrected text of records read again. */
  revise(text: string): void;
  cancel(): void;
}

/** What the author must know or decide before something that they opened becomes a draft. */
export function lookOverView({ opening, draft, say, language, accept, revise, cancel }: LookOver): TemplateResult {
  const { unit, source } = opening;
  const corrections = html`<siga-builder-corrections
    .unit=${unit}
    .source=${source}
    .say=${say}
    .revise=${revise}
  ></siga-builder-corrections>`;
  const keepBoth = (): void => accept({ unit: copyOf(unit), losses: [] });
  const question =
    draft && say('has-draft', { name: nameOf(draft.unit) || say('untitled'), date: timeIn(language, draft.savedAt) });
  return html`<section class="sheet" id="look-over">
    <h2 tabindex="-1">${say('opening', { name: nameOf(unit) || say('untitled'), count: unit.chapters.length })}</h2>
    ${lossesView(opening, say)}
    ${
      question
        ? html`<p>${question}</p>
            <p class="hint">${say('about-separate')}</p>`
        : ''
    }
    <div class="buttons">
      ${button(say(draft ? 'update-draft' : 'open-so'), () => accept(opening), { primary: true })}
      ${draft ? button(say('open-separate'), keepBoth) : ''} ${button(say('cancel'), cancel)}
    </div>
    ${source ? corrections : ''}
  </section>`;
}

function lossesView({ unit, losses }: Opening, say: Say): unknown {
  if (!losses.length) return '';
  const entry = ({ key, what = '', fault, chapter }: Loss): TemplateResult => {
    const name = chapter === undefined ? '' : chapterName(unit.chapters[chapter], chapter, say);
    const told = say(key, { what: fault ? say.fault(fault) : what });
    return html`<li>${name && html`<b><bdi>${name}</bdi>:</b>`} ${told}</li>`;
  };
  return html`<div class="problem" id="losses">
    <p>${say('losses', { count: losses.length })}</p>
    <ul>
      ${losses.slice(0, MAX_LOSSES_NAMED).map(entry)}
    </ul>
  </div>`;
}
