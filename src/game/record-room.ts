import { MAX_RECORD_ACTIONS, MAX_RECORD_BYTES, MAX_VARIATION_DEPTH } from '../notation/record-limits.js';
import { SigaError } from '../notation/siga-error.js';
import { inRecordOrder } from './game-node.js';
import type { GameTree } from './game-tree.js';
import { writeRecord } from './write-record.js';

/** No action adds more to a record, with its number, its victims and the tags of a result. */
export const ACTION_BYTES = 128;

/** Writes a record that can be read back, or throws. `room` is how many more bytes it can surely take. */
export function writeWithinLimits(tree: GameTree): { record: string; room: number } {
  const refuse = (limit: string): never => {
    throw new SigaError('too-large', `A record may have ${limit} at most`);
  };
  const nodes = inRecordOrder(tree.root);
  if (nodes.some(({ depth }) => depth > MAX_VARIATION_DEPTH))
    refuse(`${MAX_VARIATION_DEPTH} variations inside one another`);
  const spareActions = MAX_RECORD_ACTIONS - nodes.filter(({ node }) => node.parent && node.kind !== 'ending').length;
  if (spareActions < 0) refuse(`${MAX_RECORD_ACTIONS} actions`);
  const record = writeRecord(tree);
  const spareBytes = MAX_RECORD_BYTES - new Blob([record]).size;
  if (spareBytes < 0) refuse('2 MB');
  return { record, room: Math.min(spareBytes, spareActions * ACTION_BYTES) };
}
