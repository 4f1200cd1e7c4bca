import { type FaultKey, SigaError, type Phrase, phrased, quote } from '../siga-error.js';
import type { Span, Token } from './tokens.js';

/** A refusal of a stretch of a record. Its line and column are worked out only if somebody is told of it. */
export class Fault extends Error implements Span {
  readonly start: number;
  readonly end: number;
  readonly phrase?: Phrase;

  constructor({ start, end }: Span, { message, phrase }: SigaError) {
    super(message);
    this.start = start;
    this.end = end;
    this.phrase = phrase;
  }
}

export function faultAt(span: Span, key: FaultKey, english: string, values?: Phrase['values']): Fault {
  return new Fault(span, phrased('bad-record', key, english, values));
}

/** Blames the span for a refusal that has no place yet. Anything but a refusal is thrown on. */
export function toFault(error: unknown, span: Span): Fault {
  if (error instanceof Fault) return error;
  if (error instanceof SigaError) return new Fault(span, error);
  throw error;
}

/** Runs `read`, and blames the span for any refusal. */
export function blaming<T>(span: Span, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw toFault(error, span);
  }
}

export function earliest(faults: (Fault | undefined)[]): Fault | undefined {
  return faults.reduce((first, fault) => (fault && (!first || fault.start < first.start) ? fault : first), undefined);
}

export function oddStone(token: Token, turn: number): Fault {
  return faultAt(token, 'odd-stone', 'Turn {turn} has one stone too few or too many', { turn });
}

export function unreadable(token: Token): Fault {
  const { text } = token;
  if (text[0] === '[') return faultAt(token, 'bad-tag', 'Write a tag as [Name "value"]');
  if (/^[{(]/.test(text))
    return faultAt({ ...token, end: token.start + 1 }, 'unpaired', 'This {text} is never closed', { text: text[0] });
  if (text === ')') return faultAt(token, 'unpaired', 'This {text} closes nothing', { text });
  return faultAt(
    token,
    'unreadable',
    'Cannot read {text}. Write actions in Latin letters as a4, b2-c2, xc2 or pass, and remarks in {braces}',
    { text: quote(text) },
  );
}
