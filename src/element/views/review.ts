import { type TemplateResult, html } from 'lit';
import type { Findings } from '../../worker/coaching.js';
import type { Say } from '../messages/translator.js';

/** Black's prospects over the game, with a dot at each mistake. An unseen slider over it takes taps, drags and keys. */
export function graphView(
  { prospects, mistakes }: Findings,
  ply: number,
  show: (ply: number) => void,
  say: Say,
): TemplateResult {
  const last = prospects.length - 1;
  const point = (at: number): string => `${at} ${-prospects[at]}`;
  const onInput = ({ target }: Event): void => show((target as HTMLInputElement).valueAsNumber);
  return html`<div class="graph" dir="ltr"><svg viewBox="0 -1 ${last} 2" preserveAspectRatio="none" aria-hidden="true"><path
    d="M0 1 ${prospects.map((_, at) => point(at)).join(' ')}V1zM0 0H${last}M${ply} -1v2"></path><path
    class="dots" d=${mistakes.map((mistake) => `M${point(mistake.ply)}h0`).join('')}></path></svg><input type="range" max=${last}
    .value=${ply} aria-label=${say('evaluation')} aria-valuetext="${ply}: ${Math.round(50 + 50 * prospects[ply])}%" @input=${onInput}></div>`;
}
