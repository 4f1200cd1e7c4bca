import type * as Mqtt from 'mqtt/dist/mqtt.esm';
import { randomSecret } from './keys.js';
import type { LiveMatch, Visit } from './live-match.js';

/** A broker drops a connection that is silent for one and a half times this, and tells the others. */
const KEEPALIVE_SECONDS = 10;
const CONNECT_MS = 10_000;
const MEND_MS = 1000;
const REPEAT_MS = 20_000;
const RETRY_MS = { first: 250, last: 5000 };

export interface BrokerOptions {
  address: string;
  loadMqtt: () => Promise<typeof Mqtt>;
  /** `auto` keeps time in a worker, which a hidden tab does not slow. A strict page may forbid that worker. */
  timerVariant?: 'auto' | 'native';
}

/** Keeps a match connected to a broker. Each attempt has a client of its own, because each needs a new will. */
export class BrokerLine {
  readonly #match: LiveMatch;
  readonly #options: BrokerOptions;
  readonly #isUnseen: boolean;
  readonly #intervals: ReturnType<typeof setInterval>[];
  /** The same for every attempt, so that the broker drops a dead connection as soon as the next one comes. */
  readonly #clientId = randomSecret().slice(0, 22);
  #retry?: ReturnType<typeof setTimeout>;
  #retryMs = RETRY_MS.first;
  /** Ends the present attempt. */
  #attempt = new AbortController();

  constructor(match: LiveMatch, options: BrokerOptions, isUnseen = false) {
    this.#match = match;
    this.#options = options;
    this.#isUnseen = isUnseen;
    this.#intervals = [setInterval(() => match.mend(), MEND_MS), setInterval(() => match.repeat(), REPEAT_MS)];
    this.reconnect();
  }

  /** Drops the connection, if there is one, and tries again at once. */
  reconnect(): void {
    this.hangUp();
    const { signal } = (this.#attempt = new AbortController());
    void this.#match.visit(this.#isUnseen).then((visit) => this.#connect(visit, signal));
  }

  close(): void {
    for (const interval of this.#intervals) clearInterval(interval);
    this.hangUp();
  }

  /** Drops the connection until `reconnect`. */
  hangUp(): void {
    clearTimeout(this.#retry);
    this.#attempt.abort();
  }

  async #connect(visit: Visit, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    signal.addEventListener('abort', visit.end);
    let connectedAt = Infinity;
    const fail = (): void => {
      if (signal.aborted) return;
      // A broker that takes connections only to drop them is not hammered.
      if (Date.now() - connectedAt > RETRY_MS.last) this.#retryMs = RETRY_MS.first;
      this.hangUp();
      this.#retry = setTimeout(() => this.reconnect(), this.#retryMs);
      this.#retryMs = Math.min(2 * this.#retryMs, RETRY_MS.last);
    };
    try {
      const { address, loadMqtt, timerVariant = 'auto' } = this.#options;
      const { connect } = await loadMqtt();
      signal.throwIfAborted();
      const client = connect(address, {
        clientId: this.#clientId,
        will: { ...visit.will, qos: 1 },
        keepalive: KEEPALIVE_SECONDS,
        connectTimeout: CONNECT_MS,
        reconnectPeriod: 0,
        timerVariant,
      });
      signal.addEventListener('abort', () => {
        // By force, so that the broker publishes the will, and at once, since a page that is left runs nothing more.
        client.end(true);
        client.stream.socket?.close();
      });
      client.on('close', fail);
      client.on('error', fail);
      client.on('message', (topic, payload) => signal.aborted || visit.hear(topic, payload));
      await new Promise<void>((resolve) => client.on('connect', resolve));
      await client.subscribeAsync(visit.topics, { qos: 1 });
      signal.throwIfAborted();
      await visit.begin((topic, payload, retain) => client.publish(topic, payload, { qos: 1, retain }));
      connectedAt = Date.now();
    } catch {
      fail();
    }
  }
}
