import { SigaError, quote } from '../notation/siga-error.js';

/** Throws `bad-argument` unless `isValid`. */
export function check(isValid: unknown, name: string, expected: string, value: unknown): void {
  if (!isValid) throw new SigaError('bad-argument', `The ${name} must be ${expected}, not ${quote(value)}`);
}

/** Checks the options that every kind of thinking has. */
export function checkThinking(options: { timeMs?: number; signal?: AbortSignal; onProgress?: unknown }): void {
  const { timeMs, signal, onProgress } = options;
  check(timeMs === undefined || (Number.isFinite(timeMs) && timeMs >= 0), 'timeMs', 'a number from 0 up', timeMs);
  check(!signal || signal.aborted !== undefined, 'signal', 'an AbortSignal', signal);
  check(!onProgress || typeof onProgress === 'function', 'onProgress', 'a function', onProgress);
}
