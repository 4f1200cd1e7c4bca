import { otherPlayer } from '../../game/state.js';
import { LinkMatch } from '../link-match.js';
import type { LiveMatch } from '../live/live-match.js';
import { SEATS, type Seat } from '../scoresheet.js';
import type { Words } from '../words.js';

/** Who is there and what is due, beyond what the board says. */
export function statusOf(match: LiveMatch | LinkMatch, words: Words): string {
  if (!(match instanceof LinkMatch)) return liveStatusOf(match, words);
  return words.say(match.isOwnTurn ? 'link-turn' : match.scoresheet.state.outcome ? 'link-over' : 'link-send');
}

function liveStatusOf(match: LiveMatch, { say }: Words): string {
  const { connection, scoresheet, seat, names } = match;
  if (connection === 'connecting') return say('connecting');
  if (connection === 'lost') return say(seat && match.hasFriend ? 'no-connection-kept' : 'no-connection');
  if (!scoresheet) return say('not-arrived');
  const nameOf = (other: Seat): string => names[other] || say(seat ? 'friend' : scoresheet.colourOf(other));
  const absences = SEATS.filter((other) => !match.isThere(other)).map((other) => say('away', nameOf(other)));
  if (!seat) return [say('watching'), ...absences].join(' ');
  if (!match.hasFriend) return say('inviting');
  const friend = nameOf(otherPlayer(seat));
  const { challenger } = scoresheet;
  const rematch =
    challenger && say(challenger === scoresheet.colourOf(seat) ? 'asked-rematch' : 'asks-rematch', friend);
  return [rematch ?? [], absences].flat().join(' ') || say('here', friend);
}
