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

/** The faults of records, positions, marks and rules. Each one's English stands where it is thrown. */
export type FaultKey =
  | 'unreadable'
  | 'unpaired'
  | 'needs-action'
  | 'bad-tag'
  | 'tag-once'
  | 'no-record'
  | 'another-game'
  | 'odd-stone'
  | 'turn-goes-on'
  | 'turn-missing'
  | 'wrong-label'
  | 'wrong-victim'
  | 'other-ending'
  | 'other-size'
  | 'not-one-of'
  | 'not-a-mark'
  | 'not-a-position'
  | 'rank-length'
  | 'past-limit'
  | 'not-unicode'
  | 'cut-short'
  | 'not-played'
  | 'was-played';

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

/** A refusal that the board can put into the reader's language. `english` has the same `{placeholders}`. */
export function phrased(
  code: ErrorCode,
  key: FaultKey | 'off-board',
  english: string,
  values: Phrase['values'] = {},
  location?: TextLocation,
): SigaError {
  const message = english.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(values[name] ?? placeholder));
  return Object.assign(new SigaError(code, message, location), { phrase: { key, values } });
}

export function locate(text: string, offset: number): TextLocation {
  const lines = text.slice(0, offset).split(/\r\n?|[\n\u2028\u2029]/);
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}

/** A refusal of a value, which lists the valid ones. `opening` is as in "The size must be". */
export function notOneOf(code: ErrorCode, opening: string, value: unknown, valid: readonly unknown[]): SigaError {
  const english = `${opening} ${valid.slice(0, -1).join(', ')} or ${valid.at(-1)}, not {text}`;
  return phrased(code, 'not-one-of', english, { text: quote(value), valid: valid.join(', ') });
}

/** Someone's text, in quotation marks and short enough for a message. */
export function quote(text: unknown): string {
  const whole = String(text);
  return `"${whole.length > 40 ? `${whole.slice(0, 40)}…` : whole}"`;
}
