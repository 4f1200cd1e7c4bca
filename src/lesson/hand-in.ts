import type { Task } from '../element/task.js';
import { fingerprint } from '../game/task-fingerprint.js';

/** What a pupil hands in. */
export interface HandIn {
  /** The lesson's `storage-key`, or else its `id`. */
  unit: string;
  pupil: string;
  /** In milliseconds since 1970. */
  time: number;
  tasks: (Task & { name: string })[];
}

/** A status is written as its place here. */
export const STATUSES = ['open', 'solved', 'shown'] as const;

function inBase36(value: number, digits: number): string {
  return Math.min(value, 36 ** digits - 1)
    .toString(36)
    .padStart(digits, '0');
}

/** Seven letters and digits that stand for `text`. */
export function codeOf(text: string): string {
  return fingerprint(text).padStart(7, '0').toUpperCase();
}

/**
 * The line has only capitals, digits and single hyphens, which neither Markdown nor smart punctuation changes. It marks
 * its own end, so a reader can drop whatever wrapping and quoting put into it.
 */
export function writeHandIn({ unit, pupil, time, tasks }: HandIn): string {
  const name = [...new TextEncoder().encode(pupil)].map((byte) => byte.toString(16).padStart(2, '0')).join('');
  const results = tasks.map(
    (task) => STATUSES.indexOf(task.status) + inBase36(task.mistakes, 2) + inBase36(task.hints, 2) + codeOf(task.name),
  );
  const body = ['SIGA1', `U${codeOf(unit)}`, `P${name}`, `T${time.toString(36)}`, ...results].join('-').toUpperCase();
  return `${body}-END${codeOf(body)}`;
}
