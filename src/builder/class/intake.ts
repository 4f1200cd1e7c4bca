import type { Words } from '../messages/en.js';
import { type Unit, nameOf } from '../unit/unit.js';
import { findHandIns } from './find-hand-ins.js';
import { belongsTo } from './table.js';

/** Pasted text, or a file. */
export interface Delivery {
  text: string;
  fileName?: string;
}

/** Something in a delivery that was not taken. */
export interface Reject {
  key: Extract<keyof Words, `reject-${string}`>;
  fileName?: string;
  lineNumber?: number;
  pupil?: string;
  /** The name of the unit that it is for. */
  unit?: string;
}

/**
 * Sorts what was delivered into the lines that are for `unit`, and the rest. `others` are the teacher's
 * other units.
 */
export function sortOut(deliveries: Delivery[], unit: Unit, others: Unit[]): { lines: string[]; rejects: Reject[] } {
  const lines: string[] = [];
  const rejects: Reject[] = [];
  const seen = new Set<string>();
  for (const { text, fileName } of deliveries) {
    const found = findHandIns(text);
    if (!found.length) rejects.push({ key: 'reject-none', fileName });
    for (const { handIn, ...place } of found) {
      if (!handIn) rejects.push({ key: 'reject-damaged', fileName, ...place });
      // A mail thread quotes a line in every reply.
      if (!handIn || seen.has(handIn.line)) continue;
      seen.add(handIn.line);
      const owner = [unit, ...others].find((candidate) => belongsTo(candidate, handIn));
      const name = owner && nameOf(owner);
      if (owner === unit) lines.push(handIn.line);
      else rejects.push({ key: name ? 'reject-other-draft' : 'reject-other-unit', fileName, ...place, unit: name });
    }
  }
  return { lines, rejects };
}
