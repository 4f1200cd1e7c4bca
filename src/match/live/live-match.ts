import { type Connection, type Match, type Place, isAt } from '../match.js';
import { SEATS, type Scoresheet, type Seat } from '../scoresheet.js';
import { type Copy, friendOf, namesIn, seatHeldBy } from './copy.js';
import { type Cipher, type Sign, cipherOf, derive, randomSecret, signerOf } from './keys.js';
import type { Pass } from './pass.js';
import { Presence } from './presence.js';
import { Replica } from './replica.js';

/** Room for the longest scoresheet. */
export const MAX_MESSAGE_BYTES = 512 * 1024;

/** Sends a message. The broker keeps the last retained one of each topic for whoever subscribes later. */
export type Publish = (topic: string, payload: Uint8Array, isRetained: boolean) => void;

/** What one connection to a broker is given. */
export interface Visit {
  /** The filter to subscribe to. */
  topics: string;
  /** For the broker to publish when the connection ends. */
  will: { topic: string; payload: Uint8Array };
  /** Call once subscribed. */
  begin(publish: Publish): Promise<void>;
  hear(topic: string, payload: Uint8Array): Promise<void>;
  end(): void;
}

interface Tools {
  cipher: Cipher;
  sign: Sign;
  /** What the match's topics begin with. */
  root: string;
}

/**
 * A match over a broker that is not trusted. Each seat has a retained topic, so that crossing messages do not
 * overwrite each other, and each message there is a whole encrypted copy. It knows no DOM, socket or clock.
 */
export class LiveMatch implements Match {
  readonly #pass: Pass;
  readonly #tools: Tools;
  readonly #replica: Replica;
  readonly #onChange: () => void;
  readonly #tab = randomSecret();
  #visits = 0;
  #name: string;
  #line?: { presence: Presence; publish: Publish };
  #hasBeenLost = false;
  /** Whether the last message on our own topic is not our copy. */
  #isOverwritten = false;
  #queue: Promise<unknown> = Promise.resolve();

  private constructor(pass: Pass, tools: Tools, name: string, onChange: () => void) {
    this.#pass = pass;
    this.#tools = tools;
    this.#replica = new Replica(pass, tools.sign);
    this.#name = name;
    this.#onChange = onChange;
  }

  /** `name` is for taking the friend's seat. `onChange` should store `pass`, and is called before anything is sent. */
  static async open(pass: Pass, name: string, onChange: () => void): Promise<LiveMatch> {
    const { watchKey, privateKey } = pass;
    const root = `siga/${await derive(watchKey, 'topic')}/`;
    const tools = { cipher: await cipherOf(watchKey), sign: await signerOf(privateKey), root };
    return new LiveMatch(pass, tools, name, onChange);
  }

  get pass(): Pass {
    return { ...this.#pass, copy: this.#replica.copy };
  }

  get scoresheet(): Scoresheet | undefined {
    return this.#replica.scoresheet;
  }

  get seat(): Seat | undefined {
    return this.#replica.seat;
  }

  get names(): Record<Seat, string> {
    return namesIn(this.#replica.copy);
  }

  /** Whether someone has taken the friend's seat. */
  get hasFriend(): boolean {
    return !!this.#replica.copy && !!friendOf(this.#replica.copy);
  }

  get connection(): Connection {
    if (!this.#line?.presence.isCaughtUp) return this.#hasBeenLost ? 'lost' : 'connecting';
    return SEATS.every((seat) => this.isThere(seat)) ? 'together' : 'waiting';
  }

  isThere(seat: Seat): boolean {
    return seat === this.seat || !!this.#line?.presence.has(this.#replica.copy?.seals[seat]?.key);
  }

  enter(entry: string, place: Place): Promise<void> {
    return this.#change(() => this.scoresheet && isAt(this.scoresheet, place) && this.#replica.enter(entry));
  }

  rename(name: string): Promise<void> {
    this.#name = name;
    return this.#change(() => this.#replica.rename(name));
  }

  /** Takes in the copy that another tab has stored. */
  adopt(copy: Copy): Promise<void> {
    return this.#change(() => this.#replica.hear(copy).catch(ignore));
  }

  /** Prepares a connection. One that `isUnseen` greets nobody. */
  async visit(isUnseen = false): Promise<Visit> {
    const { cipher, sign, root } = this.#tools;
    const presence = new Presence({
      tab: this.#tab,
      visit: ++this.#visits,
      key: this.#pass.publicKey,
      sign,
      caresFor: (key) => !isUnseen && (!!this.seat || !this.hasFriend || !!seatHeldBy(key, this.#replica.copy)),
      send: (greeting) => this.#send('presence', greeting),
    });
    return {
      topics: `${root}+`,
      will: { topic: `${root}presence`, payload: await cipher.encrypt(await presence.farewell()) },
      begin: (publish) => {
        this.#line = { presence, publish };
        return this.#change(() => presence.call());
      },
      hear: (topic, payload) => this.#change(() => this.#hear(topic.slice(root.length), payload, presence)),
      end: () => {
        this.#line = undefined;
        this.#hasBeenLost = true;
        this.#onChange();
      },
    };
  }

  /** Puts our copy back if something has overwritten it. Call it at a steady pace, so that junk causes no flood. */
  mend(): Promise<void> {
    return this.#change(() => this.#isOverwritten && this.#sendCopy());
  }

  /** Says everything again, in case the broker dropped a message. */
  repeat(): Promise<void> {
    return this.#change(async () => {
      await this.#sendCopy();
      if (this.seat || this.connection !== 'together') await this.#line?.presence.call();
    });
  }

  async #hear(topic: string, payload: Uint8Array, presence: Presence): Promise<void> {
    const { cipher } = this.#tools;
    const message = payload.length <= MAX_MESSAGE_BYTES && (await cipher.decrypt(payload).catch(ignore));
    const isOurCopy = (): boolean => JSON.stringify(message) === JSON.stringify(this.#replica.copy);
    if (topic === 'presence') await presence.hear(message).catch(ignore);
    else if (!isOurCopy()) await this.#replica.hear(message).catch(ignore);
    if (topic === this.seat) this.#isOverwritten = !isOurCopy();
    if (presence.isCaughtUp) await this.#replica.takeSeat(this.#name);
  }

  /** Runs jobs one at a time. After each, tells of any change, and sends our copy if we have signed it anew. */
  #change(job: () => unknown): Promise<void> {
    const ownSeal = (): unknown => this.seat && this.#replica.copy?.seals[this.seat]?.signature;
    const isOnline = (): boolean => !!this.#line?.presence.isCaughtUp;
    const standing = (): string =>
      JSON.stringify([this.#replica.copy?.seals, isOnline(), SEATS.map((seat) => this.isThere(seat))]);
    const done = this.#queue.then(async () => {
      const before = { seal: ownSeal(), isOnline: isOnline(), standing: standing() };
      await job();
      if (standing() !== before.standing) this.#onChange();
      if (ownSeal() !== before.seal || !before.isOnline) await this.#sendCopy();
    });
    this.#queue = done.catch(ignore);
    return done;
  }

  /** Nothing is sent until the broker's own copies have been read, since they may be newer. */
  async #sendCopy(): Promise<void> {
    if (!this.seat || !this.#line?.presence.isCaughtUp) return;
    this.#isOverwritten = false;
    await this.#send(this.seat, this.#replica.copy);
  }

  async #send(topic: Seat | 'presence', message: unknown): Promise<void> {
    const payload = await this.#tools.cipher.encrypt(message);
    this.#line?.publish(this.#tools.root + topic, payload, topic !== 'presence');
  }
}

/** Anyone may publish anything, so a bad message is no event. */
function ignore(): undefined {
  return undefined;
}
