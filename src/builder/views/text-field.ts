import { type TemplateResult, html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { proseHtml } from '../formats/prose.js';
import { cleanText } from '../unit/unit.js';
import type { ChapterDesk } from './desk.js';
import { type Icon, button, holding, valueOf } from './fields.js';

/** Text with none of these looks as it is typed, and needs no preview. */
const MARKDOWN = /[*_\\]|https?:|^\s*([-+]|\d+[.)])\s/m;
const ADDRESS_START = 'https://';

/** One of a chapter's texts, with buttons that write its Markdown. */
export function textField({ chapter, say, change }: ChapterDesk, name: 'text' | 'textAfter'): TemplateResult {
  const text = chapter[name];
  const tool = (words: string, icon: Icon, edit: (area: HTMLTextAreaElement) => void): TemplateResult => {
    const rewrite = (): void => {
      const area = document.getElementById(name) as HTMLTextAreaElement;
      edit(area);
      area.focus();
      change({ [name]: cleanText(area.value) });
    };
    return button(words, rewrite, { icon });
  };
  const onInput = (event: Event): void => change({ [name]: cleanText(valueOf(event)) }, { typedInto: name });
  const preview = (): unknown =>
    MARKDOWN.test(text) ? html`<div class="prose" dir="auto">${unsafeHTML(proseHtml(text))}</div>` : '';
  return html`<div class="text-field">
    <div class="bar">
      <label for=${name}>${say('text')}</label>
      ${tool(say('bold'), 'bold', (area) => surround(area, '**', '**'))}
      ${tool(say('italic'), 'italic', (area) => surround(area, '*', '*'))} ${tool(say('list'), 'list', makeList)}
      ${tool(say('web-link'), 'link', (area) => makeLink(area, say('web-link')))}
    </div>
    <textarea
      id=${name}
      rows="3"
      dir=${text ? 'auto' : nothing}
      autocomplete="off"
      placeholder=${say('text-help')}
      ${holding(text, cleanText)}
      @input=${onInput}
    ></textarea>
    ${guard([text], preview)}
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
