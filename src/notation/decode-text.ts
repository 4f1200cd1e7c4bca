import { phrased } from './siga-error.js';

/** By the first byte of a byte order mark. Neither byte occurs in UTF-8. */
const MARKED_ENCODINGS: Record<number, string> = { 0xff: 'utf-16le', 0xfe: 'utf-16be' };

/** The text of a file in UTF-8, or in UTF-16 with its mark. Any other would lose letters, and is refused. */
export function decodeText(bytes: Uint8Array): string {
  try {
    const text = new TextDecoder(MARKED_ENCODINGS[bytes[0]], { fatal: true }).decode(bytes);
    if (!text.includes('\0')) return text;
  } catch {
    // Refused below.
  }
  throw phrased('bad-encoding', 'not-unicode', 'The file is not UTF-8, so letters would be lost. Save it as UTF-8');
}
