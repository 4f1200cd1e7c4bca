// Identities for what comes without one. They follow from the content, so every reading gives the same. Pupils'
// results from units of format 1 stand under them, so none of this may change.
import { fingerprint } from '../../game/task-fingerprint.js';
import { type Chapter, type Unit, isTask } from './unit.js';

/** Gives an id to each chapter that has none, or that has an earlier one's. */
export function identified(chapters: readonly Chapter[]): Chapter[] {
  const taken = new Set(chapters.map(({ id }) => id));
  return chapters.map((chapter, index) => {
    const { id, title, text, kind, position, rules, goal } = chapter;
    if (id && chapters.findIndex((other) => other.id === id) === index) return chapter;
    const stem = isTask(chapter)
      ? `${kind}-${fingerprint([position, rules, goal])}`
      : `chapter-${fingerprint([title, text, position])}`;
    let count = 0;
    while (taken.has(`${stem}-${count}`)) count++;
    taken.add(`${stem}-${count}`);
    return { ...chapter, id: `${stem}-${count}` };
  });
}

export function unitIdFrom(content: unknown): string {
  return `siga-unit-${fingerprint(content)}`;
}

/** Format 1 knew a unit by its title, or else by these fields of its first chapter, in this order. */
export function firstIdentityOf(unit: Unit): Pick<Unit, 'id' | 'firstTaskOrder'> {
  const { title, text, kind, caption, position, rules, marks, record, computer, level, goal } = unit.chapters[0];
  const first = { title, text, kind, caption, position, rules, marks, record, computer, level, goal };
  return { id: unitIdFrom(unit.title || first), firstTaskOrder: unit.chapters.filter(isTask).map(({ id }) => id) };
}

/** Whether these are versions of one unit. Two units of format 1 have the same id if they had the same title. */
export function isSameUnit(one: Unit, other: Unit): boolean {
  if (one.id !== other.id) return false;
  const mayBeNamesakes = one.firstTaskOrder.length + other.firstTaskOrder.length > 0;
  if (!mayBeNamesakes || String(one.firstTaskOrder) === String(other.firstTaskOrder)) return true;
  return one.chapters.some(({ id }) => other.chapters.some((chapter) => chapter.id === id));
}
