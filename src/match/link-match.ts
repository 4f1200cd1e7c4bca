import { otherPlayer } from '../game/state.js';
import type { LinkedGame } from './links.js';
import { type Match, type Place, isAt } from './match.js';
import { Scoresheet, type Seat, sharedLength, wordIn } from './scoresheet.js';

/** A match that travels in links. Nothing is signed, so it trusts whoever sends one. */
export class LinkMatch implements Match {
  readonly connection = 'none';
  readonly seat: Seat;
  scoresheet: Scoresheet;
  names: Record<Seat, string>;
  readonly #id: string;
  readonly #onChange: () => void;

  /** Throws if the game is against the rules. */
  constructor({ id, side, start, entries, names }: LinkedGame, onChange: () => void) {
    this.#id = id;
    this.seat = side;
    this.scoresheet = new Scoresheet(start, entries);
    this.names = names;
    this.#onChange = onChange;
  }

  get isOwnTurn(): boolean {
    const { outcome, player } = this.scoresheet.state;
    return !outcome && player === this.seat;
  }

  get game(): LinkedGame {
    const { start, entries } = this.scoresheet;
    return { id: this.#id, side: this.seat, start, entries: [...entries], names: this.names };
  }

  get friendsGame(): LinkedGame {
    return { ...this.game, side: otherPlayer(this.seat) };
  }

  /** A game of its own, so that this one's last link still opens. Its id is the same whichever side starts it. */
  get rematch(): LinkedGame {
    const [first, number = 1] = this.#id.split('-');
    const names = { black: this.names.white, white: this.names.black };
    return { ...this.friendsGame, id: `${first}-${Number(number) + 1}`, entries: [], names };
  }

  async enter(entry: string, place: Place): Promise<void> {
    const { scoresheet } = this;
    if (!isAt(scoresheet, place) || !scoresheet.allows(entry) || scoresheet.authorOf(entry) !== this.seat) return;
    scoresheet.add(entry);
    this.#onChange();
  }

  async rename(name: string): Promise<void> {
    this.names = { ...this.names, [this.seat]: name };
    this.#onChange();
  }

  /** Takes what is news in another copy. False if the two have parted. Throws if that copy is against the rules. */
  adopt(other: LinkedGame): boolean {
    const ours = this.scoresheet;
    const theirs = new Scoresheet(other.start, other.entries);
    const [ourActions, theirActions] = [actionsOf(ours), actionsOf(theirs)];
    const isSameStart = JSON.stringify(ours.start) === JSON.stringify(theirs.start);
    const shared = sharedLength(ourActions, theirActions);
    if (!isSameStart || shared < Math.min(ourActions.length, theirActions.length)) return false;
    const lead = theirActions.length - ourActions.length || theirs.entries.length - ours.entries.length;
    const [further, behind] = lead > 0 ? [theirs, ours] : [ours, theirs];
    // A resignation holds though the other side has played on meanwhile.
    const resignation = behind.entries.find((entry) => wordIn(entry)?.word === 'resign');
    if (resignation && further.allows(resignation)) further.add(resignation);
    this.scoresheet = further;
    const friend = otherPlayer(this.seat);
    if (lead >= 0 && other.names[friend]) this.names = { ...this.names, [friend]: other.names[friend] };
    return true;
  }

  /** Takes another tab's copy. If both tabs have played, that one stands, since its link may have been sent. */
  followTab(other: LinkedGame): void {
    if (!this.adopt(other)) this.scoresheet = new Scoresheet(other.start, other.entries);
    this.names = other.names;
  }
}

function actionsOf({ entries }: Scoresheet): string[] {
  return entries.filter((entry) => !wordIn(entry));
}
