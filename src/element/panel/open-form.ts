import { type TemplateResult, html } from 'lit';
import type { Problem } from '../../game/import-text.js';
import type { Translator } from '../messages/translator.js';

interface OpenActions {
  type: (text: string) => unknown;
  pick: (file: File) => unknown;
}

export function openForm(
  text: string,
  problems: Problem[],
  words: Pick<Translator, 'say' | 'explain'>,
  actions: OpenActions,
): TemplateResult {
  const onInput = ({ target }: Event): unknown => actions.type((target as HTMLTextAreaElement).value);
  const onPick = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.length) actions.pick(input.files[0]);
    // The same file may be picked again once it is mended.
    input.value = '';
  };
  const problemView = (problem: Problem): TemplateResult => {
    const text = words.explain({ ...problem, code: 'bad-record' });
    const onClick = ({ target }: Event): void => select((target as Element).getRootNode() as ShadowRoot, problem);
    return html`<button type="button" dir="auto" .textContent=${text} @click=${onClick}></button>`;
  };
  return html`<div class="choices problems">${problems.map(problemView)}</div>
    <label>
      ${words.say('paste')}
      <textarea rows="5" dir="ltr" spellcheck="false" .value=${text} @input=${onInput}></textarea>
    </label>
    <input type="file" aria-label=${words.say('open')} @change=${onPick} />`;
}

/** Selects a problem's words in the text, and brings them into sight. */
function select(root: ShadowRoot, { start, end }: Problem): void {
  const box = root.querySelector('textarea') as HTMLTextAreaElement;
  // A browser scrolls to a caret when the box takes the focus, but not to a selection.
  box.blur();
  box.setSelectionRange(start, start);
  box.focus();
  box.setSelectionRange(start, end);
}
