import { type Outcome, otherPlayer } from '../../game/state.js';
import { quietStepLimit } from '../../rules/rule-set.js';
import type { Size } from '../../rules/squares.js';
import type { ActionFacts } from '../../worker/action-facts.js';
import type { GameSnapshot } from '../../worker/snapshot.js';
import type { Say } from '../messages/translator.js';

/** What is due now, or how the game ended. Only the `user` is told what to do. */
export function statusOf({ state, duty, last }: GameSnapshot, actor: 'user' | 'computer' | 'other', say: Say): string {
  const { player, outcome, size } = state;
  if (outcome) return resultOf(outcome, size, say);
  const values = { player, opponent: otherPlayer(player) };
  if (duty === 'remove' || duty === 'capture' || duty === 'pass') return say(`duty-${duty}`, values);
  const passed = last?.kind === 'pass' ? `${say('did-pass', { player: last.player })}. ` : '';
  if (actor === 'computer') return passed + say('thinking', values);
  return passed + say('to-play', values) + (actor === 'user' ? `. ${say(`duty-${duty}`)}` : '');
}

function resultOf({ winner, reason }: Outcome, size: Size, say: Say): string {
  const isOnCount = reason === 'stall' || reason === 'repetition';
  const result = winner ? say(isOnCount ? 'wins-on-count' : 'wins', { player: winner }) : say('drawn');
  return `${result}: ${say(reason, { player: otherPlayer(winner ?? 'black'), count: quietStepLimit(size) })}`;
}

export function describeAction({ kind, player, from, to, captured }: ActionFacts, say: Say): string {
  const action = say(`did-${kind}`, { player, from, square: to });
  return captured.length ? `${action}, ${say('takes', { squares: captured.join(', ') })}` : action;
}
