import { writeJson } from '../unit/json.js';
import { type Chapter, type Unit, newId } from '../unit/unit.js';
import type { Shelf } from './shelf.js';

const MAX_UNDO_STEPS = 500;

/** A unit, and the chapter that its author is at. */
interface Version {
  unit: Unit;
  at: number;
}

/** The unit in the making, with its history. Each change is saved at once. */
export class Draft {
  /** Whether the browser refused the last change. */
  unsaved = false;
  /** Whether another tab had changed the draft unseen, so that the last change went into a copy. */
  forked = false;
  #id: string;
  #now: Version;
  #past: Version[] = [];
  #future: Version[] = [];
  /** The version on the shelf that this tab last read or wrote. */
  #savedAt: number | undefined;
  #typedInto?: string;
  readonly #shelf: Shelf;

  /** With no `id` it is a new draft, which is shelved at its first change. */
  constructor(shelf: Shelf, unit: Unit, id: string = newId()) {
    this.#shelf = shelf;
    this.#id = id;
    this.#savedAt = shelf.savedAt(id);
    const { tab } = shelf;
    const { chapter: at, past } = tab?.id === id ? tab : { chapter: 0, past: [] };
    this.#now = within({ unit, at });
    this.#past = past.map((earlier) => within({ unit: { ...earlier, id: unit.id }, at }));
    this.keepPlace();
  }

  get id(): string {
    return this.#id;
  }

  get unit(): Unit {
    return this.#now.unit;
  }

  /** The index of the chapter that is being edited. */
  get at(): number {
    return this.#now.at;
  }

  get chapter(): Chapter {
    return this.unit.chapters[this.at];
  }

  get isShelved(): boolean {
    return this.#savedAt !== undefined;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  turnTo(at: number): void {
    this.#now = within({ unit: this.unit, at });
    this.#typedInto = undefined;
  }

  /**
   * Makes a change that can be undone, or throws if it passes a limit. A run `typedInto` one field is undone
   * as one.
   */
  change(changes: Partial<Unit>, { at = this.at, typedInto }: { at?: number; typedInto?: string } = {}): void {
    const unit = { ...this.unit, ...changes };
    const json = writeJson(unit);
    if (!typedInto || typedInto !== this.#typedInto) this.#remember();
    this.#typedInto = typedInto;
    this.#now = within({ unit, at });
    this.save(json);
  }

  changeChapter(changes: Partial<Chapter>, typedInto?: string): void {
    this.change({ chapters: this.unit.chapters.with(this.at, { ...this.chapter, ...changes }) }, { typedInto });
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  /** Takes in what another tab has saved, as a change that can be undone. Says whether there was any. */
  catchUp(): boolean {
    if (this.unsaved || this.#shelf.savedAt(this.#id) === this.#savedAt) return false;
    const { unit, savedAt } = this.#shelf.get(this.#id) ?? {};
    if (!unit) {
      // Another tab has deleted the draft, but it is still being worked on here.
      if (savedAt === undefined) this.#savedAt = undefined;
      return false;
    }
    if (this.#typedInto !== 'another tab') this.#remember();
    this.#typedInto = 'another tab';
    this.#now = within({ unit, at: this.at });
    this.#savedAt = savedAt;
    return true;
  }

  save(json: string = writeJson(this.unit)): void {
    const shelved = this.#shelf.savedAt(this.#id);
    this.forked = shelved !== undefined && shelved !== this.#savedAt;
    if (this.forked) this.#id = newId();
    const savedAt = this.#shelf.put(this.#id, json);
    this.unsaved = !savedAt;
    this.#savedAt = savedAt ?? this.#shelf.savedAt(this.#id);
  }

  /** Notes the draft, the chapter and the way back, for this tab to find after a reload. */
  keepPlace(): void {
    this.#shelf.keepTab({ id: this.#id, chapter: this.at, past: this.#past.map(({ unit }) => unit) });
  }

  #remember(): void {
    this.#past = [...this.#past.slice(1 - MAX_UNDO_STEPS), this.#now];
    this.#future = [];
  }

  #travel(from: Version[], to: Version[]): void {
    const version = from.pop();
    if (!version) return;
    to.push(this.#now);
    this.#now = version;
    this.#typedInto = undefined;
    this.save();
  }
}

function within({ unit, at }: Version): Version {
  return { unit, at: Math.max(0, Math.min(at, unit.chapters.length - 1)) };
}
