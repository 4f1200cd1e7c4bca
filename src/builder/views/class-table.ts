import { type TemplateResult, html } from 'lit';
import type { Task } from '../../element/task.js';
import type { ReadHandIn } from '../class/find-hand-ins.js';
import { isTried } from '../class/results.js';
import type { ClassTable, Column, PupilRow, Row, Tally } from '../class/table.js';
import { type Say, timeIn } from '../messages/words.js';
import { chapterName } from '../unit/chapter-name.js';
import type { Language } from '../unit/unit.js';
import { button, singly } from './fields.js';

interface TableNeeds {
  say: Say;
  language: Language;
  remove(handIns: ReadHandIn[]): void;
}

/** Pupils by tasks. */
export function classTableView({ columns, rows }: ClassTable, needs: TableNeeds): TemplateResult {
  const { say } = needs;
  const heads = (['pupil', 'score', 'mistakes', 'hints'] as const).map((key) => say(key));
  const footCell = (column: Column): TemplateResult => html`<td>${score(column)} ${counts(column, say)}</td>`;
  return html`<div id="class-table" role="region" aria-label=${say('results')} tabindex="0">
    <table>
      <thead>
        <tr>
          ${[...heads, ...columns.map((column) => taskName(column, say)), say('handed-in')].map(
            (head) => html`<th scope="col">${head}</th>`,
          )}
          <td></td>
        </tr>
      </thead>
      <tbody>
        ${rows.map((row) => pupilRows(row, needs))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colspan="4">${say('solved-by')}</th>
          ${columns.map(footCell)}
          <td colspan="2"></td>
        </tr>
      </tfoot>
    </table>
  </div>`;
}

export function hardestView({ hardest }: ClassTable, say: Say): unknown {
  const entry = (column: Column): TemplateResult => {
    const { solved, total, mistakes, hints } = column;
    return html`<li><b>${taskName(column, say)}</b> ${say('task-facts', { solved, total, mistakes, hints })}</li>`;
  };
  return hardest.length
    ? html`<h3>${say('hardest')}</h3>
        <ul id="hardest">
          ${hardest.map(entry)}
        </ul>`
    : '';
}

function pupilRows(row: PupilRow, needs: TableNeeds): TemplateResult[] {
  const { say } = needs;
  const { length: count } = row.handIns;
  // Where namesakes may be mixed up, each hand-in is removed on its own.
  const counted = row.setAside.length ? [row.handIn] : row.handIns;
  return [
    rowView(row, { note: count > 1 ? say('latest-of', { count }) : '', kind: 'counted', handIns: counted }, needs),
    ...row.setAside.map((aside) =>
      rowView(aside, { note: say('set-aside'), kind: 'aside', handIns: [aside.handIn] }, needs),
    ),
  ];
}

function rowView(
  row: Row,
  { note, kind, handIns }: { note: string; kind: 'counted' | 'aside'; handIns: ReadHandIn[] },
  { say, language, remove }: TableNeeds,
): TemplateResult {
  const name = row.handIn.pupil || say('no-name');
  const press = singly(() => remove(handIns));
  return html`<tr class=${kind}>
    <th scope="row"><bdi>${name}</bdi>${note && html`<small>${note}</small>`}</th>
    <td><b>${score(row)}</b></td>
    <td>${row.mistakes}</td>
    <td>${row.hints}</td>
    ${row.results.map((task) => resultCell(task, say))}
    <td><small>${timeIn(language, row.handIn.time)}</small></td>
    <td>${button(say('remove', { name }), press, { icon: 'bin' })}</td>
  </tr>`;
}

function resultCell(task: Task | undefined, say: Say): TemplateResult {
  if (!task || !isTried(task)) return html`<td><small>${say(task ? 'task-untried' : 'task-not-set')}</small></td>`;
  return html`<td class=${task.status}>${say(`task-${task.status}`)} ${counts(task, say)}</td>`;
}

function counts(tally: Pick<Tally, 'mistakes' | 'hints'>, say: Say): unknown[] {
  return (['mistakes', 'hints'] as const).map((key) =>
    tally[key] ? html`<small>${say(key)}: ${tally[key]}</small> ` : '',
  );
}

function score({ solved, total }: Tally): TemplateResult {
  return html`<bdi dir="ltr">${solved}/${total}</bdi>`;
}

function taskName({ chapter, index }: Column, say: Say): TemplateResult {
  return html`${index + 1}. <bdi>${chapterName(chapter, index, say)}</bdi>`;
}
