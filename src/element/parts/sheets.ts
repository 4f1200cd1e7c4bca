import type { MessageKey } from '../messages/translator.js';
import type { Host } from '../host.js';
import type { Store } from '../store.js';
import type { Command, Commands, Field } from './commands.js';

/** What a sheet holds at the moment. Each of its commands but a switch closes it. */
export interface SheetContent {
  text?: string;
  list?: string[];
  fields?: Field[];
  commands: Commands;
}

/** A card over the board: the menu, a form or a question. */
export interface Sheet {
  name: MessageKey;
  content(): SheetContent;
  /** Controls of its own, for what is typed or chosen from a file. */
  form?(): unknown;
  /** Whether it is about the present position, and so closes when that changes. */
  isFleeting?: boolean;
}

/** Keeps the one sheet that is open, and takes the focus to it and back. */
export class Sheets {
  sheet?: Sheet;
  readonly cancel: Command = { name: 'cancel', run: () => this.close() };
  readonly #host: Host;
  #drawn?: Sheet;
  #opener?: HTMLElement;

  constructor(host: Host, store: Store) {
    this.#host = host;
    host.addController(this);
    store.follow(({ cause }) => {
      if (this.sheet && (this.sheet.isFleeting || cause === 'open')) this.close();
    });
  }

  /** The button that opened a sheet closes it too. */
  toggle(sheet: Sheet): void {
    this.show(this.sheet?.name === sheet.name ? undefined : sheet);
  }

  show(sheet?: Sheet): void {
    if (!this.#drawn) this.#opener = this.#host.shadowRoot?.activeElement as HTMLElement | undefined;
    this.sheet = sheet;
    this.#host.requestUpdate();
  }

  readonly close = (): void => this.show();

  /** Cancel comes first, so that it takes the focus. */
  ask(question: () => string, answers: Command[], isFleeting?: boolean): void {
    const commands = [this.cancel, ...answers.map((answer) => ({ ...answer, isDrastic: true }))];
    this.show({ name: answers[0].name as MessageKey, content: () => ({ text: question(), commands }), isFleeting });
  }

  hostUpdate(): void {
    // A page that has taken the focus meanwhile keeps it.
    if (this.#opener && !this.#host.matches(':focus-within')) this.#opener = undefined;
  }

  hostUpdated(): void {
    if (this.sheet === this.#drawn) return;
    this.#drawn = this.sheet;
    const first = this.#host.shadowRoot?.querySelector<HTMLElement>('.sheet :is(button, select, textarea, input)');
    (first ?? this.#opener)?.focus({ preventScroll: true });
  }
}
