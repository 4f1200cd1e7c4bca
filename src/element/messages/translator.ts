import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { fillIn } from '../../game/fill-in.js';
import type { FaultKey } from '../../notation/siga-error.js';
import { type Failure, toFailure } from '../../worker/failure.js';
import { Lazy } from '../../worker/lazy.js';
import type { en } from './en.js';
import { picture } from './en/picture.js';

/** The name of one of the board's messages. */
export type MessageKey = keyof typeof en;

/** A text with `{placeholders}`, or one for each plural category of its `{count}`. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

/** The board's messages in one language. Those that are left out fall back, in the end to English. */
export type Messages = Partial<Record<MessageKey | FaultKey, Message>>;

/** Puts a message into the reader's language. */
export type Say = (key: MessageKey, values?: Record<string, string | number>) => string;

type Host = HTMLElement & ReactiveControllerHost;

const RIGHT_TO_LEFT_SCRIPTS = /Arab|Hebr|Thaa|Nkoo|Syrc|Adlm/;

/** A board loads one of them. */
const BUILT_IN: Partial<Record<string, Lazy<Messages>>> = {
  en: new Lazy<Messages>(() => import('./en.js').then(({ common }) => common)),
  pl: new Lazy<Messages>(() => import('./pl.js').then(({ pl }) => pl)),
  ar: new Lazy<Messages>(() => import('./ar.js').then(({ ar }) => ar)),
};

/** The English that came with the parts that are loaded. */
const broughtAlong: Messages = { ...picture };

export function bringEnglish(messages: Messages): void {
  Object.assign(broughtAlong, messages);
}

/** What pages have added. */
const added = new Map<string, Messages>();

const hosts = new Set<Host>();
// One observer for the page: one for each board would slow every change of an attribute.
let observer: MutationObserver | undefined;

export function addMessages(language: string, messages: Messages): void {
  const tag = subtagsOf(language).join('-');
  added.set(tag, { ...added.get(tag), ...messages });
  updateAll();
}

function updateAll(): void {
  for (const host of hosts) host.requestUpdate();
}

/** Puts messages into the language of the nearest `lang`. */
export class Translator implements ReactiveController {
  /** The nearest `lang` itself, which is the language of an author's text. */
  pageLanguage = '';
  /** Why the language could not be loaded. */
  failure?: Failure;
  readonly #host: Host;
  readonly #isPicture: () => boolean;
  /** The languages to look in, the closest first: `pl-pl`, `pl`, `en`. */
  #tags = ['en'];

  /** The few English words of a picture are here already. */
  constructor(host: Host, isPicture: () => boolean = () => false) {
    this.#host = host;
    this.#isPicture = isPicture;
    host.addController(this);
  }

  get language(): string {
    return this.#tags[0];
  }

  get direction(): 'rtl' | 'ltr' {
    const isEnglish = this.language === 'en';
    return !isEnglish && RIGHT_TO_LEFT_SCRIPTS.test(localeOf(this.language).maximize().script ?? '') ? 'rtl' : 'ltr';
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
    if (!this.failure) this.load().catch((error: unknown) => this.#settle(toFailure(error)));
  }

  /** Finds the language, and loads it if need be. */
  async load(): Promise<void> {
    const subtags = subtagsOf(nearestLang(this.#host));
    const tags = subtags.map((_, dropped) => subtags.slice(0, subtags.length - dropped).join('-'));
    // Readers of Egyptian and the other spoken kinds of Arabic read the standard one.
    if (/^a(r[bqsyz]|pc|cm)$/.test(subtags[0])) tags.push('ar');
    this.pageLanguage = tags[0];
    this.#tags = [...tags, 'en'].filter((tag) => added.has(tag) || Object.hasOwn(BUILT_IN, tag));
    const needed = this.#tags.map((tag) => BUILT_IN[tag]).find(Boolean) as Lazy<Messages>;
    if (!needed.part && !(needed === BUILT_IN.en && this.#isPicture())) await needed.load();
    else if (!this.failure) return;
    this.#settle();
  }

  #settle(failure?: Failure): void {
    this.failure = failure;
    this.#host.requestUpdate();
  }

  readonly say: Say = (key, values = {}) => {
    // While a language is on its way, the one before it serves.
    const tag = [...this.#tags, ...Object.keys(BUILT_IN)].find((one) => messageIn(one, key) !== undefined) ?? 'en';
    const message = messageIn(tag, key) ?? '';
    const text =
      typeof message === 'string'
        ? message
        : (message[new Intl.PluralRules(localeOf(tag).baseName).select(Number(values.count))] ?? message.other);
    return fillIn(text, values, this.say);
  };

  /** A failure's own message is English, and stands in where no language has its phrase. */
  explain({ phrase, message, line, column = 1 }: Failure): string {
    const isTranslated = phrase && this.#tags.some((tag) => messageIn(tag, phrase.key as MessageKey));
    const text = isTranslated ? this.say(phrase.key as MessageKey, phrase.values) : message;
    return line ? `${text} (${this.say('located', { line, column })})` : text;
  }
}

function messageIn(tag: string, key: MessageKey): Message | undefined {
  return added.get(tag)?.[key] ?? BUILT_IN[tag]?.part?.[key] ?? (tag === 'en' ? broughtAlong[key] : undefined);
}

function subtagsOf(tag: string): string[] {
  return tag.trim().toLowerCase().split(/[-_]/);
}

/** A private tag such as `x-kids` is valid in HTML, but names no locale. */
function localeOf(tag: string): Intl.Locale {
  try {
    return new Intl.Locale(tag);
  } catch {
    return new Intl.Locale('en');
  }
}

function nearestLang(element: Element | undefined): string {
  return element
    ? (element.closest('[lang]')?.getAttribute('lang') ?? nearestLang((element.getRootNode() as ShadowRoot).host))
    : '';
}
