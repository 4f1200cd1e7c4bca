import { type TemplateResult, html } from 'lit';
import type { Say } from '../element/messages/translator.js';
import type { Task } from '../element/task.js';
import { type Button, type Buttons, textButtons } from '../element/views/buttons.js';
import type { Standing } from './visit.js';

/** A lesson as plain data, and the way to another chapter. */
export interface Scene {
  titles: string[];
  /** The chapter that is open, or one more than the last for the summary. */
  chapter: number;
  results: (Task & { title: string; chapter: number })[];
  score: string;
  turnTo: (chapter: number) => void;
}

/** A longer set of tasks has a grid of numbers in place of the list of titles. */
const MAX_LISTED = 20;
const SIGNS = { solved: ' ✓', shown: ' ✗', open: '' };

export function sceneOf({ chapters, tasks, progress }: Standing, turnTo: Scene['turnTo'], say: Say): Scene {
  const { chapter, done, total } = progress;
  return {
    titles: chapters.map(({ title }) => title),
    chapter,
    results: tasks.map((task, place) => ({ ...task, ...progress.tasks[place] })),
    score: total ? say('score', { done, total }) : '',
    turnTo,
  };
}

/** A chapter is open until all its tasks are finished, and solved if they all are. */
function statusOf({ results }: Scene, index: number): Task['status'] {
  const statuses = results.filter(({ chapter }) => chapter === index).map(({ status }) => status);
  return (['open', 'shown', 'solved'] as const).find((status) => statuses.includes(status)) ?? 'open';
}

export function statusText(status: Task['status'], say: Say): string {
  return status === 'open' ? '' : say(status === 'shown' ? 'task-shown' : status);
}

export function placeText(chapter: number, total: number, say: Say): string {
  return chapter < total ? say('chapter', { number: chapter + 1, total }) : say('summary');
}

export function rowView(buttons: Buttons, say: Say): TemplateResult {
  return html`<div class="row">${textButtons(buttons.filter(Boolean) as Button[], say)}</div>`;
}

/** Where the reader stands, as one line that opens into the list of chapters. */
export function contentsView(scene: Scene, say: Say): TemplateResult {
  const { titles, chapter, results, score, turnTo } = scene;
  const isGrid = new Set(results.map((task) => task.chapter)).size > MAX_LISTED;
  const entries = [...titles, say('summary')].map((title, index) => {
    const status = statusOf(scene, index);
    const isNumbered = index < titles.length;
    const label = isNumbered ? `${index + 1}. ${title}` : title;
    return html`<li>
      <button
        class=${status}
        aria-current=${index === chapter}
        aria-label=${`${label} ${statusText(status, say)}`.trim()}
        @click=${() => turnTo(index)}
      >
        ${(isGrid && isNumbered ? index + 1 : label) + SIGNS[status]}
      </button>
    </li>`;
  });
  return html`<details>
    <summary>${placeText(chapter, titles.length, say) + SIGNS[statusOf(scene, chapter)]} <span>${score}</span></summary>
    <ol class=${isGrid ? 'grid' : ''}>
      ${entries}
    </ol>
  </details>`;
}

export function pagerView(scene: Scene, say: Say): TemplateResult {
  const { titles, chapter, turnTo } = scene;
  const next: Button = {
    name: chapter + 1 < titles.length ? 'next' : 'summary',
    press: () => turnTo(chapter + 1),
    isPrimary: statusOf(scene, chapter) !== 'open',
  };
  const previous: Button = { name: 'previous', press: () => turnTo(chapter - 1), isDisabled: !chapter };
  return html`<div class="pager">${rowView([previous, chapter < titles.length && next], say)}</div>`;
}
