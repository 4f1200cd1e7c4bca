import type { SigaBoard } from '../element/siga-board.js';
import { Game } from '../game/game.js';
import { otherPlayer } from '../game/state.js';
import type { Match } from './match.js';
import type { SavedMatch } from './saved-match.js';
import { type Scoresheet, type Start, entryOf, sharedLength, wordIn } from './scoresheet.js';

/** What a board has while it shows a match. Its own come back afterwards, and with `storageKey` its own saved game. */
const MATCH_SETTINGS = {
  storageKey: '',
  mode: 'play',
  goal: 'none',
  ai: 'none',
  evaluation: 'hidden',
  offers: 'shown',
  player: 'none',
  orientation: 'normal',
  blackName: '',
  whiteName: '',
} satisfies Partial<SigaBoard>;

type Settings = Pick<SigaBoard, keyof typeof MATCH_SETTINGS>;

/** The size, rules and start of the game on a board. */
export async function startOn(board: SigaBoard): Promise<Start> {
  const { size, rules, position } = Game.fromRecord(await board.toRecord()).goTo(0);
  return { size, rules, position: position === new Game({ size }).state.position ? '' : position };
}

/** Keeps a board in step with a match, and enters what its user does. */
export class MatchBoard {
  readonly #board: SigaBoard;
  readonly #match: Match;
  readonly #saved: SavedMatch;
  readonly #ownSettings: Settings;
  readonly #ownRecord: Promise<string | undefined>;
  readonly #listening = new AbortController();
  /** The entries that the board has, or has been given. */
  #shown?: { round: number; entries: string[] };
  #loads = 0;
  /** How many of the user's entries the match has yet to take. Until then the board is rightly ahead of it. */
  #entering = 0;

  constructor(board: SigaBoard, match: Match, saved: SavedMatch) {
    this.#board = board;
    this.#match = match;
    this.#saved = saved;
    this.#ownRecord = board.toRecord().catch(() => undefined);
    const names = Object.keys(MATCH_SETTINGS) as (keyof Settings)[];
    this.#ownSettings = Object.fromEntries(names.map((name) => [name, board[name]])) as Settings;
    Object.assign(board, MATCH_SETTINGS);
    this.#listen();
  }

  /** Catches the board up with the match. */
  show(): void {
    const { scoresheet, seat, names } = this.#match;
    if (!scoresheet || this.#entering || this.#listening.signal.aborted) return;
    const player = seat ? scoresheet.colourOf(seat) : 'none';
    const [blackName, whiteName] = [names[scoresheet.seatOf('black')], names[scoresheet.seatOf('white')]];
    Object.assign(this.#board, {
      player,
      blackName,
      whiteName,
      orientation: player === 'white' ? 'flipped' : 'normal',
    });

    const { round, entries } = scoresheet;
    const shown = this.#shown;
    this.#shown = { round, entries: [...entries] };
    if (shown?.round === round && sharedLength(shown.entries, entries) === shown.entries.length)
      this.#relay(entries.slice(shown.entries.length), scoresheet);
    else void this.#load(scoresheet);
  }

  /** Gives the board back as it was. */
  async release(): Promise<void> {
    this.#listening.abort();
    const record = await this.#ownRecord;
    Object.assign(this.#board, this.#ownSettings);
    if (record && !this.#ownSettings.storageKey) await this.#board.load(record);
  }

  async #load(scoresheet: Scoresheet): Promise<void> {
    const board = this.#board;
    const { entries, round } = scoresheet;
    this.#loads++;
    const loaded = Promise.all([board.load(scoresheet.toRecord()), board.goTo('end')]);
    // A record holds no offers.
    const lastOther = entries.findLastIndex((entry) => !/offer|decline/.test(entry));
    this.#relay(entries.slice(lastOther + 1), scoresheet);
    // A board that cannot load has said so itself, and is given the game again at the next change.
    await loaded.catch(() => (this.#shown = undefined));
    this.#loads--;
    const isPlacing = this.#saved.placesRestIn === round && !this.#listening.signal.aborted;
    if (isPlacing && this.#placeRest?.enabled) await board.run('place-rest').catch(() => undefined);
  }

  get #placeRest(): { enabled: boolean } | undefined {
    return this.#board.view?.commands.find(({ name }) => name === 'place-rest');
  }

  /** `news` are the scoresheet's last entries. */
  #relay(news: string[], { state }: Scoresheet): void {
    const board = this.#board;
    let ply = state.ply - news.filter((entry) => !wordIn(entry)).length;
    for (const entry of news) {
      const said = wordIn(entry);
      const calls = said && {
        offer: () => board.offerDraw(said.player, { ply }),
        decline: () => board.declineDraw({ ply }),
        accept: () => board.agreeDraw({ ply }),
        resign: () => board.resign(said.player, { ply }),
        rematch: () => undefined,
      };
      (calls ? calls[said.word]() : board.play(entry, { ply: ply++ }))?.catch(({ code }) => {
        // The user did something in the same instant.
        if (code !== 'out-of-step' && code !== 'game-over') return;
        this.#shown = undefined;
        this.show();
      });
    }
  }

  #listen(): void {
    const board = this.#board;
    const options = { signal: this.#listening.signal };
    board.addEventListener(
      'siga-action',
      ({ detail: { source, action, ply } }) => source === 'user' && this.#enter(action, ply),
      options,
    );
    board.addEventListener(
      'siga-offer',
      ({ detail: { source, status, player, ply } }) => {
        if (source !== 'user') return;
        if (status === 'made') this.#enter(entryOf(player, 'offer'), ply);
        // One's own offer lapses with one's action, and needs no word.
        else if (player !== board.player) this.#enter(entryOf(otherPlayer(player), 'decline'), ply);
      },
      options,
    );
    board.addEventListener(
      'siga-end',
      ({ detail: { source, reason, ply } }) => {
        const { player } = board;
        if (source !== 'user' || (player !== 'black' && player !== 'white')) return;
        if (reason === 'resignation') this.#enter(entryOf(player, 'resign'));
        if (reason === 'agreement') this.#enter(entryOf(player, 'accept'), ply);
      },
      options,
    );
    board.addEventListener('siga-view', () => this.#notePlacing(), options);
  }

  #enter(entry: string, ply?: number): void {
    // What was done before a load is gone from the board after it.
    if (!this.#shown || this.#loads) return;
    this.#shown.entries.push(entry);
    this.#entering++;
    void this.#match.enter(entry, { round: this.#shown.round, ply }).finally(() => {
      this.#entering--;
      this.show();
    });
  }

  /** The board disables "Place the rest for me" once it is pressed, but forgets that with its game. */
  #notePlacing(): void {
    const round = this.#shown?.round;
    if (this.#loads || this.#placeRest?.enabled !== false || this.#saved.placesRestIn === round) return;
    this.#saved.placesRestIn = round;
    this.#saved.save();
  }
}
