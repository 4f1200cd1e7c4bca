import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { fillIn } from '../../worker/core.js';
import type { Failure } from '../../worker/protocol.js';
import { ar } from './ar.js';
import { en } from './en.js';
import { pl } from './pl.js';

/** The name of one of the board's messages. */
export type MessageKey = keyof typeof en;

/** A text with `{placeholders}`, or one for each plural category of its `{count}`. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

/** The board's messages in one language. */
export type Messages = Record<MessageKey, Message>;

type Host = HTMLElement & ReactiveControllerHost;

const RIGHT_TO_LEFT = /^(ar|he|fa|ur|ps|yi|ckb|dv)\b/;

const catalogues = new Map<string, Partial<Messages>>([
  ['en', en],
  ['pl', pl],
  ['ar', ar],
]);
const hosts = new Set<Host>();
// One observer for the page: one for each board would slow every change of an attribute.
let observer: MutationObserver | undefined;

export function addMessages(language: string, messages: Partial<Messages>): void {
  const tag = language.toLowerCase();
  catalogues.set(tag, { ...catalogues.get(tag), ...messages });
  updateAll();
}

function updateAll(): void {
  for (const host of hosts) host.requestUpdate();
}

/** Puts messages into the language of the nearest `lang`. */
export class Translator implements ReactiveController {
  readonly #host: Host;
  /** The languages to look in, the closest first: `pl-pl`, `pl`, `en`. */
  #tags = ['en'];

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  get language(): string {
    return this.#tags[0];
  }

  get direction(): 'rtl' | 'ltr' {
    return RIGHT_TO_LEFT.test(this.language) ? 'rtl' : 'ltr';
  }

  hostConnected(): void {
    hosts.add(this.#host);
    observer ??= new MutationObserver(updateAll);
    for (let root: Node | undefined = this.#host; (root = root?.getRootNode()); root = (root as ShadowRoot).host) {
      observer.observe(root, { attributeFilter: ['lang'], subtree: true });
    }
  }

  hostDisconnected(): void {
    hosts.delete(this.#host);
    if (!hosts.size) observer?.disconnect();
  }

  hostUpdate(): void {
    const parts = nearestLang(this.#host).toLowerCase().split(/[-_]/);
    this.#tags = [...parts.map((_, dropped) => parts.slice(0, parts.length - dropped).join('-')), 'en'].filter((tag) =>
      catalogues.has(tag),
    );
  }

  say(key: MessageKey, values: Record<string, string | number> = {}): string {
    const tag = this.#tags.find((candidate) => catalogues.get(candidate)?.[key] !== undefined) as string;
    const message = catalogues.get(tag)?.[key] as Message;
    const text =
      typeof message === 'string'
        ? message
        : (message[new Intl.PluralRules(tag).select(Number(values.count))] ?? message.other);
    return fillIn(text, values, (side) => this.say(side));
  }

  /** Refusals that players meet are translated. Those that only authors meet are in English. */
  explain({ phrase, message }: Failure): string {
    return phrase ? this.say(phrase.key as MessageKey, phrase.values) : message;
  }
}

function nearestLang(element: Element | undefined): string {
  return element
    ? (element.closest('[lang]')?.getAttribute('lang') ?? nearestLang((element.getRootNode() as ShadowRoot).host))
    : '';
}
