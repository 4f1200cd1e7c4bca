// A record's tokens, checked for all that needs no board, and sorted into tags and lines.
import { HEADING_TAG } from './record-heading.js';
import { MAX_RECORD_ACTIONS, MAX_VARIATION_DEPTH } from './record-limits.js';
import { type Token, isPlay } from './record-tokens.js';
import { SigaError, quote } from './siga-error.js';

/** A refusal whose line and column are not yet worked out, since it may be caught and another reading tried. */
export class RecordFault extends Error {
  readonly offset: number;

  constructor({ offset }: { offset: number }, cause: string) {
    super(cause);
    this.offset = offset;
  }
}

/** Runs `read`, and blames the token for any refusal. */
export function blaming<T>(token: { offset: number }, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof SigaError ? new RecordFault(token, error.message) : error;
  }
}

/** A token of a line. An opening bracket holds its variation. */
export interface LineToken extends Token {
  variation?: LineToken[];
}

export interface RecordStructure {
  /** The tags of the whole game, in order. The first title is one of them, unless there is a `Title`. */
  tags: Token[];
  mainLine: LineToken[];
}

export const ANOTHER_GAME = 'Another game starts here';

export function structureOf(tokens: Token[]): RecordStructure {
  const tags: Token[] = [];
  const mainLine: LineToken[] = [];
  const opened: LineToken[] = [];
  let titled = tokens.some(({ name }) => /^title$/i.test(name));
  let hasResult = false;
  let begun = false;
  let actions = 0;
  let lateHeading: Token | undefined;

  for (const token of tokens) {
    const { kind, name, text } = token;
    const refuse = (cause: string): never => {
      throw new RecordFault(token, cause);
    };
    const line = opened.at(-1)?.variation ?? mainLine;
    if (kind === 'unreadable') refuse(whyUnreadable(text));
    if (actions && kind === 'tag' && HEADING_TAG().test(name)) lateHeading ??= token;
    if (isPlay(token) && lateHeading) throw new RecordFault(lateHeading, ANOTHER_GAME);
    if (isPlay(token) && ++actions > MAX_RECORD_ACTIONS) refuse('A record may hold 100,000 actions at most');
    begun ||= !/^(tag|title|comment)/.test(kind);

    const isResult = /^result$/i.test(name);
    // A Result after the heading's ends the line in which it stands.
    const endsLine = isResult ? begun || hasResult : isTimeout(token) && /^result$/i.test(line.at(-1)?.name ?? '');
    hasResult ||= isResult;
    if (kind === 'tag' && !endsLine) tags.push(token);
    else if (kind === 'title' && !titled) {
      titled = true;
      tags.push({ ...token, name: 'Title' });
    } else if (kind === 'open') {
      const opening = { ...token, variation: [] };
      line.push(opening);
      if (opened.push(opening) > MAX_VARIATION_DEPTH) refuse('Variations may be 100 deep at most');
    } else if (kind !== 'close') line.push(token);
    else if (!opened.pop()) refuse('This ) closes nothing');
    else if (!line.some((inner) => !/^(number|comment)/.test(inner.kind))) refuse('This ) must follow an action');
  }
  if (opened.length) throw new RecordFault(opened.at(-1) as Token, 'This ( is never closed');
  if (tokens.length && tokens.every(({ kind }) => kind === 'title'))
    throw new RecordFault(tokens[0], `There is no action or tag in ${quote(tokens[0].text)}`);
  // A score sheet has numbered rows to spare.
  while (mainLine.at(-1)?.kind === 'number' && mainLine.at(-1)?.gap.includes('\n')) mainLine.pop();
  return { tags, mainLine };
}

export function isTimeout(token?: Token): boolean {
  return /^reason\s*timeout\s*$/i.test(`${token?.name} ${token?.text}`);
}

function whyUnreadable(text: string): string {
  if (text[0] === '[') return 'Write a tag as [Name "value"]';
  if (/^[{(]/.test(text)) return `This ${text[0]} is never closed`;
  return `Cannot read ${quote(text.split(/\s/, 1)[0])}. Write actions in Latin letters as a4, b2-c2, xc2 or pass, and remarks in {braces}`;
}
