import { type ReactiveControllerHost, type TemplateResult, html } from 'lit';
import type { Translator } from '../element/messages/translator.js';
import { textButtons, visible } from '../element/views/buttons.js';
import type { Task } from '../element/task.js';

/** The page after the last chapter: how each task went, for the reader to hand in. */
export class Summary {
  readonly #host: ReactiveControllerHost;
  readonly #words: Translator;
  /** Never stored: pupils share computers. */
  #name = '';
  #copying?: 'copied' | 'copy-refused';

  constructor(host: ReactiveControllerHost, words: Translator) {
    this.#host = host;
    this.#words = words;
  }

  view(
    score: { done: number; total: number },
    results: (Task & { title: string })[],
    erase?: () => void,
  ): TemplateResult {
    const words = this.#words;
    const heads = (['task', 'task-result', 'mistakes', 'hints'] as const).map((key) => words.say(key));
    const rows = results.map(({ title, status, mistakes, hints }) => [
      title,
      words.say(`task-${status}`),
      mistakes,
      hints,
    ]);
    const total = words.say('score', { done: score.done, total: score.total });
    // Tabs paste into a spreadsheet as columns.
    const asText = (): string =>
      [document.title, this.#name, total, ...[heads, ...rows].map((cells) => cells.join('\t'))]
        .filter(Boolean)
        .join('\n');
    const buttons = visible(
      [
        { name: 'copy-summary', press: () => this.#copy(asText()) },
        { name: 'print', press: () => print() },
        erase && { name: 'restart', press: () => confirm(words.say('erase-progress')) && erase() },
      ],
      [],
    );
    return html`<div dir=${words.direction}><h2>${words.say('summary')}</h2>
    <label>${words.say('name')}<input .value=${this.#name} @input=${this.#rename}></label>
    <table><caption>${total}</caption><tr>${heads.map((head) => html`<th>${head}</th>`)}</tr>
    ${rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</table>
    <div class="row">${textButtons(buttons, words.say)}<span role="status">${this.#copying && words.say(this.#copying)}</span></div></div>`;
  }

  readonly #rename = ({ target }: Event): void => {
    this.#name = (target as HTMLInputElement).value;
  };

  async #copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.#copying = 'copied';
    } catch {
      this.#copying = 'copy-refused';
    }
    this.#host.requestUpdate();
  }
}
