import { type TemplateResult, html, nothing } from 'lit';
import type { MessageKey, Say } from '../messages/translator.js';
import type { PanelButton } from '../view/view.js';

/** A button whose name is the key of its words. */
export interface Button extends Omit<PanelButton, 'label' | 'enabled'> {
  name: MessageKey;
  press: () => unknown;
  isDisabled?: boolean;
}

/** A list in which a condition may stand for a button that is not offered. */
export type Buttons = (Button | false | undefined)[];

export function textButtons(buttons: Button[], say: Say): TemplateResult[] {
  return buttons.map((one) => buttonView({ ...one, label: say(one.name), enabled: !one.isDisabled }, one.press));
}

/** A disabled button stays focusable, so that pressing "back" to the start does not lose the reader's place. */
export function buttonView(button: PanelButton, press: () => unknown, icon?: TemplateResult): TemplateResult {
  const { name, label, enabled, isOn, isOpen, isPrimary, isDrastic } = button;
  const onClick = ({ detail }: MouseEvent): unknown => enabled && !(isDrastic && detail > 1) && press();
  // The words are set as a property, which mends the text node if a page translator has replaced it.
  return html`<button
    part="button"
    type="button"
    name=${name}
    class=${isPrimary ? 'primary' : nothing}
    title=${icon ? label : nothing}
    aria-disabled=${!enabled || nothing}
    aria-pressed=${isOn ?? nothing}
    aria-expanded=${isOpen ?? nothing}
    @click=${onClick}
  >
    ${icon}<span .textContent=${label}></span>
  </button>`;
}
