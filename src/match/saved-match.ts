import { type Stored, keyOf, readMatch, storeMatch } from './storage.js';

/** One match's place in storage. Another tab may write there too, and what it wrote is never lost. */
export class SavedMatch {
  readonly key: string;
  /** Whether the browser refused the last change. */
  hasFailed = false;
  placesRestIn?: number;
  readonly #present: () => Stored;
  readonly #adopt: (stored: Stored) => unknown;
  /** What storage held when it was last read or written. */
  #known: string;

  constructor(present: () => Stored, adopt: (stored: Stored) => unknown) {
    this.#present = present;
    this.#adopt = adopt;
    this.key = keyOf(present());
    const stored = readMatch(this.key);
    this.#known = contentOf(stored);
    this.placesRestIn = stored?.placesRestIn;
  }

  /** Takes in what another tab has stored. Undefined if there is nothing new. */
  catchUp(): Promise<unknown> | undefined {
    const stored = readMatch(this.key);
    if (!stored || contentOf(stored) === this.#known) return undefined;
    this.#known = contentOf(stored);
    this.placesRestIn = stored.placesRestIn ?? this.placesRestIn;
    return Promise.resolve(this.#adopt(stored));
  }

  save(): void {
    if (this.catchUp()?.then(() => this.save())) return;
    const stored = { ...this.#present(), placesRestIn: this.placesRestIn };
    if (contentOf(stored) === this.#known) return;
    this.hasFailed = !storeMatch({ ...stored, time: Date.now() });
    if (!this.hasFailed) this.#known = contentOf(stored);
  }
}

const contentOf = (stored?: Stored): string => JSON.stringify({ ...stored, time: undefined });
