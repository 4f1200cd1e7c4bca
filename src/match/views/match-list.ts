import { type TemplateResult, html, nothing } from 'lit';
import type { Stored } from '../storage.js';
import type { Summary } from '../summary.js';
import { type Words, isolated } from '../words.js';

export interface ListCommands {
  open(stored: Stored): void;
  forget(stored: Stored): void;
}

export function matchList(summaries: Summary[], commands: ListCommands, words: Words): TemplateResult {
  return html`<ul part="matches" aria-label=${words.say('matches')}>
    ${summaries.map((summary) => itemView(summary, commands, words))}
  </ul>`;
}

function itemView({ stored, names, standing }: Summary, commands: ListCommands, words: Words): TemplateResult {
  const { say, language } = words;
  const unnamed = standing === 'watched' ? (['black', 'white'] as const) : (['friend'] as const);
  const who = unnamed.map((key, index) => isolated(names[index] || say(key))).join(' – ');
  const date =
    stored.time && new Date(stored.time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
  const details = [date, 'game' in stored && say('by-link')].filter(Boolean).join(' · ');
  return html`<li>
    <button type="button" name="open" @click=${() => commands.open(stored)}>
      <span>${who}</span> <span class=${standing === 'your-turn' ? 'due' : nothing}>${say(standing)}</span>
      <small>${details}</small>
    </button>
    <button
      part="button"
      type="button"
      name="forget"
      aria-label="${say('forget')}: ${who}, ${details}"
      @click=${() => confirm(say('ask-forget')) && commands.forget(stored)}
    >
      ${say('forget')}
    </button>
  </li>`;
}
