import { emptyArrangement, makeCells, parsePosition } from '../notation/positions.js';
import { parseSize } from '../notation/squares.js';
import type { Snapshot } from '../worker/snapshot.js';

export const STARTING_ATTRIBUTES = ['size', 'rules', 'position', 'record', 'src', 'start', 'storageKey'] as const;

/** Everything whose change starts the board over. */
export type Markup = Record<(typeof STARTING_ATTRIBUTES)[number] | 'text' | 'scope', string>;

/** What is drawn until the worker answers: the markup's position, or an empty board of its size. */
export function previewOf({ position = '', size = '' }: Partial<Markup> = {}): Pick<Snapshot, 'size' | 'cells'> {
  let arrangement = emptyArrangement(5);
  try {
    arrangement = position.trim() ? parsePosition(position) : emptyArrangement(parseSize(size));
  } catch {
    // The worker will say what is wrong.
  }
  return { size: arrangement.size, cells: makeCells(arrangement) };
}

/** Whether the markup's record seems to match `pattern`, so that room can be kept for what it holds. */
export function promises({ record = '', text = '', src }: Partial<Markup> = {}, pattern: RegExp): boolean {
  return pattern.test(record + text) || (!record && !!src);
}
