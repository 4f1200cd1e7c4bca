import { otherPlayer } from '../game/state.js';
import { type Copy, friendOf, namesIn, seatHeldBy } from './live/copy.js';
import { Scoresheet, type Seat } from './scoresheet.js';
import type { Stored } from './storage.js';

/** A stored match, as its owner's list shows it. */
export interface Summary {
  stored: Stored;
  /** The opponent's name, or for a watcher both players'. A name may be empty. */
  names: string[];
  standing: 'invited' | 'your-turn' | 'their-turn' | 'won' | 'lost' | 'drawn' | 'watched';
}

/** Undefined for a match that has not arrived yet, or is damaged. */
export function summaryOf(stored: Stored): Summary | undefined {
  try {
    if ('game' in stored) {
      const { start, entries, side, names } = stored.game;
      return summarise(stored, new Scoresheet(start, entries), names, side);
    }
    const { copy, publicKey } = stored.pass;
    return (
      copy && summarise(stored, new Scoresheet(copy.terms, copy.entries), namesIn(copy), seatHeldBy(publicKey, copy))
    );
  } catch {
    return undefined;
  }
}

function summarise(stored: Stored, scoresheet: Scoresheet, names: Record<Seat, string>, seat?: Seat): Summary {
  if (!seat) {
    const players = [names[scoresheet.seatOf('black')], names[scoresheet.seatOf('white')]];
    return { stored, names: players, standing: 'watched' };
  }
  const { outcome, player } = scoresheet.state;
  const colour = scoresheet.colourOf(seat);
  const result = outcome && (!outcome.winner ? 'drawn' : outcome.winner === colour ? 'won' : 'lost');
  const isUnanswered = 'pass' in stored && !friendOf(stored.pass.copy as Copy);
  const standing = result ?? (isUnanswered ? 'invited' : player === colour ? 'your-turn' : 'their-turn');
  return { stored, names: [names[otherPlayer(seat)]], standing };
}
