// A copy of a live match is its whole scoresheet with each player's signature. Any one copy can restore the match.
import { otherPlayer } from '../../game/state.js';
import { tidyName } from '../names.js';
import { MAX_ENTRIES, SEATS, type Seat, type Start, sharedLength } from '../scoresheet.js';
import { type Sign, derive, fingerprintOf, isSigned } from './keys.js';

/** What the inviter settled. The match's id is its fingerprint, so nobody can change it. */
export interface Terms extends Start {
  inviter: Seat;
  inviterKey: string;
}

/** A player's word that the first `length` entries are the match. It makes their own entries count. */
export interface Seal {
  key: string;
  length: number;
  name: string;
  /** How often the name was changed. */
  renamings: number;
  /** In the friend's seal, the proof that they hold the invitation. In the inviter's, the admitted friend's key. */
  ticket: string;
  signature: string;
}

export interface Copy {
  terms: Terms;
  entries: string[];
  seals: Partial<Record<Seat, Seal>>;
}

export function idOf({ size, rules, position, inviter, inviterKey }: Terms): Promise<string> {
  return fingerprintOf([size, rules, position, inviter, inviterKey]);
}

export function ticketFor(invitation: string, key: string): Promise<string> {
  return derive(invitation, `ticket ${key}`);
}

export function friendOf({ terms, seals }: Copy): Seal | undefined {
  return seals[otherPlayer(terms.inviter)];
}

/** The key of the friend whom the inviter has admitted, or `''`. */
export function admittedBy({ terms, seals }: Copy): string {
  return seals[terms.inviter]?.ticket ?? '';
}

export function seatHeldBy(key: string, copy?: Copy): Seat | undefined {
  return SEATS.find((seat) => copy?.seals[seat]?.key === key);
}

export function namesIn(copy?: Copy): Record<Seat, string> {
  return { black: copy?.seals.black?.name ?? '', white: copy?.seals.white?.name ?? '' };
}

type Unsigned = Omit<Seal, 'signature'>;

function signedPart(id: string, seat: Seat, entries: string[], seal: Unsigned): unknown {
  return ['seal', id, seat, seal.name, seal.renamings, seal.ticket, entries.slice(0, seal.length)];
}

/** The copy with a new seal for `seat`, over all its entries. */
export async function sealed(copy: Copy, seat: Seat, details: Omit<Unsigned, 'length'>, sign: Sign): Promise<Copy> {
  const { key, name, renamings, ticket } = details;
  const seal = { key, length: copy.entries.length, name, renamings, ticket };
  const signature = await sign(signedPart(await idOf(copy.terms), seat, copy.entries, seal));
  return { ...copy, seals: { ...copy.seals, [seat]: { ...seal, signature } } };
}

/**
 * A message as a copy of the match `id`, with nothing that is not signed. Rejects anything else. The rules are for the
 * scoresheet to check. A seal that is just as in `held` is not checked again.
 */
export async function verified(message: unknown, id: string, invitation?: string, held?: Copy): Promise<Copy> {
  const { terms, entries, seals } = message as Copy;
  const { size, rules, position, inviter, inviterKey } = terms;
  const copy: Copy = { terms: { size, rules, position, inviter, inviterKey }, entries, seals: {} };
  assert(Array.isArray(entries) && entries.length <= MAX_ENTRIES && entries.every(isText));
  assert((await idOf(terms)) === id && seals[inviter]?.key === inviterKey);
  for (const seat of SEATS) {
    if (!seals[seat]) continue;
    const { key, length, name, renamings, ticket, signature } = seals[seat];
    const seal = (copy.seals[seat] = { key, length, name, renamings, ticket, signature });
    assert([key, ticket, signature].every(isText) && name === tidyName(name));
    assert([length, renamings].every(isCount) && length <= entries.length);
    const isKnown =
      JSON.stringify(seal) === JSON.stringify(held?.seals[seat]) &&
      sharedLength(entries, held?.entries ?? []) >= length;
    assert(isKnown || (await isSigned(signedPart(id, seat, entries, seal), key, signature)));
  }
  const friend = friendOf(copy);
  if (admittedBy(copy)) assert(friend?.key === admittedBy(copy));
  else if (friend) assert(!!invitation && friend.ticket === (await ticketFor(invitation, friend.key)));
  return copy;
}

/** Whether each entry is sealed by its author, and the inviter has answered no friend without admitting them. */
export function isSealedBy(authors: readonly Seat[], copy: Copy): boolean {
  const { inviter } = copy.terms;
  const lengthOf = (seat: Seat): number => copy.seals[seat]?.length ?? 0;
  const hasAnswered = authors.slice(0, lengthOf(inviter)).includes(otherPlayer(inviter));
  return authors.every((seat, index) => index < lengthOf(seat)) && (!hasAnswered || !!admittedBy(copy));
}

const isText = (value: unknown): boolean => typeof value === 'string' && value.length <= 128;
const isCount = (value: number): boolean => Number.isSafeInteger(value) && value >= 0;

function assert(isTrue: boolean): void {
  if (!isTrue) throw new RangeError('Not a true copy of the match');
}
