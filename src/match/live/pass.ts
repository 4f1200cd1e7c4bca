import type { Seat, Start } from '../scoresheet.js';
import { type Copy, idOf, sealed, seatHeldBy } from './copy.js';
import { type KeyPair, derive, keyPairOf, newKeyPair, randomSecret, signerOf } from './keys.js';

/** What a link to a live match holds. Each secret gives more than the one before. */
export interface Secrets {
  id: string;
  /** Reads the match. */
  watchKey?: string;
  /** Takes the friend's seat while it is free. */
  invitation?: string;
  /** Plays a seat that is taken. Only a person's own link has it. */
  privateKey?: string;
}

/** All that one person has of a live match. It is stored as it is. */
export interface Pass extends KeyPair {
  id: string;
  watchKey: string;
  invitation?: string;
  copy?: Copy;
}

const watchKeyOf = (invitation: string): Promise<string> => derive(invitation, 'watch');

/** The inviter's pass to a new match. */
export async function newPass(start: Start, inviter: Seat, name: string): Promise<Pass> {
  const keys = await newKeyPair();
  const invitation = randomSecret();
  const terms = { ...start, inviter, inviterKey: keys.publicKey };
  const details = { key: keys.publicKey, name, renamings: 0, ticket: '' };
  const copy = await sealed({ terms, entries: [], seals: {} }, inviter, details, await signerOf(keys.privateKey));
  return { id: await idOf(terms), watchKey: await watchKeyOf(invitation), invitation, ...keys, copy };
}

/** The pass of someone who opens a link. A link adds to the pass that they have, and never takes from it. */
export async function passFor(secrets: Secrets, kept?: Pass): Promise<Pass> {
  const { id, invitation, privateKey } = secrets;
  const watchKey = invitation ? await watchKeyOf(invitation) : (secrets.watchKey as string);
  if (kept && kept.watchKey !== watchKey) return kept.copy ? kept : passFor(secrets);
  const isSeated = kept && seatHeldBy(kept.publicKey, kept.copy);
  const keys = privateKey && !isSeated ? await keyPairOf(privateKey) : (kept ?? (await newKeyPair()));
  return { ...kept, ...keys, id, watchKey, invitation: invitation ?? kept?.invitation };
}
