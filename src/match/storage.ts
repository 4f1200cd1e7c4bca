// What a browser keeps of its owner's matches. Storage may be forbidden, full or damaged, and play goes on without it.
import { type LinkedGame, readLink } from './links.js';
import type { Pass } from './live/pass.js';
import { tidyName } from './names.js';

const PREFIX = 'siga-match:1:';
const NAME_KEY = 'siga-match:name';
/** The demo once stored each game by link as its link, under this. */
const DEMO_PREFIX = 'siga-demo:link:';

export type Stored = ({ game: LinkedGame } | { pass: Pass; broker: string; page: string }) & {
  /** When it last changed, in milliseconds since 1970. The demo did not note that. */
  time?: number;
  /** The round in which "Place the rest for me" was pressed. */
  placesRestIn?: number;
};

export const keyOfGame = ({ id, side }: Pick<LinkedGame, 'id' | 'side'>): string => `${PREFIX}${id}:${side}`;
export const keyOfPass = ({ id }: Pick<Pass, 'id'>): string => PREFIX + id;

export function readMatch(key: string): Stored | undefined {
  const stored = withStorage((storage): Stored | null => JSON.parse(storage.getItem(key) ?? 'null'));
  return stored && withStorage(() => keyOf(stored)) === key ? stored : undefined;
}

/** False if the browser refused. */
export function storeMatch(stored: Stored): boolean {
  return !!withStorage((storage) => {
    storage.setItem(keyOf(stored), JSON.stringify(stored));
    return true;
  });
}

export function forgetMatch(stored: Stored): void {
  withStorage((storage) => storage.removeItem(keyOf(stored)));
}

/** The latest first. */
export function storedMatches(): Stored[] {
  return keysUnder(PREFIX)
    .flatMap((key) => readMatch(key) ?? [])
    .sort((one, other) => (other.time ?? 0) - (one.time ?? 0));
}

export function ownName(): string {
  return tidyName(withStorage((storage) => storage.getItem(NAME_KEY)) ?? '');
}

export function storeOwnName(name: string): void {
  withStorage((storage) => storage.setItem(NAME_KEY, name));
}

export function migrateDemoGames(): void {
  for (const key of keysUnder(DEMO_PREFIX)) {
    const linked = readLink(localStorage.getItem(key) ?? '');
    if (linked && 'game' in linked && !readMatch(keyOfGame(linked.game)) && storeMatch(linked))
      localStorage.removeItem(key);
  }
}

export function keyOf(stored: Stored): string {
  return 'game' in stored ? keyOfGame(stored.game) : keyOfPass(stored.pass);
}

function keysUnder(prefix: string): string[] {
  return (withStorage(Object.keys) ?? []).filter((key) => key.startsWith(prefix)).sort();
}

function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
