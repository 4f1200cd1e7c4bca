import { type TemplateResult, html } from 'lit';
import type { Say } from '../messages/translator.js';

interface OpenActions {
  type: (text: string) => unknown;
  pick: (file: File) => unknown;
}

export function openForm(text: string, say: Say, actions: OpenActions): TemplateResult {
  const onInput = ({ target }: Event): unknown => actions.type((target as HTMLTextAreaElement).value);
  const onPick = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.length) actions.pick(input.files[0]);
    // The same file may be picked again once it is mended.
    input.value = '';
  };
  return html`<label>
      ${say('paste')}<textarea rows="5" dir="ltr" spellcheck="false" .value=${text} @input=${onInput}></textarea>
    </label>
    <input type="file" aria-label=${say('open')} @change=${onPick} />`;
}
