import { writeJson } from '../unit/json.js';
import { type Unit, nameOf } from '../unit/unit.js';

/** How long a browser may take to start saving. */
const SAVING_MS = 60_000;

export function download(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}

/** The unit's name, as any file system takes it. */
export function fileNameOf(unit: Unit): string {
  const words = nameOf(unit).match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['siga', 'lesson'];
  return [...words.join('-')].slice(0, 60).join('');
}

export function saveWorkingCopy(unit: Unit): void {
  download(`${fileNameOf(unit)}.siga.json`, writeJson(unit), 'application/json');
}
