import { type TemplateResult, html, nothing } from 'lit';
import type { Say } from '../messages/translator.js';
import type { Panel, PanelButton, PanelField, PanelSheet, View } from '../view/view.js';
import { buttonView } from '../views/buttons.js';
import { graphView } from './graph.js';
import { ICONS } from './icons.js';
import { moveList } from './move-list.js';

/** What the user may ask of the board, by the names in the view. */
export interface Intents {
  run(command: string): void;
  show(move: string): void;
  choose(field: string, value: string): void;
}

interface PanelIntents extends Intents {
  type(text: string): void;
  closeSheet(): void;
}

/** How the page wants the panel, and what belongs to the keyboard rather than the game. */
interface Layout {
  /** Whether only what is needed to go on is shown. */
  isBare: boolean;
  hasMoveTable: boolean;
  /** The language of the author's text. */
  language: string;
  said?: Node;
  keys: string;
  /** The open sheet's own controls. */
  form: unknown;
}

/** All that stands under the board, or beside it. Each part keeps its height, so that nothing moves under a finger. */
export function panelView(view: View, intents: PanelIntents, layout: Layout, say: Say): TemplateResult {
  const { notice, status } = view;
  const panel = view.panel as Panel;
  const { tone, prompt, bar, warning, sheet, graph, lines } = panel;
  const { isBare, hasMoveTable, language, said } = layout;
  const statusLine = panel.isNoticeAlone ? notice : `${notice} ${status}`.trim();
  const onType = ({ key, target }: KeyboardEvent): void => {
    const field = target as HTMLInputElement;
    if (key !== 'Enter') return;
    intents.type(field.value);
    field.value = '';
  };
  const icon = ({ name }: PanelButton): TemplateResult =>
    html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name] ?? ''} /></svg>`;
  const controls = bar.map((button) => buttonView(button, () => intents.run(button.name), icon(button)));
  const review =
    graph &&
    html`<div part="review" class="row">${graphView(graph, chooser(intents), say)}${buttons(lines, intents)}</div>`;

  return html`<div class="side ${lines.length && !graph ? 'has-lines' : ''}">
      <small class="keys" aria-hidden="true" .textContent=${isBare ? '' : layout.keys}></small>
      <input
        class="keys"
        aria-label=${say('type-here')}
        placeholder=${say('type-here')}
        dir="auto"
        autocomplete="off"
        autocapitalize="off"
        @keydown=${onType}
      />
      <div class="unseen" aria-live="polite">${said}</div>
      <div class="now ${tone}">
        <p part="status" class=${isBare ? 'unseen' : ''} .textContent=${statusLine}></p>
        ${buttons(prompt, intents)}
      </div>
      ${isBare ? nothing : notesView(view, intents, language, say)}
      <div class="anchor">${sheet ? sheetView(sheet, intents, layout.form) : nothing}</div>
      <slot name="controls">${isBare ? nothing : html`<div part="controls">${controls}</div>`}</slot>
      ${review ?? nothing}
      <slot name="moves">${hasMoveTable ? moveList(view, language, intents.show, say) : nothing}</slot>
      ${
        warning && !isBare
          ? html`<div class="warning row">
              <span role="status" .textContent=${warning.text}></span>${buttons(warning.buttons, intents)}
            </div>`
          : nothing
      }
    </div>
    ${sheet ? html`<div class="backdrop" @click=${intents.closeSheet}></div>` : nothing}`;
}

/** The editor's fields, the lines of an analysis, or else the task, the comment and the last turn. */
function notesView({ comment, lastTurn, panel }: View, intents: Intents, language: string, say: Say): TemplateResult {
  const { task, fields, position, lines, graph, primer } = panel as Panel;
  if (fields.length)
    return html`<div class="notes">
      <div class="row">${fieldsView(fields, intents)}</div>
      <code part="position" translate="no" .textContent=${position}></code>
    </div>`;
  const taskView = html`<p class="task" .textContent=${task}></p>`;
  if (lines.length && !graph)
    return html`<div part="analysis" class="notes">
      ${taskView}
      <div dir="ltr">${buttons(lines, intents)}</div>
    </div>`;
  return html`<div class="notes" tabindex="0" role="group" aria-label=${say('comment')}>
    ${taskView}
    <p part="comment" dir="auto" lang=${language} .textContent=${comment}></p>
    <p part="last-turn" .textContent=${lastTurn}></p>
    ${primer.map((rule) => html`<p class="primer" .textContent=${rule}></p>`)}
  </div>`;
}

function sheetView(
  { name, label, text, list, fields, buttons: all }: PanelSheet,
  intents: Intents,
  form: unknown,
): unknown {
  const items = list.map((item) => html`<li .textContent=${item}></li>`);
  return html`<div class="sheet ${name}" role="dialog" aria-label=${label} aria-describedby="question">
    <p id="question" role="status" dir="auto" .textContent=${text}></p>
    ${
      list.length
        ? html`<ul part=${name}>
            ${items}
          </ul>`
        : nothing
    }
    ${fields.length ? html`<div part=${name}>${fieldsView(fields, intents)}</div>` : nothing} ${form}
    <div class="row">${buttons(all, intents)}</div>
  </div>`;
}

function buttons(all: PanelButton[], { run }: Intents): TemplateResult[] {
  return all.map((button) => buttonView(button, () => run(button.name)));
}

/** They are not in a `<form>`, since a sandboxed frame may forbid those. */
function fieldsView(fields: PanelField[], intents: Intents): unknown[] {
  return fields.map(({ name, label, options, value: chosen }) => {
    const choices = options.map(
      ({ value, text }) => html`<option value=${value} .selected=${value === chosen} .textContent=${text}></option>`,
    );
    return html`<label
      >${label}<select name=${name} @change=${chooser(intents)}>
        ${choices}
      </select></label
    >`;
  });
}

function chooser({ choose }: Intents): (event: Event) => void {
  return ({ target }) => choose((target as HTMLSelectElement).name, (target as HTMLSelectElement).value);
}
