import { quietStepLimit } from '../../rules/rule-set.js';
import type { Snapshot } from '../../worker/snapshot.js';
import type { Say } from '../messages/translator.js';

/** The rules in force, in a few lines. */
export function rulesInWords(snapshot: Snapshot | undefined, say: Say): string[] {
  if (!snapshot) return [];
  const { rules, size } = snapshot;
  return [
    say('rule-place'),
    say('rule-step', { player: rules.first }),
    say('rule-capture'),
    `${say(`rule-${rules.capture}`)} ${say(`rule-chain-${rules.chain}`)}`,
    say(`rule-centre-${rules.centre}`),
    say(`rule-blocked-${rules.blocked}`),
    `${say('rule-end', { count: quietStepLimit(size) })} ${say(`rule-stall-${rules.stall}`)}`,
  ];
}
