import { type TemplateResult, html } from 'lit';
import type { Say } from '../messages/translator.js';
import type { Graph } from '../view/view.js';

/** Black's prospects over the game, with a dot at each mistake. An unseen slider over it takes taps, drags and keys. */
export function graphView(
  { progress, prospects, mistakes, ply }: Graph,
  onInput: (event: Event) => void,
  say: Say,
): TemplateResult {
  if (!prospects.length) return html`<progress class="graph" aria-label=${say('review')} value=${progress}></progress>`;
  const last = prospects.length - 1;
  const point = (at: number): string => `${at} ${-prospects[at]}`;
  return html`<div class="graph" dir="ltr">
    <svg viewBox="0 -1 ${last} 2" preserveAspectRatio="none" aria-hidden="true">
      <path d="M0 1 ${prospects.map((_, at) => point(at)).join(' ')}V1zM0 0H${last}M${ply} -1v2" />
      <path class="dots" d=${mistakes.map((at) => `M${point(at)}h0`).join('')} />
    </svg>
    <input
      type="range"
      name="ply"
      max=${last}
      .value=${ply}
      aria-label=${say('evaluation')}
      aria-valuetext="${ply}: ${Math.round(50 + 50 * prospects[ply])}%"
      @input=${onInput}
    />
  </div>`;
}
