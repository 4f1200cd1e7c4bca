import { MAX_RECORD_BYTES, SigaError, decodeRecord } from '../worker/core.js';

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
    const charset = /charset="?([\w-]+)/i.exec(response.headers.get('content-type') ?? '')?.[1];
    return decodeRecord(await readToLimit(response), charset);
  } catch (error) {
    signal.throwIfAborted();
    throw error instanceof SigaError
      ? error
      : new SigaError('fetch-failed', `Could not load ${src}: ${(error as Error).message}`);
  } finally {
    clearTimeout(timer);
  }
}

/** Stops as soon as there is more than a record may hold, which is enough for the decoder to refuse it. */
async function readToLimit({ body }: Response): Promise<Uint8Array> {
  const chunks: BlobPart[] = [];
  const reader = body?.getReader();
  for (
    let length = 0, chunk;
    length <= MAX_RECORD_BYTES && (chunk = (await reader?.read())?.value);
    length += chunk.length
  )
    chunks.push(chunk);
  await reader?.cancel();
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
