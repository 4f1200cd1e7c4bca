import { type TemplateResult, html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { proseHtml } from '../formats/prose.js';
import { cleanText } from '../unit/unit.js';
import type { ChapterDesk } from './desk.js';
import { button, holding, valueOf } from './fields.js';

/** Text with none of these looks as it is typed, and needs no preview. */
const MARKDOWN = /[*_\\]|https?:|^\s*([-+]|\d+[.)])\s/m;
const ADDRESS_START = 'https://';

/** A chapter's text, with buttons that write its Markdown. */
export function textField({ chapter: { text }, say, change }: ChapterDesk): TemplateResult {
  const rewrite = (edit: (area: HTMLTextAreaElement) => void) => () => {
    const area = document.getElementById('text') as HTMLTextAreaElement;
    edit(area);
    area.focus();
    change({ text: cleanText(area.value) });
  };
  return html`<div class="text-field">
    <div class="bar">
      <label for="text">${say('text')}</label>
      ${button(
        say('bold'),
        rewrite((area) => surround(area, '**', '**')),
        { icon: 'bold' },
      )}
      ${button(
        say('italic'),
        rewrite((area) => surround(area, '*', '*')),
        { icon: 'italic' },
      )}
      ${button(say('list'), rewrite(makeList), { icon: 'list' })}
      ${button(
        say('web-link'),
        rewrite((area) => makeLink(area, say('web-link'))),
        { icon: 'link' },
      )}
    </div>
    <textarea id="text" rows="3" dir=${text ? 'auto' : nothing} autocomplete="off" placeholder=${say('text-help')} ${holding(text, cleanText)}
      @input=${(event: Event) => change({ text: cleanText(valueOf(event)) }, { typedInto: 'text' })}></textarea>
    ${guard([text], () => (MARKDOWN.test(text) ? html`<div class="prose" dir="auto">${unsafeHTML(proseHtml(text))}</div>` : ''))}
  </div>`;
}

/** A double click selects a word with the space after it, and Markdown takes no space inside its signs. */
function surround(area: HTMLTextAreaElement, before: string, after: string): void {
  const selected = area.value.slice(area.selectionStart, area.selectionEnd);
  const words = selected.trim();
  const start = area.selectionStart + selected.indexOf(words);
  area.setRangeText(before + words + after, start, start + words.length);
  area.setSelectionRange(start + before.length, start + before.length + words.length);
}

function makeList(area: HTMLTextAreaElement): void {
  const start = area.value.slice(0, area.selectionStart).lastIndexOf('\n') + 1;
  const lines = area.value.slice(start, area.selectionEnd);
  area.setRangeText(lines.replace(/^(?!- |$)/gm, '- ') || '- ', start, area.selectionEnd, 'end');
}

/** Leaves the address selected, to be pasted over. */
function makeLink(area: HTMLTextAreaElement, fallbackWords: string): void {
  if (area.selectionStart === area.selectionEnd)
    area.setRangeText(fallbackWords, area.selectionStart, area.selectionEnd, 'select');
  surround(area, '[', `](${ADDRESS_START})`);
  const address = area.selectionEnd + ']('.length;
  area.setSelectionRange(address, address + ADDRESS_START.length);
}
