import { type TemplateResult, html } from 'lit';
import type { Translator } from '../element/messages/translator.js';
import { type Button, textButtons } from '../element/views/buttons.js';
import type { Task } from '../element/task.js';

interface Page {
  title: string;
  results: Task[];
}

interface Lesson {
  pages: Page[];
  /** The page that is open, or one more than the last for the summary. */
  chapter: number;
  done: number;
  total: number;
  turnTo: (chapter: number) => void;
}

function isSolved(page?: Page): boolean {
  return !!page?.results.length && page.results.every(({ status }) => status === 'solved');
}

/** Where the reader stands, as one line that opens into the list of chapters and its `tools`. */
export function contentsView(lesson: Lesson, words: Translator, tools: Button[]): TemplateResult {
  const { pages, chapter, done, total, turnTo } = lesson;
  const tick = (index: number): unknown =>
    isSolved(pages[index]) ? html`<b role="img" aria-label=${words.say('task-solved')}>✓</b>` : '';
  const place = pages[chapter]
    ? words.say('chapter', { number: chapter + 1, total: pages.length })
    : words.say('summary');
  const entries = [...pages.map(({ title }) => title), words.say('summary')].map(
    (title, index) =>
      html`<li><button aria-current=${index === chapter} @click=${() => turnTo(index)}>${title} ${tick(index)}</button></li>`,
  );
  return html`<nav aria-label=${place} dir=${words.direction}><details>
    <summary>${place} ${tick(chapter)} <span>${total ? words.say('score', { done, total }) : ''}</span></summary>
    <ol>${entries}</ol><div class="row">${textButtons(tools, words.say)}</div></details>
    <progress aria-hidden="true" value=${total ? done : chapter} max=${total || pages.length}></progress></nav>`;
}

export function pagerView({ pages, chapter, turnTo }: Lesson, words: Translator): TemplateResult {
  const back: Button = { name: 'back', press: () => turnTo(chapter - 1) };
  const next: Button = {
    name: chapter + 1 < pages.length ? 'next' : 'summary',
    press: () => turnTo(chapter + 1),
    isPrimary: isSolved(pages[chapter]),
  };
  return html`<div class="row" dir=${words.direction}>${textButtons(chapter ? [back] : [], words.say)}
    <div>${textButtons(pages[chapter] ? [next] : [], words.say)}</div></div>`;
}
