import { type Sign, isSigned } from './keys.js';

/** One connection: a tab's random name, and how many connections that tab has made. */
interface Caller {
  tab: string;
  visit: number;
}

/** What is said on a match's presence topic. `to` names the connection that is answered. */
interface Greeting extends Caller {
  kind: 'call' | 'answer' | 'confirm' | 'farewell';
  key: string;
  to: string;
  signature: string;
}

interface PresenceNeeds extends Caller {
  key: string;
  sign: Sign;
  /** Whether to greet the holder of a key. Watchers need not greet each other. */
  caresFor: (key: string) => boolean;
  send: (greeting: Greeting) => Promise<void>;
}

const REPLIES = { call: 'answer', answer: 'confirm' } as const;

const nameOf = ({ tab, visit }: Caller): string => `${tab} ${visit}`;

function signedPart({ kind, tab, visit, to }: Omit<Greeting, 'signature'>): unknown {
  return ['presence', kind, tab, visit, to];
}

/**
 * Who is there, for the length of one connection. Someone counts as there once they have signed this connection's
 * name, so an old message cannot pass for them.
 */
export class Presence {
  /** Whether our own call has come back, which it does behind all that the broker had retained. */
  isCaughtUp = false;
  readonly #needs: PresenceNeeds;
  /** Each tab's last visit to greet us, and to end. A broker may drop the will of a visit that was replaced. */
  readonly #tabs = new Map<string, { key: string; greeted: number; ended: number }>();

  constructor(needs: PresenceNeeds) {
    this.#needs = needs;
  }

  has(key?: string): boolean {
    return [...this.#tabs.values()].some((tab) => tab.key === key && tab.greeted > tab.ended);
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
    const { kind, tab, visit, key, to, signature } = greeting;
    const ownName = nameOf(this.#needs);
    if ((to && to !== ownName) || !(await isSigned(signedPart(greeting), key, signature))) return;
    if (tab === this.#needs.tab) {
      this.isCaughtUp ||= nameOf(greeting) === ownName;
      return;
    }
    const known = this.#tabs.get(`${tab} ${key}`) ?? { key, greeted: 0, ended: 0 };
    this.#tabs.set(`${tab} ${key}`, known);
    if (kind === 'farewell') known.ended = Math.max(known.ended, visit);
    else if (to) known.greeted = Math.max(known.greeted, visit);
    if ((kind === 'call' || kind === 'answer') && visit > known.ended && this.#needs.caresFor(key))
      await this.#needs.send(await this.#greeting(REPLIES[kind], nameOf(greeting)));
  }

  async #greeting(kind: Greeting['kind'], to = ''): Promise<Greeting> {
    const { tab, visit, key, sign } = this.#needs;
    const greeting = { kind, tab, visit, key, to };
    return { ...greeting, signature: await sign(signedPart(greeting)) };
  }
}
