import type { Refutation } from '../../ai/refutation.js';
import { type Player, otherPlayer } from '../../game/state.js';
import type { ExplainedMistake } from '../../worker/coaching.js';
import type { Say } from '../messages/translator.js';

/** What a wrong attempt costs, in words. `player` is the side that answers it. */
export function describeRefutation({ reason }: Refutation, player: Player, say: Say): string {
  if (reason === 'author') return '';
  if (reason === 'unasked') return say('not-asked');
  const { rest, reply, lost } = reason;
  const cost = lost ? ` ${say('and-takes', { count: lost })}` : '';
  return [
    rest.length && say('goes-on', { actions: rest.join(', ') }),
    reply.length && `${say('answers-with', { player, actions: reply.join(', ') })}${cost}.`,
    say('had-better'),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Why an action that the review names was a mistake. */
export function describeMistake({ kind, player, better, reply, count }: ExplainedMistake, say: Say): string {
  const values = { opponent: otherPlayer(player), action: better[0], reply, stones: say('stones', { count }) };
  return say(`reason-${kind}`, values);
}
