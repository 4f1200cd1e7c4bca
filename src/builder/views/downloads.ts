import { download } from '../../element/download.js';
import { writeJson } from '../unit/json.js';
import { type Unit, nameOf } from '../unit/unit.js';

/** The unit's name, as any file system takes it. */
export function fileNameOf(unit: Unit): string {
  const words = nameOf(unit).match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['siga', 'lesson'];
  return [...words.join('-')].slice(0, 60).join('');
}

export function saveWorkingCopy(unit: Unit): void {
  download(`${fileNameOf(unit)}.siga.json`, writeJson(unit), 'application/json');
}
