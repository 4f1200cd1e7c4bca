import { type Outcome, otherPlayer } from '../../game/state.js';
import { covers } from '../../notation/settings.js';
import { quietStepLimit } from '../../rules/rule-set.js';
import type { Size } from '../../rules/squares.js';
import type { GameSnapshot } from '../../worker/snapshot.js';
import type { Say } from '../messages/translator.js';
import type { Roles } from '../modes/mode.js';

/** For so many actions the status says which side is the user's. */
const GREETING_PLIES = 4;

/** What is due now, or how the game ended. A user who has one side is spoken to, and only a user is told what to do. */
export function statusOf({ state, duty, lastTurn }: GameSnapshot, roles: Roles, say: Say): string {
  const { player, outcome, size, ply } = state;
  if (outcome) return resultOf(outcome, size, say);
  const values = { player, opponent: otherPlayer(player) };
  const isAsked = roles.invites && roles.choices.length > 0;
  const isYou = isAsked && roles.users.length === 1 && roles.users[0] === player;
  if (duty === 'remove' || duty === 'capture' || duty === 'pass')
    return say(`${isYou ? 'you' : 'duty'}-${duty}`, values);
  const last = lastTurn.at(-1);
  const passed = last?.kind === 'pass' ? `${say('did-pass', { player: last.player })}. ` : '';
  if (!isAsked) return passed + say(covers(roles.computer, player) && !roles.isPaused ? 'thinking' : 'to-play', values);
  const greets = ply < GREETING_PLIES && state.phase !== 'chain';
  const who = say(!isYou ? 'to-play' : greets ? 'you-play' : 'your-turn', values);
  return `${passed}${who}. ${say(`duty-${duty}`)}`;
}

function resultOf({ winner, reason }: Outcome, size: Size, say: Say): string {
  const isOnCount = reason === 'stall' || reason === 'repetition';
  const result = winner ? say(isOnCount ? 'wins-on-count' : 'wins', { player: winner }) : say('drawn');
  return `${result}: ${say(reason, { player: otherPlayer(winner ?? 'black'), count: quietStepLimit(size) })}`;
}
