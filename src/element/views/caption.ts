import { type TemplateResult, html } from 'lit';
import type { GameSnapshot } from '../../worker/snapshot.js';
import type { Say } from '../messages/translator.js';

export interface Caption {
  text: string;
  heading: string;
  /** The language of the author's text. */
  language: string;
}

export function captionView({ text, heading, language }: Caption): TemplateResult {
  return html`<figcaption part="caption" dir="auto" lang=${language}><slot name="caption" .textContent=${text}></slot
    >${heading && html`<small .textContent=${heading}></small>`}</figcaption>`;
}

/** The players, the occasion and the result of a record, as far as its tags tell them. */
export function headingOf({ tags: { black, white, event, date }, end }: GameSnapshot, say: Say): string {
  const players = (black || white) && `${black ?? say('black')} – ${white ?? say('white')}`;
  const known = [players, event, date].filter(Boolean);
  const winner = end.outcome?.winner;
  if (known.length && end.outcome) known.push(winner ? say('wins', { player: winner }) : say('drawn'));
  return known.join(' · ');
}
