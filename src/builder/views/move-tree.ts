import { type TemplateResult, html, nothing } from 'lit';
import { type GameNode, commentOf, inRecordOrder, longForm, playerAt } from '../../game/game-node.js';
import type { Say } from '../messages/words.js';

/** A record may have 100,000 actions, so only those around the selected one are listed. */
const MAX_ENTRIES = 1000;
const MAX_NAMED = 12;

export function nodeName(node: GameNode, say: Say): string {
  return node.kind === 'action' ? longForm(node) : say(node.kind);
}

export function droppedNews(dropped: GameNode[], say: Say): string {
  const names = dropped.slice(0, MAX_NAMED).map((node) => nodeName(node, say));
  const more = dropped.length - names.length;
  return say('dropped', { actions: names.join(', ') + (more ? ` (+${more})` : '') });
}

/** Every line with its comments, in a record's order. It is one tab stop, in which the arrow keys move. */
export function moveTree(
  root: GameNode,
  selected: GameNode,
  say: Say,
  select: (node: GameNode) => void,
): TemplateResult {
  const order = inRecordOrder(root).map(({ node }) => node);
  const index = order.indexOf(selected);
  const first = Math.max(0, Math.min(index - MAX_ENTRIES / 2, order.length - MAX_ENTRIES));
  const listed = new Set(order.slice(first, first + MAX_ENTRIES));

  const entry = (node: GameNode): unknown => {
    if (!listed.has(node)) return '';
    const player = node.action ? playerAt(node.parent as GameNode) : undefined;
    const comment = commentOf(node);
    const remark = comment ? html`<span class="remark" dir="auto">${comment}</span>` : '';
    return html`<button
        type="button"
        class=${player ?? nothing}
        title=${player ? say(player) : nothing}
        aria-current=${node === selected ? 'true' : nothing}
        tabindex=${node === selected ? 0 : -1}
        @click=${() => select(node)}
      >
        <bdi>${nodeName(node, say)}${node.glyph}</bdi></button
      >${remark}`;
  };

  const line = (start: GameNode): unknown[] => {
    const entries = [entry(start)];
    for (let [next, ...others] = start.children; next; [next, ...others] = next.children) {
      const label = say('instead-of', { action: nodeName(next, say) });
      const variation = (inside: unknown[]): unknown =>
        inside.length
          ? html`<div class="variation" role="group" aria-label=${label}><i>${say('or')}</i>${inside}</div>`
          : '';
      entries.push(entry(next), ...others.map(line).map(variation));
    }
    return entries.filter(Boolean);
  };

  const onKey = (event: KeyboardEvent): void => {
    const onward = getComputedStyle(event.currentTarget as Element).direction === 'rtl' ? 'ArrowLeft' : 'ArrowRight';
    if (!event.key.startsWith('Arrow')) return;
    event.preventDefault();
    select(order[index + (event.key === 'ArrowDown' || event.key === onward ? 1 : -1)] ?? selected);
  };

  return html`<div id="lines" role="group" aria-label=${say('moves')} @keydown=${onKey}>${line(root)}</div>`;
}
