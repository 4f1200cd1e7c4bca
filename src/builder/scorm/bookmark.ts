import type { Task } from '../../element/task.js';
import { fingerprint } from '../../game/task-fingerprint.js';
import { STATUSES, codeOf } from '../../lesson/hand-in.js';
import { RESULT, type Results, readCounts, readResults } from '../class/results.js';

/** At twelve characters each, so many fit SCORM 1.2's 4,096. A unit has 200 at most. */
const MAX_RESULTS = 330;
const MAX_COUNT = 36 ** 2 - 1;
const FORMAT = new RegExp(`^2\\.(\\w+)\\.(\\d+)\\.((?:${RESULT})*)$`);
/** The fingerprint of the tasks' ids, the chapter's place, and the tasks' results by place. */
const FIRST_FORMAT = /^(\w+)\.(\d+)\.((?:[0-2][\da-z]{4})*)$/;

/** What a platform keeps for a pupil, as `cmi.suspend_data`. */
export interface Bookmark {
  /** The code of the open chapter's name, or else a place. */
  chapter: string | number;
  /** In the order that they were first reported. Those of tasks that have left the unit stay, in case they return. */
  results: Results;
  /** A score that the pupil earned with results that cannot be read. No later report goes below it. */
  floor: number;
}

export function writeBookmark({ chapter, floor, results }: Bookmark): string {
  const count = (value: number): string => Math.min(value, MAX_COUNT).toString(36).padStart(2, '0');
  const written = [...results].map(
    ([code, { status, mistakes, hints }]) => STATUSES.indexOf(status) + count(mistakes) + count(hints) + code,
  );
  return ['2', chapter, floor, written.join('').toUpperCase()].join('.');
}

/** `score` is the one that the platform has, and `firstTaskOrder` the unit's. */
export function readBookmark(text: string, score: number, firstTaskOrder: readonly string[]): Bookmark {
  const [, chapter, floor, results] = FORMAT.exec(text) ?? [];
  if (chapter) return { chapter, floor: Number(floor), results: readResults(results) };
  const [, edition, place, counts] = FIRST_FORMAT.exec(text) ?? [];
  if (edition !== fingerprint(firstTaskOrder)) return { chapter: 0, floor: score, results: new Map() };
  const entries = (counts.match(/.{5}/g) ?? []).map((task, at): [string, Task] => [
    codeOf(`#${firstTaskOrder[at]}`),
    readCounts(task),
  ]);
  return { chapter: Number(place), floor: 0, results: new Map(entries) };
}

/** `kept` with the `present` tasks' results. If there is no room for all, those of tasks that have left give way. */
export function merged(kept: Results, present: Results): Results {
  const all = new Map([...kept, ...present]);
  for (const code of all.keys()) if (all.size > MAX_RESULTS && !present.has(code)) all.delete(code);
  return all;
}
