import type { Task } from '../../element/task.js';
import { STATUSES } from '../../lesson/hand-in.js';

/** How a pupil did at each task, by the code of the task's name. */
export type Results = Map<string, Task>;

/** The pattern of one task as a hand-in spells it: its status, mistakes, hints and code. */
export const RESULT = '[0-2][0-9A-Z]{11}';

export function readResults(text: string): Results {
  return new Map([...text.matchAll(/(.{5})(.{7})/g)].map(([, counts, code]) => [code, readCounts(counts)]));
}

/** A digit for the status, and two digits in base 36 each for mistakes and hints. */
export function readCounts(text: string): Task {
  const count = (from: number): number => parseInt(text.slice(from, from + 2), 36);
  return { status: STATUSES[Number(text[0])], mistakes: count(1), hints: count(3) };
}

export function isTried({ status, mistakes, hints }: Task): boolean {
  return status !== 'open' || mistakes + hints > 0;
}

export function percentage(solved: number, total: number): number {
  return Math.round((100 * solved) / total);
}
