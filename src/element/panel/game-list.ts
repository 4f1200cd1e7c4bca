import { type TemplateResult, html, nothing } from 'lit';
import type { ListedGame } from '../../notation/record/list-games.js';
import type { Say } from '../messages/translator.js';

interface ListActions {
  filter: (words: string) => unknown;
  choose: (number: number) => unknown;
}

/** The games that hold every word of the filter. */
export function gameList(
  { games, shown, filter }: { games: readonly Pick<ListedGame, 'tags'>[]; shown: number; filter: string },
  say: Say,
  actions: ListActions,
): TemplateResult {
  const words = filter.toLowerCase().split(' ');
  const rows = games.map(({ tags: { Title, Event, Black, White, Date, Result } }, index) => {
    const players = [Black, White].filter(Boolean).join(' – ');
    const result = Result && say(Result === 'draw' ? 'drawn' : 'wins', { player: Result });
    const text = `${index + 1}. ${[players, Title ?? Event, Date, result].filter(Boolean).join(' · ')}`;
    if (!words.every((word) => text.toLowerCase().includes(word))) return nothing;
    const onClick = (): unknown => actions.choose(index + 1);
    return html`<button
      type="button"
      dir="auto"
      aria-current=${index + 1 === shown}
      .textContent=${text}
      @click=${onClick}
    ></button>`;
  });
  const onInput = ({ target }: Event): unknown => actions.filter((target as HTMLInputElement).value);
  return html`<input
      type="search"
      aria-label=${say('filter')}
      placeholder=${say('filter')}
      .value=${filter}
      @input=${onInput}
    />
    <div class="choices" part="games">${rows}</div>`;
}
