import { type Mark, parseMarks } from '../notation/marks.js';
import { emptyArrangement, makeCells, parsePosition } from '../notation/positions.js';
import { parseSize } from '../notation/squares.js';
import type { Snapshot } from '../worker/snapshot.js';
import type { Assignment } from './assignment.js';
import { inlineText } from './inline-text.js';

const STARTING_ATTRIBUTES = ['size', 'rules', 'position', 'record', 'src', 'game', 'start', 'storageKey'] as const;

/** Everything whose change starts the board over. `scope` is the pupil's, in a lesson. */
export type Markup = Record<(typeof STARTING_ATTRIBUTES)[number] | 'text' | 'scope', string>;

export type MarkedUp = Element & Record<(typeof STARTING_ATTRIBUTES)[number], unknown> & { assignment?: Assignment };

export function markupOf(host: MarkedUp): Markup {
  const markup = {
    text: host.record || host.src ? '' : inlineText(host),
    scope: host.assignment?.scope ?? '',
  } as Markup;
  for (const name of STARTING_ATTRIBUTES) markup[name] = String(host[name] ?? '');
  return markup;
}

export function isSameMarkup(markup: Markup, other?: Markup): boolean {
  return Object.entries(markup).every(([name, value]) => value.trim() === other?.[name as keyof Markup].trim());
}

export function hasRecord({ record, src, text }: Markup): boolean {
  return !!(record + src + text).trim();
}

/** What is drawn until the engine answers: the markup's position and marks, or an empty board of its size. */
export function previewOf(
  { position = '', size = '' }: Partial<Markup> = {},
  marksText: string = '',
): Pick<Snapshot, 'size' | 'cells' | 'marks'> {
  let arrangement = emptyArrangement(5);
  let marks: Mark[] = [];
  try {
    arrangement = position.trim() ? parsePosition(position) : emptyArrangement(parseSize(size));
    marks = parseMarks(marksText, arrangement.size);
  } catch {
    // The engine will say what is wrong.
  }
  return { size: arrangement.size, cells: makeCells(arrangement), marks };
}

/** A blank line to keep room for a text, if the markup's record seems to have a tag that gives one. */
export function roomFor(tag: RegExp, { record = '', text = '' }: Partial<Markup> = {}): string {
  return tag.test(record + text) ? '\u00a0' : '';
}
