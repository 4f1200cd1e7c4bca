import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { assertBytes } from '../unit/limits.js';
import { Problem } from '../unit/problem.js';

/** Deflate packs about 1,000 to 1 at most, so a slice overshoots the limit by a few megabytes at most. */
const SLICE_BYTES = 4096;

export function isZip(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';
}

/** A zip's files by name. It stops as soon as they pass the limit, whatever sizes the zip claims for them. */
export function unzip(bytes: Uint8Array): Map<string, Blob> {
  const files = new Map<string, Blob>();
  let claimed = 0;
  let unpacked = 0;
  const reader = new Unzip((file) => {
    const pieces: BlobPart[] = [];
    file.ondata = (error, piece, isLast) => {
      if (error) throw error;
      assertBytes((unpacked += piece.length));
      pieces.push(piece.slice());
      if (isLast) files.set(file.name, new Blob(pieces));
    };
    file.start();
  });
  reader.register(UnzipInflate);
  try {
    // This reads only the zip's directory, which one that was cut short lacks.
    unzipSync(bytes, {
      filter: ({ originalSize }) => {
        assertBytes((claimed += originalSize));
        return false;
      },
    });
    for (let at = 0; at < bytes.length; at += SLICE_BYTES)
      reader.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
  } catch (error) {
    throw error instanceof Problem ? error : new Problem('problem-damaged');
  }
  return files;
}
