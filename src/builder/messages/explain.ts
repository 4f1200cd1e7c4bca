import { SigaError } from '../../notation/siga-error.js';
import { Problem } from '../unit/problem.js';
import type { Say } from './words.js';

/** A refusal in the author's words. Any other error is a fault of the builder's, and is thrown on. */
export function explain(error: unknown, say: Say): string {
  if (error instanceof Problem)
    return say(error.key, { ...error.values, cause: error.fault ? say.fault(error.fault) : '' });
  // A file that has been moved or locked since it was chosen gives a `DOMException`.
  if (error instanceof SigaError || error instanceof DOMException)
    return say('problem-refused', { cause: say.fault(error) });
  throw error;
}
