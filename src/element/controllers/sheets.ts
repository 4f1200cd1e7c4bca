import { type ReactiveController, type ReactiveControllerHost, html } from 'lit';
import type { MessageKey, Say } from '../messages/translator.js';
import type { Store } from '../store.js';
import { type Button, textButtons } from '../views/buttons.js';

/** A card over the board: the menu, a form or a question. */
export interface Sheet {
  name: MessageKey;
  content: () => unknown;
  /** Whether it is about the present position, and so closes when that changes. */
  isFleeting?: boolean;
}

type Host = HTMLElement & ReactiveControllerHost;

/** Keeps the one sheet that is open, and takes the focus to it and back. */
export class Sheets implements ReactiveController {
  sheet?: Sheet;
  readonly #host: Host;
  readonly #say: Say;
  #drawn?: Sheet;
  #opener?: HTMLElement;

  constructor(host: Host, store: Store, say: Say) {
    this.#host = host;
    this.#say = say;
    host.addController(this);
    store.follow(({ cause }) => {
      if (this.sheet?.isFleeting || cause === 'open') this.close();
    });
  }

  /** The button that opened a sheet closes it too. */
  toggle(sheet: Sheet): void {
    this.show(this.sheet?.name === sheet.name ? undefined : sheet);
  }

  show(sheet?: Sheet): void {
    if (!this.sheet) this.#opener = this.#host.shadowRoot?.activeElement as HTMLElement | undefined;
    this.sheet = sheet;
    this.#host.requestUpdate();
  }

  readonly close = (): void => this.show();

  /** Cancel comes first, so that it takes the focus. */
  ask(question: () => string, answers: Button[], isFleeting?: boolean): void {
    const buttons = [
      { name: 'cancel' as const, press: this.close },
      ...answers.map((answer) => this.closing({ ...answer, isDrastic: true })),
    ];
    const content = (): unknown =>
      html`<p id="question" .textContent=${question()}></p><div class="row">${textButtons(buttons, this.#say)}</div>`;
    this.show({ name: answers[0].name, content, isFleeting });
  }

  /** The same button, but it first closes the sheet that it is on. */
  closing(button: Button): Button {
    const press = (): void => {
      this.close();
      button.press();
    };
    return { ...button, press };
  }

  hostUpdate(): void {
    // A page that has taken the focus meanwhile keeps it.
    if (!this.#host.matches(':focus-within')) this.#opener = undefined;
  }

  hostUpdated(): void {
    if (this.sheet === this.#drawn) return;
    this.#drawn = this.sheet;
    const first = this.#host.shadowRoot?.querySelector<HTMLElement>('.sheet :is(button, select, textarea)');
    (first ?? this.#opener)?.focus({ preventScroll: true });
  }
}
