import { SigaError } from '../../notation/siga-error.js';
import type { Words } from '../messages/en.js';

type ProblemKey = Extract<keyof Words, `problem-${string}`>;

/** A refusal that the author is told of in their own language. Whatever throws it has changed nothing. */
export class Problem extends Error {
  constructor(
    readonly key: ProblemKey,
    readonly values: Record<string, string | number> = {},
    /** The engine's refusal, which fills the message's `{cause}`. */
    readonly fault?: SigaError,
  ) {
    super(`${key} ${JSON.stringify(values)}`);
  }
}

/** Runs `read`, and blames the unit's board of that `number` for what the engine refuses. */
export function readingBoard<T>(number: number, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof SigaError)) throw error;
    const { line = 1, column = 1 } = error;
    throw new Problem(
      error.code === 'bad-record' ? 'problem-record' : 'problem-board',
      { number, line, column },
      error,
    );
  }
}

/** Whether the engine accepts what `read` gives it. */
export function succeeds(read: () => unknown): boolean {
  try {
    read();
    return true;
  } catch (error) {
    if (error instanceof SigaError) return false;
    throw error;
  }
}
