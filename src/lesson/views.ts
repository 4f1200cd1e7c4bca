import { type TemplateResult, html } from 'lit';
import type { Say } from '../element/messages/translator.js';
import type { Task } from '../element/task.js';
import { type Button, textButtons } from '../element/views/buttons.js';

/** A lesson as plain data, and what can be done with it. */
export interface Scene {
  titles: string[];
  /** The chapter that is open, or one more than the last for the summary. */
  chapter: number;
  results: (Task & { title: string; chapter: number })[];
  score: string;
  /** The buttons under the list of chapters. */
  tools: Button[];
  turnTo: (chapter: number) => void;
}

function isSolved({ results }: Scene, index: number): boolean {
  const tasks = results.filter(({ chapter }) => chapter === index);
  return tasks.length > 0 && tasks.every(({ status }) => status === 'solved');
}

/** Where the reader stands, as one line that opens into the list of chapters. */
export function contentsView(scene: Scene, say: Say): TemplateResult {
  const { titles, chapter, score, tools, turnTo } = scene;
  const total = titles.length;
  const tick = (index: number): string => (isSolved(scene, index) ? ' ✓' : '');
  const place = chapter < total ? say('chapter', { number: chapter + 1, total }) : say('summary');
  const entries = [...titles, say('summary')].map(
    (title, index) =>
      html`<li><button aria-current=${index === chapter} @click=${() => turnTo(index)}>${title + tick(index)}</button></li>`,
  );
  return html`<details><summary>${place + tick(chapter)} <span>${score}</span></summary><ol>${entries}</ol><div
    class="row">${textButtons(tools, say)}</div></details>`;
}

export function pagerView(scene: Scene, say: Say): TemplateResult {
  const { titles, chapter, turnTo } = scene;
  const next = chapter + 1 < titles.length ? 'next' : 'summary';
  const buttons: Button[] = [
    { name: 'previous', press: () => turnTo(chapter - 1), isDisabled: !chapter },
    { name: next, press: () => turnTo(chapter + 1), isPrimary: isSolved(scene, chapter) },
  ];
  return html`<div class="row pager">${textButtons(chapter < titles.length ? buttons : [buttons[0]], say)}</div>`;
}

/** The page after the last chapter: how each task went, for the reader to hand in. */
export function summaryView({ results, score }: Scene, copy: (text: string) => void, say: Say): TemplateResult {
  const heads = [say('task'), say('task-result'), say('mistakes'), say('hints')];
  const rows = results.map(({ title, status, mistakes, hints }, index) => [
    `${index + 1}. ${title}`,
    status === 'open' ? '–' : say(status === 'shown' ? 'task-shown' : status),
    mistakes,
    hints,
  ]);
  // Tabs paste into a spreadsheet as columns.
  const text = [[document.title], [score], heads, ...rows].map((cells) => cells.join('\t')).join('\n');
  const buttons: Button[] = [
    { name: 'copy-summary', press: () => copy(text) },
    { name: 'print', press: () => print() },
  ];
  return html`<h2>${score}</h2><table><tr>${heads.map((head) => html`<th>${head}</th>`)}</tr>${rows.map(
    (cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
  )}</table><div class="row">${textButtons(buttons, say)}</div>`;
}
