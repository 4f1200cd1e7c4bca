import { type TemplateResult, html } from 'lit';
import type { MessageKey, Say } from '../element/messages/translator.js';
import type { Buttons } from '../element/views/buttons.js';
import { tidyName } from './pupil-name.js';
import type { Results } from './results.js';
import { rowView } from './contents.js';

const MAX_NAME_LENGTH = 60;

interface Needs {
  results: Pick<Results, 'pupil' | 'hasBegun'>;
  /** Whether the browser keeps the progress, and so can keep several pupils'. */
  isKept: () => boolean;
  /** With `ownsWork`, the results that are shown go with the name. */
  changePupil: (name: string, ownsWork: boolean) => void;
  startAfresh: () => void;
  /** Draws the lesson, and moves the focus to the sheet or, if that has closed, to the pupil's name. */
  redraw: () => void;
}

/** The sheet on which a pupil gives a name, leaves the computer to the next pupil, or starts afresh. */
export class PupilSheet {
  readonly #needs: Needs;
  /** Draws what is being asked. */
  view?: (say: Say) => TemplateResult;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  buttons(mayLeave: boolean): Buttons {
    const { results, isKept, changePupil, startAfresh } = this.#needs;
    const leave = (): void => {
      changePupil('', false);
      this.askName();
    };
    const confirm = (): void =>
      this.#ask('ask-afresh', [
        { name: 'cancel', press: this.close },
        { name: 'afresh', press: () => this.#closeAfter(startAfresh), isDrastic: true },
      ]);
    return [
      mayLeave && isKept() && !!results.pupil && { name: 'next-pupil', press: leave },
      { name: 'afresh', press: confirm },
    ];
  }

  readonly close = (): void => this.#show();

  readonly toggle = (): void => (this.view ? this.close() : this.askName());

  /** Calls `then` once the results that are shown have a name. */
  askName(then?: () => void): void {
    const { results } = this.#needs;
    const submit = (event: Event): void => {
      event.preventDefault();
      const input = (event.target as HTMLFormElement).elements[0] as HTMLInputElement;
      const name = tidyName(input.value);
      if (name) this.#take(name, then);
      else input.focus();
    };
    this.#show(
      (say) =>
        html`<form class="sheet" @submit=${submit}>
          <div class="row">
            <label>
              ${say('name')}
              <input dir="auto" maxlength=${MAX_NAME_LENGTH} .value=${results.pupil} />
            </label>
            <button part="button" class="primary">${say('name-done')}</button>
          </div>
          ${rowView([{ name: 'cancel', press: this.close }, ...(then ? [] : this.buttons(true))], say)}
        </form>`,
    );
  }

  #take(name: string, then?: () => void): void {
    const { results, isKept, changePupil } = this.#needs;
    const change = (ownsWork: boolean): void => {
      this.#closeAfter(() => changePupil(name, ownsWork));
      if (ownsWork) then?.();
    };
    if (!isKept() || results.pupil || !results.hasBegun) return change(!isKept() || (!results.pupil && !!then));
    this.#ask('ask-owner', [
      { name: 'mine', press: () => change(true), isDrastic: true },
      { name: 'not-mine', press: () => change(false), isDrastic: true },
    ]);
  }

  #ask(question: MessageKey, answers: Buttons): void {
    this.#show(
      (say) =>
        html`<div class="sheet" role="group" tabindex="-1" aria-labelledby="question">
          <p id="question">${say(question)}</p>
          ${rowView(answers, say)}
        </div>`,
    );
  }

  #closeAfter(act: () => void): void {
    act();
    this.close();
  }

  #show(view?: PupilSheet['view']): void {
    this.view = view;
    this.#needs.redraw();
  }
}
