import { type TemplateResult, html } from 'lit';
import type { ShelvedDraft } from '../drafts/shelf.js';
import { type Say, timeIn } from '../messages/words.js';
import { type Language, type Unit, copyOf, nameOf } from '../unit/unit.js';
import { thumbnail } from './chapter-list.js';
import { button, field } from './fields.js';

interface UnitsView {
  drafts: ShelvedDraft[];
  openId: string;
  language: Language;
  say: Say;
  create(): void;
  resume(draft: ShelvedDraft): void;
  duplicate(unit: Unit): void;
  remove(draft: ShelvedDraft): void;
  /** Opens a file or a text as a new draft, or else adds its chapters to the open one. */
  open(source: Blob | string, options: { append: boolean }): void;
}

/** The list of drafts, and the opening of files and pasted text. */
export function unitsView(view: UnitsView): TemplateResult {
  const { drafts, say } = view;
  const input = (id: string): HTMLInputElement => document.getElementById(id) as HTMLInputElement;
  const open = (source: Blob | string): void => view.open(source, { append: input('append').checked });
  const openChosen = (): void => {
    const [file] = input('file').files ?? [];
    if (file) open(file);
    // Otherwise the same file, once mended, could not be chosen again.
    input('file').value = '';
  };
  const list = html`<ul id="drafts">
    ${drafts.map((draft) => draftEntry(draft, view))}
  </ul>`;
  const area = html`<textarea
    id="pasted"
    class="source"
    dir="ltr"
    rows="5"
    spellcheck="false"
    autocomplete="off"
  ></textarea>`;
  return html`<div class="ways">
    <section class="sheet">
      <div class="bar">
        <h2>${say('drafts')}</h2>
        ${button(say('new-unit'), view.create, { primary: true })}
      </div>
      ${drafts.length ? list : html`<p class="hint">${say('no-drafts')}</p>`}
    </section>
    <section class="sheet">
      <div class="bar">
        <h2>${say('open')}</h2>
        ${button(say('choose-file'), () => input('file').click())}
      </div>
      <input type="file" id="file" hidden @change=${openChosen} />
      <p class="hint">${say('about-open')}</p>
      ${field(say('pasted'), area)}
      <p>${button(say('open-pasted'), () => open(input('pasted').value))}</p>
      <label class="tick"><input type="checkbox" id="append" autocomplete="off" /> ${say('append')}</label>
    </section>
  </div>`;
}

function draftEntry(draft: ShelvedDraft, view: UnitsView): TemplateResult {
  const { id, savedAt, unit } = draft;
  const { say, language } = view;
  const name = unit ? nameOf(unit) || say('untitled') : say('draft-damaged');
  const remove = button(say('delete'), () => confirm(say('confirm-delete', { name })) && view.remove(draft), {
    icon: 'bin',
  });
  if (!unit) return html`<li><span class="entry">${name}</span>${remove}</li>`;
  const date = timeIn(language, savedAt);
  const cover = unit.chapters.find(({ kind }) => kind !== 'text') ?? unit.chapters[0];
  const mark = id === view.openId ? html`<em>${say('draft-open-now')}</em>` : '';
  const duplicate = (): void => view.duplicate(copyOf({ ...unit, title: unit.title && say('copy-of', { name }) }));
  return html`<li>
    <button type="button" class="entry" @click=${() => view.resume(draft)}>
      ${thumbnail(cover, unit)}
      <span>
        <b><bdi>${name}</bdi></b>
        <small>${say('draft-facts', { count: unit.chapters.length, date })} ${mark}</small>
      </span>
    </button>
    ${button(say('duplicate'), duplicate, { icon: 'copy' })} ${remove}
  </li>`;
}
