import { SigaError } from './siga-error.js';

export const MAX_RECORD_BYTES = 2 * 1024 * 1024;
/** Over all variations. A `Setup` counts as one. */
export const MAX_RECORD_ACTIONS = 100_000;
export const MAX_VARIATION_DEPTH = 100;

export function assertRecordFits(bytes: number): void {
  if (bytes > MAX_RECORD_BYTES)
    throw new SigaError('bad-record', 'A record may be 2 MB at most', { line: 1, column: 1 });
}
