import { ar } from './messages/ar.js';
import { en } from './messages/en.js';
import { pl } from './messages/pl.js';

export type MessageKey = keyof typeof en;

const CATALOGUES = { en, pl, ar };

/** The match's messages in one language. */
export interface Words {
  language: keyof typeof CATALOGUES;
  say(key: MessageKey, name?: string): string;
}

/** Follows the nearest `lang`, as the board does. Readers of the spoken kinds of Arabic read the standard one. */
export function wordsAt(element: Element): Words {
  const tag = langAround(element).trim();
  const language = /^pl(?![a-z])/i.test(tag) ? 'pl' : /^a(r[bqsyz]?|pc|cm)(?![a-z])/i.test(tag) ? 'ar' : 'en';
  return { language, say: (key, name = '') => CATALOGUES[language][key].replace('{name}', () => isolated(name)) };
}

/** A name in another script then leaves the order of the words around it alone. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

function langAround(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return element.closest('[lang]')?.getAttribute('lang') ?? (host ? langAround(host) : '');
}
