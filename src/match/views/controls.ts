import { type TemplateResult, html, nothing } from 'lit';
import { MAX_NAME_LENGTH, tidyName } from '../names.js';
import type { MessageKey, Words } from '../words.js';

/** A button's name is the key of its words. */
export function button(name: MessageKey, press: () => unknown, { say }: Words, isPrimary = false): TemplateResult {
  return html`<button part="button" type="button" name=${name} class=${isPrimary ? 'primary' : nothing} @click=${press}>
    ${say(name)}
  </button>`;
}

export function nameField(name: string, rename: (name: string) => void, { say }: Words): TemplateResult {
  const onChange = ({ target }: Event): void => rename(tidyName((target as HTMLInputElement).value));
  return html`<label
    >${say('your-name')}<input
      name="name"
      dir="auto"
      autocomplete="nickname"
      maxlength=${MAX_NAME_LENGTH}
      .value=${name}
      @change=${onChange}
  /></label>`;
}
