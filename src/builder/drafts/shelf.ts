import { fingerprint } from '../../game/task-fingerprint.js';
import type { Addresses } from '../formats/addresses.js';
import { readFirstDraft } from '../formats/first-draft.js';
import { isSameUnit } from '../unit/identity.js';
import { readJson, writeJson } from '../unit/json.js';
import { checkBoards } from '../unit/start.js';
import type { Language, Unit } from '../unit/unit.js';
import { type Stores, attempt } from './stores.js';

const DRAFT_PREFIX = 'siga-builder:draft:';
const PREFERENCES_KEY = 'siga-builder:preferences';
const TAB_KEY = 'siga-builder:tab';
const FIRST_DRAFT_KEY = 'siga-demo:lesson:1';
/** How much of the way back outlasts a reload. */
const KEPT_UNDO = { steps: 20, characters: 2_000_000 };

export interface ShelvedDraft {
  id: string;
  savedAt: number;
  /** Left out if it cannot be read. */
  unit?: Unit;
}

interface Preferences extends Addresses {
  /** The fingerprints of the first format's drafts that have been taken over. */
  migrated: string[];
}

/** What a tab keeps through a reload. */
interface TabState {
  id: string;
  chapter: number;
  /** The last units that Undo leads back to. */
  past: Unit[];
}

/** The drafts in the browser's storage, each under a key of its own, so that no tab writes over another's list. */
export class Shelf {
  readonly #stores: Stores;
  /** Reading a draft replays all its records, and the list is asked for at every drawing. */
  readonly #read = new Map<string, { text: string; draft: ShelvedDraft }>();

  constructor(stores: Stores) {
    this.#stores = stores;
  }

  /** The latest first. */
  list(): ShelvedDraft[] {
    const keys = attempt(() => Object.keys(this.#stores.localStorage)) ?? [];
    return keys
      .filter((key) => key.startsWith(DRAFT_PREFIX))
      .flatMap((key) => this.get(key.slice(DRAFT_PREFIX.length)) ?? [])
      .sort((one, other) => other.savedAt - one.savedAt);
  }

  get(id: string): ShelvedDraft | undefined {
    const text = attempt(() => this.#stores.localStorage.getItem(DRAFT_PREFIX + id));
    if (!text) return undefined;
    const known = this.#read.get(id);
    if (known?.text === text) return known.draft;
    const unit = attempt(() => checkBoards(readJson(text.slice(text.indexOf(' ') + 1))));
    const draft = { id, savedAt: parseInt(text) || 0, unit };
    this.#read.set(id, { text, draft });
    return draft;
  }

  units(): Unit[] {
    return this.list().flatMap(({ unit }) => unit ?? []);
  }

  /** The latest draft that holds a version of `unit`. */
  draftOf(unit: Unit): Required<ShelvedDraft> | undefined {
    return this.list().find((draft): draft is Required<ShelvedDraft> => !!draft.unit && isSameUnit(draft.unit, unit));
  }

  /** When the draft was saved, which tells one version of it from the next. Undefined if there is none. */
  savedAt(id: string): number | undefined {
    const text = attempt(() => this.#stores.localStorage.getItem(DRAFT_PREFIX + id));
    return text ? parseInt(text) || 0 : undefined;
  }

  /** Saves a unit's JSON, and says when. Undefined if the browser refuses. */
  put(id: string, json: string): number | undefined {
    const savedAt = Math.max(Date.now(), (this.savedAt(id) ?? 0) + 1);
    return attempt(() => {
      this.#stores.localStorage.setItem(DRAFT_PREFIX + id, `${savedAt} ${json}`);
      return savedAt;
    });
  }

  remove(id: string): void {
    attempt(() => this.#stores.localStorage.removeItem(DRAFT_PREFIX + id));
  }

  get preferences(): Preferences {
    const stored = attempt(() => JSON.parse(this.#stores.localStorage.getItem(PREFERENCES_KEY) as string));
    return { script: '', viewer: '', migrated: [], ...stored };
  }

  prefer(changes: Partial<Preferences>): void {
    const text = JSON.stringify({ ...this.preferences, ...changes });
    attempt(() => this.#stores.localStorage.setItem(PREFERENCES_KEY, text));
  }

  get tab(): TabState | undefined {
    return attempt(() => {
      const { id, chapter, past } = JSON.parse(this.#stores.sessionStorage.getItem(TAB_KEY) as string);
      return { id, chapter, past: past.map(readJson) };
    });
  }

  /** Keeps as much of the way back as there is surely room for. */
  keepTab({ id, chapter, past }: TabState): void {
    const kept: string[] = [];
    let characters = 0;
    for (const unit of past.slice(-KEPT_UNDO.steps).reverse()) {
      const json = writeJson(unit);
      if ((characters += json.length) > KEPT_UNDO.characters) break;
      kept.unshift(json);
    }
    attempt(() => this.#stores.sessionStorage.setItem(TAB_KEY, JSON.stringify({ id, chapter, past: kept })));
  }

  /**
   * Takes over the drafts of the first format, each once, and leaves them where they are. That format had one for the
   * browser and one for each tab. Gives the one to open, if there was a new one.
   */
  migrate(language: Language): ShelvedDraft | undefined {
    let latest: ShelvedDraft | undefined;
    for (const store of ['localStorage', 'sessionStorage'] as const) {
      const text = attempt(() => this.#stores[store].getItem(FIRST_DRAFT_KEY));
      const id = fingerprint(text ?? '');
      const { migrated, script, viewer } = this.preferences;
      const first = text && !migrated.includes(id) && !this.get(id) && attempt(() => readFirstDraft(text, language));
      if (!first) continue;
      const savedAt = this.put(id, writeJson(first.unit));
      latest = { id, savedAt: savedAt ?? 0, unit: first.unit };
      this.prefer({ script: script || first.addresses.script, viewer: viewer || first.addresses.viewer });
      if (savedAt) this.prefer({ migrated: [...migrated, id] });
    }
    return latest;
  }
}
