import { type ErrorCode, type Phrase, SigaError } from '../notation/siga-error.js';

/** A `SigaError` as plain data: a message port would drop its class and its code. */
export interface Failure {
  code: ErrorCode;
  message: string;
  line?: number;
  column?: number;
  phrase?: Phrase;
}

export function toFailure(error: unknown): Failure {
  const { code, message, line, column, phrase } =
    error instanceof SigaError ? error : new SigaError('internal', String(error));
  return { code, message, line, column, phrase };
}

export function toError(failure: Failure): SigaError {
  const error = new SigaError(failure.code, failure.message, failure);
  error.phrase = failure.phrase;
  return error;
}
