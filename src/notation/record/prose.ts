// For an import: tells the sentences of a book or a newsletter from the game that they describe.
import { type Token, isLayout, isPlay, isWord, nextAfter, tokenise } from './tokens.js';

/** What a sentence may hold that would mean something in a record. */
const PART_OF_SENTENCE = /word|typo|colour|filler|ending|glyph|star/;

/** A line and its variations, with all that belongs to a sentence as `prose`. Its squares are left to the replay. */
export function withProse(line: Token[], text: string): Token[] {
  const tokens = line.map((token, index): Token => {
    if (token.variation) return { ...token, variation: withProse(token.variation, text) };
    if (token.kind === 'remark') return { ...token, victims: victimsIn(token.text) };
    const isVerb =
      token.kind === 'pass' && line[index - 1]?.kind === 'word' && /word|filler/.test(line[index + 1]?.kind);
    if (isVerb) return { ...token, kind: 'word', squares: undefined };
    return token.kind === 'number' && isFigure(line, index) ? { ...token, kind: 'word' } : { ...token };
  });

  let clause: Token[] = [];
  let hasWords = false;
  const endClause = (): void => {
    if (clause.some(isWord)) for (const token of clause) if (PART_OF_SENTENCE.test(token.kind)) token.kind = 'prose';
    clause = [];
  };
  tokens.forEach((token, index) => {
    const previous = tokens[index - 1];
    const afterStop = previous && /[.!?]/.test(text.slice(previous.end - 1, token.start));
    if (afterStop || token.kind === 'number' || token.kind === 'row') {
      endClause();
      hasWords = false;
    }
    // A bracket that is left open stays a fault, and so does a false square that no word leads up to.
    const isFault = token.kind === 'typo' ? !hasWords : token.kind === 'word' && /^[{[(]/.test(token.text);
    if (isPlay(token)) {
      endClause();
      token.inSentence = hasWords;
    } else if (!isFault) clause.push(token);
    hasWords ||= token.kind === 'word';
  });
  endClause();
  return tokens;
}

/** Whether a number is part of a sentence, as in "see figure 4.", and no turn's. */
function isFigure(line: Token[], index: number): boolean {
  const [previous, number] = [line[index - 1], line[index]];
  const next = nextAfter(line, index, isLayout);
  if (next && isPlay(next)) return false;
  const followsWord =
    !!previous && (isWord(previous) || previous.kind === 'filler') && previous.end + 1 >= number.start;
  return followsWord || (/\d$/.test(number.text) && !!previous && previous.kind !== 'row');
}

/** The stones that a remark such as "(taking D2 and D4)" says were taken. */
function victimsIn(remark: string): string[] | undefined {
  const tokens = tokenise(remark).filter((token) => !isLayout(token));
  const isList = tokens[0]?.kind === 'victim' && tokens.every(({ squares }) => squares?.length === 1);
  return isList ? tokens.flatMap(({ squares = [] }) => squares) : undefined;
}
