import { html } from 'lit';
import type { Context } from '../context.js';
import { button } from '../views/buttons.js';

/** The computer's look back over a finished game, with its progress. */
export class Review {
  readonly #context: Context;
  /** From 0 to 1 while a review runs. */
  #progress?: number;

  constructor(context: Context) {
    this.#context = context;
  }

  prompt(offered: boolean): unknown {
    const { words, session, settings } = this.#context;
    // The button keeps its place in the list, and so the focus.
    if (this.#progress !== undefined) {
      return [
        html`<progress aria-label=${words.say('review')} value=${this.#progress}></progress>`,
        button(words.say('cancel'), () => session.rethink()),
      ];
    }
    return offered && settings.controls === 'full'
      ? ['', button(words.say('review'), () => session.report(this.#run()))]
      : '';
  }

  async #run(): Promise<void> {
    const { session, words, host } = this.#context;
    const { signal } = session;
    const show = (progress?: number): void => {
      this.#progress = progress;
      host.requestUpdate();
    };
    show(0);
    const points = await session.table.ask(['review'], signal, show).finally(show);
    await session.unlessAborted(signal, async () => {
      await session.apply([
        'addReview',
        points.map((point) => ({ ...point, comment: words.say('better-was', { action: point.better[0] }) })),
      ]);
      const turns = [...new Set(points.map(({ turn }) => turn))].sort((a, b) => a - b).join(', ');
      session.say(() => words.say('reviewed', { count: points.length }) + (turns && ` (${turns})`));
    });
  }
}
