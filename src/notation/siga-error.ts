/** The cause of a {@link SigaError}, for programs to tell refusals apart. */
export type ErrorCode =
  | 'illegal-action'
  | 'bad-action'
  | 'game-over'
  | 'bad-size'
  | 'bad-rules'
  | 'bad-position'
  | 'bad-record'
  | 'bad-marks'
  | 'bad-attribute'
  | 'bad-argument'
  | 'bad-save'
  | 'fetch-failed'
  | 'storage-failed'
  | 'worker-lost'
  | 'no-game'
  | 'wrong-mode'
  | 'too-large'
  | 'restore-failed'
  | 'bad-encoding'
  | 'out-of-step'
  | 'bot-failed'
  | 'internal';

/** A place in a text. Both numbers start at 1. */
export interface TextLocation {
  line: number;
  column: number;
}

/** A message before it is put into a language: its key, and the values for its `{placeholders}`. */
export interface Phrase<Key extends string = string> {
  key: Key;
  values?: Record<string, string | number>;
}

/** A refusal. Whatever throws it has changed nothing. */
export class SigaError extends Error {
  override readonly name = 'SigaError';
  readonly code: ErrorCode;
  /** The line of the text at which reading failed, from 1. */
  readonly line?: number;
  /** The column of the text at which reading failed, from 1. */
  readonly column?: number;
  /** @internal Set where players see the message, so that the board can translate it. */
  phrase?: Phrase;

  constructor(code: ErrorCode, message: string, location?: Partial<TextLocation>) {
    super(message);
    this.code = code;
    this.line = location?.line;
    this.column = location?.column;
  }
}

export function locate(text: string, offset: number): TextLocation {
  const lines = text.slice(0, offset).split(/\r\n?|[\n\u2028\u2029]/);
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}

/** Someone's text, in quotation marks and short enough for a message. */
export function quote(text: unknown): string {
  const whole = String(text);
  return `"${whole.length > 40 ? `${whole.slice(0, 40)}…` : whole}"`;
}
