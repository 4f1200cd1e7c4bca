import { type Stores, attempt } from '../drafts/stores.js';
import type { Unit } from '../unit/unit.js';
import { type ReadHandIn, handInsIn } from './find-hand-ins.js';
import { belongsTo } from './table.js';

const KEY_PREFIX = 'siga-builder:class:';

/**
 * What pupils have handed in, under each unit's id. It is no part of a unit, so nothing that is handed out can hold it.
 * Each change is made to what is stored at that moment, so tabs add to each other's.
 */
export class Register {
  readonly #stores: Stores;
  /** The lines that the browser refused to store. */
  readonly #unsaved = new Map<string, string[]>();

  constructor(stores: Stores) {
    this.#stores = stores;
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  handIns(unitId: string): ReadHandIn[] {
    return handInsIn(this.#lines(unitId).join('\n'));
  }

  /** Says how many of the lines were new. */
  add(unitId: string, lines: readonly string[]): number {
    const known = this.#lines(unitId);
    const all = [...new Set([...known, ...lines])];
    this.#put(unitId, all);
    return all.length - known.length;
  }

  remove(unitId: string, lines: readonly string[]): void {
    const gone = new Set(lines);
    const left = this.#lines(unitId).filter((line) => !gone.has(line));
    this.#put(unitId, left);
  }

  /** Removes what was handed in for a deleted unit, unless it is also for one of those that are `left`. */
  forget(unit: Unit, left: Unit[]): void {
    const orphans = this.handIns(unit.id).filter((handIn) => !left.some((other) => belongsTo(other, handIn)));
    const lines = orphans.map(({ line }) => line);
    this.remove(unit.id, lines);
  }

  #lines(unitId: string): string[] {
    const stored = attempt(() => this.#stores.localStorage.getItem(KEY_PREFIX + unitId));
    return [...new Set([...(stored ? stored.split('\n') : []), ...(this.#unsaved.get(unitId) ?? [])])];
  }

  #put(unitId: string, lines: string[]): void {
    this.#unsaved.delete(unitId);
    try {
      if (lines.length) this.#stores.localStorage.setItem(KEY_PREFIX + unitId, lines.join('\n'));
      else this.#stores.localStorage.removeItem(KEY_PREFIX + unitId);
    } catch {
      if (lines.length) this.#unsaved.set(unitId, lines);
    }
  }
}
