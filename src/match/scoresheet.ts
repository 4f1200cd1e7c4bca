import { Game } from '../game/game.js';
import { type GameOptions, type Player, type State, otherPlayer } from '../game/state.js';

/** How each game of a match starts. `position` is empty for an empty board. */
export type Start = Required<GameOptions>;

/** What a player may do besides an action. */
export type Word = 'offer' | 'decline' | 'accept' | 'resign' | 'rematch';

/** A person's place in a match, named by their colour in its first game. */
export type Seat = Player;

export const SEATS: readonly Seat[] = ['black', 'white'];

/** More than the longest game that the rules allow, which is under 24,000 actions on 9×9. */
export const MAX_ENTRIES = 30_000;

export function entryOf(player: Player, word: Word): string {
  return `${player}-${word}`;
}

/** Who says what in an entry such as `white-resign`. Undefined for an action. */
export function wordIn(entry: string): { player: Player; word: Word } | undefined {
  const [, player, word] = /^(black|white)-(offer|decline|accept|resign|rematch)$/.exec(entry) ?? [];
  return word ? { player: player as Player, word: word as Word } : undefined;
}

/** How many entries two lists share from their start. */
export function sharedLength(one: readonly string[], other: readonly string[]): number {
  const index = one.findIndex((entry, place) => entry !== other[place]);
  return index < 0 ? one.length : index;
}

/** All that two people did in a match, in order, and how it stands. It takes only what the rules allow. */
export class Scoresheet {
  readonly start: Start;
  /** Actions in the short form, and words. */
  readonly entries: string[] = [];
  /** Who made each entry. */
  readonly authors: Seat[] = [];
  /** How many rematches have begun. */
  round = 0;
  state: State;
  /** Whose offer of a draw is open. */
  offerer?: Player;
  /** Who has asked for a rematch. */
  challenger?: Player;
  #game: Game;
  /** Who has offered a draw since the last action. As on the board, each may do so once. */
  #haveOffered: Player[] = [];

  /** Throws if the start is impossible, or at the first entry that is not allowed. */
  constructor(start: Start, entries: readonly string[] = []) {
    this.start = start;
    this.#game = new Game(start);
    this.state = this.#game.state;
    for (const entry of entries) this.add(entry);
  }

  /** The present game. */
  toRecord(): string {
    return this.#game.toRecord();
  }

  /** Colours swap at each rematch. */
  colourOf(seat: Seat): Player {
    return this.round % 2 ? otherPlayer(seat) : seat;
  }

  seatOf(colour: Player): Seat {
    return this.colourOf(colour);
  }

  /** Who would be making this entry. */
  authorOf(entry: string): Seat {
    return this.seatOf(wordIn(entry)?.player ?? this.state.player);
  }

  allows(entry: string): boolean {
    const said = wordIn(entry);
    if (this.entries.length >= MAX_ENTRIES) return false;
    if (!said) return this.state.legal.includes(entry);
    const { player, word } = said;
    if (word === 'rematch') return !!this.state.outcome && this.challenger !== player;
    if (this.state.outcome) return false;
    if (word === 'offer') return !this.offerer && !this.#haveOffered.includes(player);
    return word === 'resign' || this.offerer === otherPlayer(player);
  }

  add(entry: string): void {
    if (!this.allows(entry)) throw new RangeError(`Entry ${this.entries.length + 1} is against the rules`);
    const said = wordIn(entry);
    this.authors.push(this.authorOf(entry));
    this.entries.push(entry);
    this.offerer = undefined;
    if (said) return this.#addWord(said.player, said.word);
    this.state = this.#game.play(entry);
    this.#haveOffered = [];
  }

  #addWord(player: Player, word: Word): void {
    if (word === 'offer') this.#haveOffered.push((this.offerer = player));
    else if (word === 'accept') this.state = this.#game.agreeDraw();
    else if (word === 'resign') this.state = this.#game.resign(player);
    else if (word === 'rematch' && this.challenger) this.#beginRematch();
    else if (word === 'rematch') this.challenger = player;
  }

  #beginRematch(): void {
    this.round++;
    this.#game = new Game(this.start);
    this.state = this.#game.state;
    this.challenger = undefined;
    this.#haveOffered = [];
  }
}
