import { html } from 'lit';
import { quietStepLimit } from '../../rules/rule-set.js';
import type { Snapshot } from '../../worker/snapshot.js';
import type { Say } from '../messages/translator.js';

/** The rules in force, in a few lines. */
export function rulesView(snapshot: Snapshot | undefined, say: Say): unknown {
  if (!snapshot) return '';
  const { rules, size } = snapshot;
  const lines = [
    say('rule-place'),
    say('rule-step', { player: rules.first }),
    say('rule-capture'),
    `${say(`rule-${rules.capture}`)} ${say(`rule-chain-${rules.chain}`)}`,
    say(`rule-centre-${rules.centre}`),
    say(`rule-blocked-${rules.blocked}`),
    `${say('rule-end', { count: quietStepLimit(size) })} ${say(`rule-stall-${rules.stall}`)}`,
  ];
  return html`<ul part="rules">${lines.map((line) => html`<li>${line}</li>`)}</ul>`;
}
