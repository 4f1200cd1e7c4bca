import type { Checkpoint } from '../../game/checkpoint.js';
import { fingerprint } from '../../game/task-fingerprint.js';
import type { Settings } from '../../notation/settings.js';
import type { Footing } from '../change.js';
import type { Opponent } from '../options.js';

/** The saved form. Every later release must go on reading it. */
export interface Save extends Checkpoint, Footing {
  version: 1;
  /** What the user picked under New game. */
  opponent?: Opponent;
  start?: Settings['start'];
  /** Names the start that the markup gave, and is '' if it gave none. */
  origin?: string;
  /** Set on a game that has parted from another tab's: the name of its own slot. */
  apart?: string;
  /** When anything was last made in it, in milliseconds since 1970. */
  madeAt?: number;
}

/** What was made, as against where it is being looked at. */
export function contentOf(save?: Partial<Save>): string {
  return JSON.stringify([save?.version, save?.record, save?.tries, save?.opponent]);
}

export function originOf(record: string): string {
  return fingerprint(record);
}

/** Whether a save holds any action that its markup did not. */
export function isMade({ record, origin }: Partial<Save>): boolean {
  return /\n\n\S/.test(record ?? '') && originOf(record as string) !== origin;
}

/** Text that cannot be read is a save of an unknown version, which nothing may overwrite unasked. */
function parse(text: string | null): Partial<Save> | undefined {
  try {
    return text ? { ...JSON.parse(text) } : undefined;
  } catch {
    return {};
  }
}

/**
 * The saves under one `storage-key`. The latest stands under the key itself. Each other origin's, and each game that
 * has parted from another tab's, has a slot beside it, so that no game takes another's place.
 */
export class SaveSlots {
  readonly #key: string;
  readonly #prefix: string;

  constructor(key: string) {
    this.#key = key;
    this.#prefix = `siga-kept:1:${JSON.stringify(key)}`;
  }

  get latest(): Partial<Save> | undefined {
    return parse(localStorage.getItem(this.#key));
  }

  /** The game that this tab has kept apart. */
  ofThisTab(origin: string): Partial<Save> | undefined {
    const save = parse(sessionStorage.getItem(this.#key));
    return (save?.origin ?? origin) === origin ? save : undefined;
  }

  /** The game that the tabs share. */
  shared(origin: string): Partial<Save> | undefined {
    const { latest } = this;
    return latest && (latest.origin ?? origin) === origin ? latest : parse(localStorage.getItem(this.#prefix + origin));
  }

  /** Every save in which anything was made, the newest first. */
  made(): Partial<Save>[] {
    const beside = Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix));
    return [this.#key, ...beside]
      .map((key) => parse(localStorage.getItem(key)) ?? {})
      .filter(isMade)
      .sort((a, b) => (b.madeAt ?? 0) - (a.madeAt ?? 0));
  }

  share(save: Save): void {
    const { latest } = this;
    const origin = latest?.origin ?? save.origin;
    if (origin !== save.origin) localStorage.setItem(this.#prefix + origin, JSON.stringify(latest));
    localStorage.setItem(this.#key, JSON.stringify(save));
    localStorage.removeItem(this.#prefix + save.origin);
  }

  keepApart(save: Save): void {
    sessionStorage.setItem(this.#key, JSON.stringify(save));
    localStorage.setItem(this.#prefix + save.apart, JSON.stringify(save));
  }

  dropApart(slot: string): void {
    sessionStorage.removeItem(this.#key);
    localStorage.removeItem(this.#prefix + slot);
  }
}
