import { Problem } from './problem.js';

const MAX_CHAPTERS = 200;
const MAX_MEGABYTES = 5;
/** For a unit, for anything that is opened, and for all that a link or a zip unpacks to. */
const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;

export function assertChapterCount(count: number): void {
  if (count > MAX_CHAPTERS) throw new Problem('problem-chapters', { limit: MAX_CHAPTERS });
}

export function assertBytes(bytes: number): void {
  if (bytes > MAX_BYTES) throw new Problem('problem-size', { limit: MAX_MEGABYTES });
}

/** Gives `text` back if it is within the limit as UTF-8. */
export function withinLimit(text: string): string {
  assertBytes(text.length);
  assertBytes(new TextEncoder().encode(text).length);
  return text;
}
