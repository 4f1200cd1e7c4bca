import { type TemplateResult, html } from 'lit';
import { download } from '../element/download.js';
import type { Say } from '../element/messages/translator.js';
import type { Buttons } from '../element/views/buttons.js';
import { type Scene, rowView, statusText } from './contents.js';

/** What the summary needs beyond the scene. */
export interface Ending {
  pupil: string;
  /** Left out where there is nobody to hand in to. */
  handIn?: () => void;
  /** The line, once Hand in has been pressed. */
  line?: string;
  copy: (text: string) => void;
  /** How copying went. */
  notice: string;
  pupilButtons: Buttons;
}

/** The page after the last chapter: what to do next, and how each task went. */
export function summaryView({ results, score, turnTo }: Scene, ending: Ending, say: Say): TemplateResult {
  const { pupil, handIn, line, copy, notice, pupilButtons } = ending;
  const heads = [say('task'), say('task-result'), say('mistakes'), say('hints')];
  const rows = results.map(({ title, status, mistakes, hints }, index) => [
    `${index + 1}. ${title}`,
    statusText(status, say) || '–',
    String(mistakes),
    String(hints),
  ]);
  const left = results.filter(({ status }) => status === 'open');
  const next: Buttons = [
    left[0] && { name: 'resume', press: () => turnTo(left[0].chapter), isPrimary: true },
    handIn && { name: 'hand-in', press: handIn, isPrimary: !left[0] },
  ];
  const table = [[document.title], ...(pupil ? [[pupil]] : []), [score], heads, ...rows];
  const tableButtons: Buttons = [
    { name: 'copy-summary', press: () => copy(table.map((cells) => cells.map(asCell).join('\t')).join('\n')) },
    { name: 'print', press: () => print() },
  ];
  return html`<h2>${score || say('summary')}</h2>
    <p class="next">${left[0] ? say('tasks-left', { count: left.length }) : ''}</p>
    ${rowView(next, say)} ${line && lineView(line, ending, say)}
    <b role="status">${notice}</b>
    <slot name="end"></slot>
    <table ?hidden=${!rows.length}>
      <tr>
        ${heads.map((head) => html`<th>${head}</th>`)}
      </tr>
      ${rows.map(
        (cells) =>
          html`<tr>
            ${cells.map((cell) => html`<td>${cell}</td>`)}
          </tr>`,
      )}
    </table>
    ${rows.length ? rowView([...tableButtons, ...pupilButtons], say) : ''}`;
}

function lineView(line: string, { pupil, copy }: Ending, say: Say): TemplateResult {
  const buttons: Buttons = [
    { name: 'copy-line', press: () => copy(line), isPrimary: true },
    { name: 'download', press: () => download(`${pupil || 'siga'}.txt`, line, 'text/plain') },
  ];
  return html`<div class="sheet">
    <p>${say('hand-in-how')}</p>
    ${rowView(buttons, say)}
    <code>${line}</code>
    <slot name="hand-in"></slot>
  </div>`;
}

/** Text that a spreadsheet takes as one cell, and never as a formula or the start of a quotation. */
function asCell(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/^[=+\-@"]/, "'$&");
}
