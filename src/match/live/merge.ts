// Makes one copy of two. Everyone who holds the same two gets the same one, so crossing messages need no referee.
import { SEATS, type Word, sharedLength, wordIn } from '../scoresheet.js';
import { type Copy, type Seal, admittedBy, friendOf } from './copy.js';

/** What stands when two entries cross. Whoever ends a game may leave at once, so an ending must not need repeating. */
const WEIGHTS: Record<Word | 'action', number> = { resign: 4, accept: 3, action: 2, offer: 1, decline: 1, rematch: 1 };

export function merge(held: Copy, heard: Copy): Copy {
  const [ourFriend, theirFriend] = [friendOf(held), friendOf(heard)];
  // Two people took up one invitation. The inviter's first choice between them is final.
  if (ourFriend && theirFriend && ourFriend.key !== theirFriend.key)
    return admittedBy(heard) && !admittedBy(held) ? heard : held;

  const fork = sharedLength(held.entries, heard.entries);
  // What both have sealed comes first: that is why nobody can take back what the other has seen.
  const lead =
    compareLines(agreedAfter(fork, heard), agreedAfter(fork, held)) ||
    compareLines(heard.entries.slice(fork), held.entries.slice(fork));
  const [winner, loser] = lead > 0 ? [heard, held] : [held, heard];
  const seals = { ...winner.seals };
  for (const seat of SEATS) {
    const seal = loser.seals[seat];
    if (seal && seal.length <= fork && isLater(seal, seals[seat])) seals[seat] = seal;
  }
  return { terms: held.terms, entries: winner.entries, seals };
}

function agreedAfter(fork: number, { entries, seals }: Copy): string[] {
  return entries.slice(fork, Math.min(seals.black?.length ?? 0, seals.white?.length ?? 0));
}

/** A line only gains by growing, so two sides can never each give way to the other. */
function compareLines(one: string[], other: string[]): number {
  const weightOf = (line: string[]): number =>
    line.reduce((most, entry) => Math.max(most, WEIGHTS[wordIn(entry)?.word ?? 'action']), 0);
  return weightOf(one) - weightOf(other) || one.length - other.length || compareTexts(one[0], other[0]);
}

function isLater(seal: Seal, other?: Seal): boolean {
  if (!other) return true;
  const lead =
    compareTexts(seal.ticket, other.ticket) ||
    seal.length - other.length ||
    seal.renamings - other.renamings ||
    compareTexts(seal.signature, other.signature);
  return lead > 0;
}

function compareTexts(one = '', other = ''): number {
  return Number(one > other) - Number(one < other);
}
