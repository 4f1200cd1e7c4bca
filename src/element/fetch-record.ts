import { decodeText } from '../notation/decode-text.js';
import { MAX_FILE_BYTES, assertFileFits } from '../notation/record-limits.js';
import { SigaError, phrased } from '../notation/siga-error.js';

const TIMEOUT_MS = 30_000;

/** An abort rejects with the signal's reason. */
export async function fetchRecord(src: string, signal: AbortSignal): Promise<string> {
  signal.throwIfAborted();
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(new Error('no answer in time')), TIMEOUT_MS);
  signal.addEventListener('abort', () => request.abort());
  try {
    const response = await fetch(src, { signal: request.signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return await readRecordFile(await readToLimit(response));
  } catch (error) {
    signal.throwIfAborted();
    throw error instanceof SigaError
      ? error
      : new SigaError('fetch-failed', `Could not load ${src}: ${(error as Error).message}`);
  } finally {
    clearTimeout(timer);
  }
}

/** Stops as soon as there is more than a file may hold, which is enough to refuse it. */
async function readToLimit({ body }: Response): Promise<Blob> {
  const chunks: BlobPart[] = [];
  const reader = body?.getReader();
  for (
    let length = 0, chunk;
    length <= MAX_FILE_BYTES && (chunk = (await reader?.read())?.value);
    length += chunk.length
  )
    chunks.push(chunk);
  await reader?.cancel();
  return new Blob(chunks);
}

export async function readRecordFile(file: Blob): Promise<string> {
  assertFileFits(file.size);
  if (!file.size) throw phrased('bad-record', 'no-record', 'The file is empty', {}, { line: 1, column: 1 });
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
