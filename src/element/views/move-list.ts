import { type TemplateResult, html, nothing } from 'lit';
import type { ListedMove } from '../../worker/protocol.js';
import type { Context } from '../context.js';

const MOST_INDENTS = 3;

/** The record's actions, comments and variations. It is one tab stop, and up and down move along it. */
export function moveList({ session: { game }, mode, words, host }: Context, mayBrowse: boolean): TemplateResult {
  const moves = game?.moves ?? [];
  const current = moves.findIndex(({ id }) => id === game?.nodeId);
  const paragraphs: ListedMove[][] = [];
  for (const move of moves) {
    if (move.startsParagraph || !paragraphs.length) paragraphs.push([]);
    paragraphs[paragraphs.length - 1].push(move);
  }
  const show = (id: number): unknown => mayBrowse && mode.navigate(['show', id]);
  const onClick = ({ target }: Event): unknown => target instanceof HTMLButtonElement && show(Number(target.value));
  const onKey = (event: KeyboardEvent): void => {
    const offset = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!offset || !mayBrowse) return;
    event.preventDefault();
    // The list itself takes the focus, so that it never rests on an entry that is no longer the present one.
    host.renderRoot.querySelector<HTMLElement>('[part=moves]')?.focus();
    if (moves[current + offset]) show(moves[current + offset].id);
  };
  const remark = (text?: string): unknown => (text ? html` <bdi part="remark">${text}</bdi> ` : '');
  const entry = ({ id, text, turn, lead, comment }: ListedMove): TemplateResult => html`
    ${remark(lead)}<span class="entry">${turn ? html`<small>${turn}.</small>` : ''}<button type="button" part="move" tabindex="-1" value=${id}
      aria-current=${id === game?.nodeId ? 'step' : nothing}>${text || words.say('setup')}</button></span>${remark(comment)}
  `;
  return html`
    <div part="moves" dir="ltr" role="group" tabindex="0" aria-label=${words.say('moves')} @click=${onClick} @keydown=${onKey}>
      ${paragraphs.map((paragraph) => html`<p data-depth=${Math.min(paragraph[0].depth, MOST_INDENTS)}>${paragraph.map(entry)}</p>`)}
    </div>
  `;
}

/** Scrolls the list, and never the page, to its present entry. */
export function revealCurrentMove(root: ParentNode): void {
  const list = root.querySelector<HTMLElement>('[part=moves]');
  const current = list?.querySelector<HTMLElement>('[aria-current]');
  if (list) list.scrollTop = current ? current.offsetTop - (list.clientHeight - current.offsetHeight) / 2 : 0;
}
