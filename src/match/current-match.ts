import type { SigaBoard } from '../element/siga-board.js';
import { otherPlayer } from '../game/state.js';
import { SigaError, quote } from '../notation/siga-error.js';
import { pageAddress, pushAddress, readAddress, showInAddress } from './address.js';
import { LinkMatch } from './link-match.js';
import { type Linked, type LinkedGame, placeIn } from './links.js';
import type { BrokerOptions } from './live/broker-line.js';
import { randomSecret } from './live/keys.js';
import { loadMqtt } from './live/mqtt-library.js';
import { type Pass, type Secrets, newPass } from './live/pass.js';
import { openLookouts } from './lookouts.js';
import { MatchBoard, startOn } from './match-board.js';
import { type OpenMatch, openByLink, openLive, wasSentFromHere } from './open-match.js';
import type { Seat } from './scoresheet.js';
import { ownName } from './storage.js';
import type { MessageKey } from './words.js';

/** Something that the user should know, perhaps with a button that opens another game. */
export interface Notice {
  key: MessageKey;
  choice?: { key: MessageKey; game: LinkedGame };
}

interface Needs {
  board: SigaBoard;
  broker: string;
  /** This element's place among the page's matches, and how many there are. */
  place: () => { at: number; count: number };
  onChange: () => void;
}

/** Why there is no live play with this broker. Undefined if there is. */
export function obstacleTo(broker: string): 'no-broker' | 'bad-broker' | 'no-crypto' | undefined {
  if (!broker) return 'no-broker';
  const isAddress = /^wss?:\/\/[^\s/]\S*$/i.test(broker);
  // A secure page may open a plain socket only to its own machine.
  const isBlocked =
    location.protocol === 'https:' && /^ws:\/\/(?!(localhost|127\.0\.0\.1|\[::1\])([:/]|$))/i.test(broker);
  if (!isAddress || isBlocked) return 'bad-broker';
  return crypto.subtle ? undefined : 'no-crypto';
}

export function badBroker(broker: string): SigaError {
  return new SigaError('bad-attribute', `broker must be a wss: address, or ws: on an http: page, not ${quote(broker)}`);
}

const newGameId = (): string => randomSecret().slice(0, 12);

/** Opens and closes matches on one board, as the address and the user ask. Await each call before the next. */
export class CurrentMatch {
  open?: OpenMatch;
  notice?: Notice;
  readonly #needs: Needs;
  #board?: MatchBoard;
  #lookouts?: OpenMatch[];
  /** Whether the user holds an invitation, and has not been told that it is used. */
  #expectsSeat = false;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  get #broker(): BrokerOptions {
    const { broker, board } = this.#needs;
    // A page names its worker's script when it forbids the kind of worker that MQTT.js would keep time in.
    return { address: broker, loadMqtt, timerVariant: board.workerSrc ? 'native' : 'auto' };
  }

  /** While no match is open, keeps the list up to date. */
  async lookOut(): Promise<void> {
    const { broker, onChange } = this.#needs;
    if (!this.open && !obstacleTo(broker)) this.#lookouts ??= await openLookouts(this.#broker, onChange);
  }

  async followAddress(): Promise<void> {
    const address = readAddress();
    // A jump to one of the page's own anchors leaves the match open.
    if (!address) return location.hash ? undefined : this.close();
    const { at, count } = this.#needs.place();
    const wanted = placeIn(location.hash);
    await this.close();
    if (at !== (wanted < count ? wanted : 0)) return;
    const { linked, isOwn } = address;
    if (!linked) return this.#tell({ key: 'cut-short' });
    await this.#open(linked, isOwn);
  }

  /** Goes to a match of the user's own choosing. */
  async choose(linked: Linked): Promise<void> {
    await this.leave();
    await this.#open(linked, true);
  }

  async invite(side: Seat, isLive: boolean): Promise<void> {
    const start = await startOn(this.#needs.board);
    if (!isLive)
      return this.choose({ game: { id: newGameId(), side, start, entries: [], names: { black: '', white: '' } } });
    const pass = await newPass(start, side, ownName());
    await this.leave();
    await this.#openLive(pass, pass);
  }

  async leave(): Promise<void> {
    await this.close();
    pushAddress();
  }

  /** Leaves the address as it is. */
  async close(): Promise<void> {
    const board = this.#board;
    for (const open of [this.open, ...(this.#lookouts ?? [])]) open?.line?.close();
    this.open = this.notice = this.#board = this.#lookouts = undefined;
    this.#expectsSeat = false;
    this.#needs.onChange();
    // A board that cannot take its own game back has said so itself.
    await board?.release().catch(() => undefined);
  }

  async #open(linked: Linked, isOwn: boolean): Promise<void> {
    try {
      if ('game' in linked) this.#openByLink(linked.game, isOwn);
      else await this.#openLive(linked.secrets);
    } catch {
      this.#tell({ key: 'game' in linked ? 'illegal' : 'cut-short' });
    }
  }

  #openByLink(linked: LinkedGame, isOwn: boolean): void {
    const isReturned = !isOwn && wasSentFromHere(linked);
    const open = openByLink(isReturned ? { ...linked, side: otherPlayer(linked.side) } : linked, this.#follow);
    if (open.hasParted)
      this.notice = { key: 'parted', choice: { key: 'open-apart', game: { ...linked, id: newGameId() } } };
    else if (isReturned)
      this.notice = { key: 'sent-by-you', choice: { key: 'change-side', game: open.match.friendsGame } };
    this.#show(open);
  }

  async #openLive(secrets: Secrets, pass?: Pass): Promise<void> {
    const obstacle = obstacleTo(this.#needs.broker);
    if (obstacle) return this.#tell({ key: obstacle });
    const open = await openLive(secrets, { broker: this.#broker, page: pageAddress(), onChange: this.#follow }, pass);
    this.#expectsSeat = !!secrets.invitation;
    this.#show(open);
  }

  #show(open: OpenMatch): void {
    this.open = open;
    this.#board = new MatchBoard(this.#needs.board, open.match, open.saved);
    this.#follow();
  }

  #tell(notice: Notice): void {
    this.notice = notice;
    this.#needs.onChange();
  }

  readonly #follow = (): void => {
    if (!this.open) return;
    const { match, toSend, own } = this.open;
    this.#board?.show();
    const isByLink = match instanceof LinkMatch;
    showInAddress(isByLink && match.isOwnTurn ? own : toSend, own, this.#needs.place().at);
    if (!isByLink && this.#expectsSeat && match.hasFriend && !match.seat) {
      this.#expectsSeat = false;
      this.notice = { key: 'seat-taken' };
    }
    this.#needs.onChange();
  };
}
