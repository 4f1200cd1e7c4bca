// A match's links. All of one is after the `#`, which a browser sends to no server.
import { parseSize } from '../notation/squares.js';
import type { Secrets } from './live/pass.js';
import { tidyName } from './names.js';
import { SEATS, type Seat, type Start, entryOf } from './scoresheet.js';

/** A game that travels in its link. */
export interface LinkedGame {
  id: string;
  /** The side of whoever holds it. */
  side: Seat;
  start: Start;
  entries: string[];
  names: Record<Seat, string>;
}

export type Linked = { game: LinkedGame } | { secrets: Secrets };

type Fields = Record<string, string | number | undefined>;

const OPENINGS = ['#game=', '#match='];
/** Room for the longest scoresheet. */
const MAX_LINK_LENGTH = 400_000;
const SECRET = /^[\da-f]{32}$/;

/** Whether a fragment is a match's link, or what is left of one. `#match` and `#game` may be a page's own anchors. */
export function isLink(fragment: string): boolean {
  return OPENINGS.some((opening) => fragment.startsWith(opening));
}

/** `at` says which of a page's matches it is for, from 0. */
export function writeLink(linked: Linked, at = 0): string {
  const fields = { ...('game' in linked ? gameFields(linked.game) : secretFields(linked.secrets)), at };
  const given = Object.entries(fields).filter(([, value]) => value);
  // Some chats take these two for emphasis.
  const text = `${new URLSearchParams(given.map(([name, value]) => [name, `${value}`]))}`;
  return `#${text.replaceAll('_', '%5F').replaceAll('*', '%2A')}&check=${checkOf(text)}`;
}

/** Undefined if the link is not as it was written. Punctuation from the sentence around it is forgiven. */
export function readLink(fragment: string): Linked | undefined {
  if (fragment.length > MAX_LINK_LENGTH) return undefined;
  const fields = new URLSearchParams(fragment.slice(1));
  const check = /^[\da-z]+/.exec(fields.get('check') ?? '')?.[0];
  fields.delete('check');
  if (check !== checkOf(`${fields}`)) return undefined;
  return (fields.has('game') ? readGame : readSecrets)(Object.fromEntries(fields));
}

/** Which of a page's matches a link is for. */
export function placeIn(fragment: string): number {
  return Number(new URLSearchParams(fragment.slice(1)).get('at'));
}

function gameFields({ id, side, start, entries, names }: LinkedGame): Fields {
  return { game: id, side, ...start, actions: entries.join(' '), ...names };
}

function secretFields({ id, watchKey, invitation, privateKey }: Secrets): Fields {
  return { match: id, join: invitation, watch: invitation ? undefined : watchKey, seat: privateKey };
}

function readGame(fields: Record<string, string>): Linked | undefined {
  const { game: id, size, rules = '', position = '', actions = '', black = '', white = '' } = fields;
  const [side, resigned] = [fields.side, fields.resigned].map((name) => SEATS.find((seat) => seat === name));
  if (!side || !/^[\da-z-]{1,40}$/.test(id) || !/^[579]$/.test(size)) return undefined;
  // The demo's first links gave a resignation a field of its own.
  const entries = [...actions.split(' ').filter(Boolean), ...(resigned ? [entryOf(resigned, 'resign')] : [])];
  const names = { black: tidyName(black), white: tidyName(white) };
  return { game: { id, side, start: { size: parseSize(size), rules, position }, entries, names } };
}

function readSecrets(fields: Record<string, string>): Linked | undefined {
  const { match: id, join: invitation, watch: watchKey, seat: privateKey } = fields;
  const isWhole = SECRET.test(id) && SECRET.test(invitation ?? watchKey);
  return isWhole ? { secrets: { id, watchKey, invitation, privateKey } } : undefined;
}

/** FNV-1a. It ends the link, so a link that has lost any of its end fails it. */
function checkOf(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}
