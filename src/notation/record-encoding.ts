import { assertRecordFits } from './record-limits.js';
import { SigaError } from './siga-error.js';

/** Polish letters, where their bytes would make no sense in a Western text. */
const POLISH = /[a-z][ąłżź]|[łŁŚŻ][a-z]|ś[^u]/;

/** The text of a fetched file. Servers often declare the wrong `charset`, so what the bytes prove comes first. */
export function decodeRecord(bytes: Uint8Array, charset: string = 'utf-8'): string {
  assertRecordFits(bytes.length);
  if (!bytes.length) throw new SigaError('bad-record', 'The file is empty', { line: 1, column: 1 });
  const decode = (label: string, fatal?: boolean): string | undefined => {
    try {
      const decoder = new TextDecoder(label, { fatal });
      // In one call, some versions of Node read windows-1252 as Latin-1.
      return decoder.decode(bytes, { stream: true }) + decoder.decode();
    } catch {
      return undefined;
    }
  };
  const mark = (bytes[0] << 8) | bytes[1];
  // In UTF-16, half the bytes of the notation are zeros, and all on the same side.
  const zeroBias = bytes.reduce((sum, byte, index) => (byte ? sum : sum + (index % 2 ? 1 : -1)), 0) / bytes.length;
  const utf16 = mark === 0xfffe || zeroBias > 0.1 ? 'utf-16le' : mark === 0xfeff || zeroBias < -0.1 ? 'utf-16be' : '';
  return (
    decode(utf16) ??
    decode('utf-8', mark !== 0xefbb) ??
    decode(charset, true) ??
    (decode(POLISH.test(decode('cp1250') ?? '') ? 'cp1250' : 'cp1252') as string)
  );
}
