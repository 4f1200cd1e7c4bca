import { otherPlayer } from '../../game/state.js';
import { Scoresheet, type Seat, sharedLength, wordIn } from '../scoresheet.js';
import { type Copy, friendOf, isSealedBy, sealed, seatHeldBy, ticketFor, verified } from './copy.js';
import type { Sign } from './keys.js';
import { merge } from './merge.js';
import type { Pass } from './pass.js';

/** One person's copy of a live match, which only ever changes to another true one. Await each call before the next. */
export class Replica {
  copy?: Copy;
  scoresheet?: Scoresheet;
  readonly #pass: Pass;
  readonly #sign: Sign;

  /** A pass's own copy was checked before it was stored. */
  constructor(pass: Pass, sign: Sign) {
    this.#pass = pass;
    this.#sign = sign;
    this.copy = pass.copy;
    this.scoresheet = pass.copy && new Scoresheet(pass.copy.terms, pass.copy.entries);
  }

  /** Undefined for a watcher. */
  get seat(): Seat | undefined {
    return seatHeldBy(this.#pass.publicKey, this.copy);
  }

  /** Takes what is news in a message. Rejects one that is forged or illegal, and then nothing has changed. */
  async hear(message: unknown): Promise<void> {
    const heard = await verified(message, this.#pass.id, this.#pass.invitation, this.copy);
    const { copy: held, scoresheet: before, seat } = this;
    const merged = held ? merge(held, heard) : heard;
    this.scoresheet = this.#follow(merged);
    this.copy = merged;
    if (held && before && seat && seat === this.seat) this.#repeatCrossedWords(held, before, seat);
    await this.#seal();
  }

  /** Makes an entry, if it is this person's to make. */
  async enter(entry: string): Promise<void> {
    this.#addOwn(entry);
    await this.#seal();
  }

  rename(name: string): Promise<void> {
    return this.#seal(name);
  }

  /** Takes the friend's seat, if it is free and this person holds the invitation. */
  async takeSeat(name: string): Promise<void> {
    const { copy } = this;
    const { invitation, publicKey: key } = this.#pass;
    if (!copy || !invitation || this.seat || friendOf(copy)) return;
    const details = { key, name, renamings: 0, ticket: await ticketFor(invitation, key) };
    this.copy = await sealed(copy, otherPlayer(copy.terms.inviter), details, this.#sign);
  }

  /** The scoresheet of `copy`. As a rule it is the present one with a few more entries, which spares a replay. */
  #follow(copy: Copy): Scoresheet {
    const present = this.scoresheet;
    const known = [...(present?.entries ?? [])];
    const goesOn = present && sharedLength(known, copy.entries) === known.length;
    const scoresheet = goesOn ? present : new Scoresheet(copy.terms);
    try {
      for (const entry of copy.entries.slice(scoresheet.entries.length)) scoresheet.add(entry);
      if (!isSealedBy(scoresheet.authors, copy)) throw new RangeError('An entry is not signed by its player');
      return scoresheet;
    } catch (error) {
      if (present && present.entries.length > known.length) this.scoresheet = new Scoresheet(copy.terms, known);
      throw error;
    }
  }

  /** A resignation or a wish for a rematch still holds after something else has crossed it. */
  #repeatCrossedWords(held: Copy, before: Scoresheet, seat: Seat): void {
    const { entries, round } = this.scoresheet as Scoresheet;
    if (round !== before.round) return;
    for (let index = sharedLength(held.entries, entries); index < held.entries.length; index++) {
      const word = wordIn(held.entries[index])?.word;
      if (before.authors[index] === seat && (word === 'resign' || word === 'rematch'))
        this.#addOwn(held.entries[index]);
    }
  }

  #addOwn(entry: string): void {
    const { scoresheet, seat } = this;
    if (scoresheet?.allows(entry) && scoresheet.authorOf(entry) === seat) scoresheet.add(entry);
  }

  /** Signs all that this player has seen, at once, so that the other cannot take it back. */
  async #seal(newName?: string): Promise<void> {
    const { copy, scoresheet, seat } = this;
    const seal = seat && copy?.seals[seat];
    if (!seal || !copy || !scoresheet) return;
    const entries = [...scoresheet.entries];
    const name = newName ?? seal.name;
    const ticket = seat === copy.terms.inviter ? (friendOf(copy)?.key ?? '') : seal.ticket;
    if (seal.length === entries.length && seal.name === name && seal.ticket === ticket) return;
    const renamings = seal.renamings + Number(name !== seal.name);
    this.copy = await sealed({ ...copy, entries }, seat, { ...seal, name, renamings, ticket }, this.#sign);
  }
}
