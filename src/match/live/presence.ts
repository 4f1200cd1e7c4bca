import { type Sign, isSigned, randomSecret } from './keys.js';

/** What is said on a match's presence topic. A `visit` is one connection, and `to` is the visit that is answered. */
interface Greeting {
  kind: 'call' | 'answer' | 'confirm' | 'farewell';
  visit: string;
  key: string;
  to: string;
  signature: string;
}

interface PresenceNeeds {
  key: string;
  sign: Sign;
  /** Whether to greet the holder of a key. Watchers need not greet each other. */
  caresFor: (key: string) => boolean;
  send: (greeting: Greeting) => Promise<void>;
}

const REPLIES = { call: 'answer', answer: 'confirm' } as const;

const signedPart = ({ kind, visit, to }: Omit<Greeting, 'signature'>): unknown => ['presence', kind, visit, to];

/**
 * Who is there, for the length of one connection. Someone counts as there once they have signed this visit's random
 * name, so an old message cannot pass for them.
 */
export class Presence {
  /** Whether our own call has come back, which it does behind all that the broker had retained. */
  isCaughtUp = false;
  readonly #needs: PresenceNeeds;
  readonly #visit = randomSecret();
  /** The key of each visit that has greeted this one. */
  readonly #visitors = new Map<string, string>();
  readonly #departed = new Set<string>();

  constructor(needs: PresenceNeeds) {
    this.#needs = needs;
  }

  has(key?: string): boolean {
    return [...this.#visitors.values()].some((other) => other === key);
  }

  async call(): Promise<void> {
    await this.#needs.send(await this.#greeting('call'));
  }

  /** For the broker to send when this connection ends. */
  farewell(): Promise<Greeting> {
    return this.#greeting('farewell');
  }

  /** May reject, if the message is no greeting. */
  async hear(message: unknown): Promise<void> {
    const greeting = message as Greeting;
    const { kind, visit, key, to, signature } = greeting;
    if (to && to !== this.#visit) return;
    if (!(await isSigned(signedPart(greeting), key, signature))) return;
    const visitor = `${visit} ${key}`;
    if (visit === this.#visit) this.isCaughtUp = true;
    else if (kind === 'farewell') this.#departed.add(visitor);
    else if (to) this.#visitors.set(visitor, key);
    if (this.#departed.has(visitor)) this.#visitors.delete(visitor);
    else if (visit !== this.#visit && (kind === 'call' || kind === 'answer') && this.#needs.caresFor(key))
      await this.#needs.send(await this.#greeting(REPLIES[kind], visit));
  }

  async #greeting(kind: Greeting['kind'], to = ''): Promise<Greeting> {
    const greeting = { kind, visit: this.#visit, key: this.#needs.key, to };
    return { ...greeting, signature: await this.#needs.sign(signedPart(greeting)) };
  }
}
