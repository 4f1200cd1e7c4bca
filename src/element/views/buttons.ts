import { type TemplateResult, html, nothing } from 'lit';
import type { Control } from '../../notation/settings.js';
import type { MessageKey, Say } from '../messages/translator.js';
import { ICONS } from './icons.js';

/** A button as plain data. Its name is the key of its words, and of its icon. */
export interface Button {
  name: MessageKey;
  press: () => unknown;
  isDisabled?: boolean;
  /** For a switch. */
  isOn?: boolean;
  /** For a button that opens a sheet. */
  isOpen?: boolean;
  isPrimary?: boolean;
  /** It cannot be undone, and may appear under the finger: the second half of a double tap is not meant for it. */
  isDrastic?: boolean;
}

/** A list in which a condition may stand for a button that is not offered. */
export type Buttons = (Button | false | undefined)[];

/** What `hide` calls a button, where that is not its name. */
const CONTROLS: Partial<Record<MessageKey, Control>> = {
  redo: 'undo',
  'take-back': 'undo',
  rematch: 'new-game',
  'offer-draw': 'draw',
  copy: 'export',
  download: 'export',
};

export function visible(buttons: Buttons = [], hide: string[]): Button[] {
  return buttons.filter((button): button is Button => !!button && !hide.includes(CONTROLS[button.name] ?? button.name));
}

export function textButtons(buttons: Button[], say: Say): TemplateResult[] {
  return buttons.map((button) => buttonView(button, say));
}

export function iconButtons(buttons: Button[], say: Say): TemplateResult[] {
  return buttons.map((button) =>
    buttonView(
      button,
      say,
      html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[button.name] ?? ''}></path></svg>`,
    ),
  );
}

/** A disabled button stays focusable, so that pressing "back" to the start does not lose the reader's place. */
function buttonView(button: Button, say: Say, icon?: TemplateResult): TemplateResult {
  const { name, press, isDisabled, isOn, isOpen, isPrimary } = button;
  const onClick = ({ detail }: MouseEvent): unknown => isDisabled || (button.isDrastic && detail > 1) || press();
  // The words are set as a property, which mends the text node if a page translator has replaced it.
  return html`<button part="button" type="button" name=${name} class=${isPrimary ? 'primary' : nothing}
    title=${icon ? say(name) : nothing} aria-disabled=${isDisabled || nothing} aria-pressed=${isOn ?? nothing}
    aria-expanded=${isOpen ?? nothing} @click=${onClick}>${icon}<span .textContent=${say(name)}></span></button>`;
}

export interface Option<Value> {
  value: Value;
  text: string;
}

export function choiceField<Value>(
  label: string,
  options: Option<Value>[],
  chosen: Value | undefined,
  change: (value: Value) => unknown,
): TemplateResult {
  const onChange = ({ target }: Event): unknown => change(options[(target as HTMLSelectElement).selectedIndex].value);
  return html`<label>${label}<select @change=${onChange}>${options.map(
    ({ value, text }) => html`<option value=${value} .selected=${value === chosen}>${text}</option>`,
  )}</select></label>`;
}
