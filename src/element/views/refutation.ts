import type { Explanation } from '../../ai/explanation.js';
import type { Result } from '../../ai/reasons.js';
import type { Refutation } from '../../ai/refutation.js';
import { type Player, otherPlayer } from '../../game/state.js';
import type { ExplainedMistake, Findings } from '../../worker/coaching.js';
import { reasons } from '../messages/en/reasons.js';
import { type Say, bringEnglish } from '../messages/translator.js';

bringEnglish(reasons);

/** Why an attempt at a puzzle was wrong. `player` is the side that answers it. */
export function describeRefutation({ reason }: Refutation, player: Player, say: Say): string {
  if (typeof reason === 'string') return reason;
  return describe(reason, say('the-solution'), player, say) || say('not-asked', { action: reason.action });
}

/** Why an action that the review names was a mistake. */
export function describeMistake(mistake: ExplainedMistake, say: Say): string {
  const reason = describe(mistake, mistake.better[0], otherPlayer(mistake.player), say);
  return sentences(describeLoss(mistake, say), reason);
}

/** What a review found, starting with the action that lost the game. */
export function describeReview({ mistakes }: Findings, say: Say): string {
  return sentences(
    ...mistakes.map((mistake) => describeLoss(mistake, say)),
    say('reviewed', { count: mistakes.length }),
  );
}

function describeLoss({ isLosing, player, action, turn }: ExplainedMistake, say: Say): string {
  return isLosing ? say('lost-with', { player, action, turn }) : '';
}

function describe(
  { action, contrast, rest, reply, lost }: Explanation,
  better: string,
  player: Player,
  say: Say,
): string {
  const resultOf = ({ kind, player, count }: Result): string =>
    say(`line-${kind}`, { player, stones: say('stones', { count }) });
  const cost = lost ? ` ${say('and-takes', { count: lost, stones: say('stones', { count: lost }) })}` : '';
  return sentences(
    contrast &&
      say('contrast', {
        better,
        right: resultOf(contrast.right),
        turns: say('in-turns', { count: contrast.turns }),
        action,
        wrong: resultOf(contrast.wrong),
      }),
    rest.length && say('goes-on', { actions: rest.join(', ') }),
    reply.length && `${say('answers-with', { player, actions: reply.join(', ') })}${cost}.`,
    contrast?.isProved === false && say('not-proved'),
  );
}

function sentences(...parts: unknown[]): string {
  return parts.filter(Boolean).join(' ');
}
