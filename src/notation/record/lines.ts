// A game's tokens, sorted into its tags and its main line, with each variation inside its opening bracket.
import { MAX_RECORD_ACTIONS, MAX_VARIATION_DEPTH, pastLimit } from '../record-limits.js';
import { Fault } from './fault.js';
import { type Token, isLayout, isPlay } from './tokens.js';

export interface SortedGame {
  /** The tags of the whole game, in order. */
  tags: Token[];
  /** All the tokens, with any `Result` that ends a line as an `ending`. A bracket with no partner is a `word`. */
  mainLine: Token[];
}

export function sortIntoLines(tokens: Token[]): SortedGame {
  const tags: Token[] = [];
  const mainLine: Token[] = [];
  const opened: Required<Pick<Token, 'variation'>>[] & Token[] = [];
  let resultEndsLine = false;
  let actions = 0;
  let previous: Token | undefined;

  for (let token of tokens) {
    const { kind, name = '' } = token;
    const line = opened.at(-1)?.variation ?? mainLine;
    if (isPlay(token) && ++actions > MAX_RECORD_ACTIONS)
      throw new Fault(token, pastLimit('A record may hold {limit} actions at most', MAX_RECORD_ACTIONS));
    if (kind === 'tag') {
      const isResult = /^result$/i.test(name);
      if (isResult && resultEndsLine) token = { ...token, kind: 'ending' };
      else if (isTimeout(token) && previous?.kind === 'ending') previous.isOnTime = true;
      else tags.push(token);
      resultEndsLine ||= isResult;
    }
    resultEndsLine ||= isPlay(token) || kind === 'number';
    if (!isLayout(token)) previous = token;

    if (kind === 'open') {
      const opening = { ...token, variation: [] };
      line.push(opening);
      if (opened.push(opening) > MAX_VARIATION_DEPTH)
        throw new Fault(token, pastLimit('Variations may be {limit} deep at most', MAX_VARIATION_DEPTH));
    } else if (kind !== 'close') line.push(token);
    else if (opened.length) (opened.pop() as Token).end = token.end;
    else line.push({ ...token, kind: 'word' });
  }
  for (const opening of opened as Token[]) opening.kind = 'word';
  return { tags, mainLine: withoutSpareRows(mainLine) };
}

export function isTimeout(tag?: Token): boolean {
  return /^reason\s*timeout\s*$/i.test(`${tag?.name} ${tag?.text}`);
}

/** A score sheet has numbered rows to spare. */
function withoutSpareRows(line: Token[]): Token[] {
  const last = line.findLastIndex((token) => !isLayout(token) && token.kind !== 'number');
  const firstSpare = line.findIndex(({ kind }, index) => index > last && kind === 'row');
  return firstSpare < 0 ? line : line.slice(0, firstSpare);
}
