import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { fillIn } from '../../game/refusals.js';
import type { Failure } from '../../worker/failure.js';
import { ar } from './ar.js';
import { en } from './en.js';
import { pl } from './pl.js';

/** The name of one of the board's messages. */
export type MessageKey = keyof typeof en;

/** A text with `{placeholders}`, or one for each plural category of its `{count}`. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

/** The board's messages in one language. Those that are left out fall back, in the end to English. */
export type Messages = Partial<Record<MessageKey, Message>>;

/** Puts a message into the reader's language. */
export type Say = (key: MessageKey, values?: Record<string, string | number>) => string;

type Host = HTMLElement & ReactiveControllerHost;

const RIGHT_TO_LEFT_SCRIPTS = /Arab|Hebr|Thaa|Nkoo|Syrc|Adlm/;

const languages = new Map<string, Messages>([
  ['en', en],
  ['pl', pl],
  ['ar', ar],
]);

const hosts = new Set<Host>();
// One observer for the page: one for each board would slow every change of an attribute.
let observer: MutationObserver | undefined;

export function addMessages(language: string, messages: Messages): void {
  const tag = subtagsOf(language).join('-');
  languages.set(tag, { ...languages.get(tag), ...messages });
  updateAll();
}

function updateAll(): void {
  for (const host of hosts) host.requestUpdate();
}

/** Puts messages into the language of the nearest `lang`. */
export class Translator implements ReactiveController {
  /** The nearest `lang` itself, which is the language of an author's text. */
  pageLanguage = '';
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
    const subtags = subtagsOf(nearestLang(this.#host));
    const tags = subtags.map((_, dropped) => subtags.slice(0, subtags.length - dropped).join('-'));
    // Readers of Egyptian and the other spoken kinds of Arabic read the standard one.
    if (/^a(r[bqsyz]|pc|cm)$/.test(subtags[0])) tags.push('ar');
    this.pageLanguage = tags[0];
    this.#tags = [...tags, 'en'].filter((tag) => languages.has(tag));
  }

  readonly say: Say = (key, values = {}) => {
    const tag = this.#tags.find((candidate) => messageIn(candidate, key) !== undefined) as string;
    const message = messageIn(tag, key) as Message;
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
  return languages.get(tag)?.[key];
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
