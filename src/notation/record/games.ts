// The second stage, and the one place that decides where another game starts.
import { headingName, tagsOfLine } from './heading.js';
import { type Token, isLayout, isPlay, isWord, nextAfter, numberOf } from './tokens.js';

/** Longer than any line such as `Size: 7`. */
const LABELLED_LENGTH = 300;

/** Parts a text's tokens into games. None is checked, so a fault in one spares the rest. */
export function splitGames(tokens: Token[], text: string): Token[][] {
  const games: Token[][] = [];
  for (let start = 0, end; start < tokens.length; start = end) {
    end = endOfGame(tokens, start, text);
    games.push(tokens.slice(start, end));
  }
  return games;
}

/** The index at which the game after the one at `start` begins, or the end of the tokens. */
function endOfGame(tokens: Token[], start: number, text: string): number {
  /** Just past the last token that surely belongs to this game. */
  let owned = start;
  let isPastHeading = false;
  let hasSteps = false;
  let present = 0;
  let depth = 0;
  /** Where each of the heading's tags first stands, and where the last does. */
  const given = new Map<string, number>();
  let lastTag = -1;

  for (let index = start; index < tokens.length; index++) {
    const token = tokens[index];
    const { kind } = token;
    if (isPlay(token) || (kind === 'star' && (isPastHeading || given.size)) || (kind === 'ending' && isPastHeading)) {
      isPastHeading = true;
      owned = index + 1;
      hasSteps ||= kind === 'step';
      if (kind === 'setup') present = 0;
      // After a closing star, even a game of one turn is over.
      if (kind === 'star') present = Infinity;
    } else if (kind === 'open') depth++;
    else if (kind === 'close') depth = Math.max(depth - 1, 0);
    else if (kind === 'number') {
      // A bracket that was left open does not outlast its paragraph.
      const next = (!depth || isBlankLine(tokens[index - 1])) && nextAfter(tokens, index, isAside);
      if (!next || !isPlay(next)) continue;
      const mayRestart = present > 1 || (present === 1 && tokens.slice(owned, index).some(isWord));
      if (mayRestart && restartsCount(tokens, index, present, hasSteps)) return startOfHeading(tokens, owned, index);
      present = numberOf(token);
    } else {
      const name = headingTagAt(tokens, index, text);
      // A game with no actions ends when a tag of its heading comes again, after a blank line or a comment.
      const startsAnother =
        name &&
        (isPastHeading ? nextAfter(tokens, index, (next) => next.kind === 'row') : (given.get(name) ?? index) < owned);
      if (startsAnother) return startOfHeading(tokens, owned, index);
      if (name && !given.has(name)) given.set(name, index);
      if (name || kind === 'tag') lastTag = index;
      else if (!isPastHeading && given.size && (kind === 'comment' || isBlankLine(token))) owned = lastTag + 1;
    }
  }
  return tokens.length;
}

/** Names the tag or the labelled line at `index`, if only a heading has it. A heading may say a thing in both ways. */
function headingTagAt(tokens: Token[], index: number, text: string): string | undefined {
  const { kind, name, start } = tokens[index];
  if (kind === 'tag') return headingName(name);
  if ((index && tokens[index - 1].kind !== 'row') || !/word|cell/.test(kind)) return undefined;
  const [tag] = tagsOfLine(text.slice(start, start + LABELLED_LENGTH).split('\n', 1)[0], false);
  // Among the actions, "Black: oops" is a mistyped turn.
  return /Size|Rules|Position|Title|Event/.test(tag.name) ? `${tag.name}:` : undefined;
}

/** Whether the number at `index` is a 1 that no `Setup`, slip of the pen or start of the moving phase explains. */
function restartsCount(tokens: Token[], index: number, present: number, hasSteps: boolean): boolean {
  if (numberOf(tokens[index]) !== 1 || /\.\.|…/.test(tokens[index].text)) return false;
  let end = index + 1;
  while (end < tokens.length && tokens[end].kind !== 'number') end++;
  const [first, second] = tokens.slice(index, end).filter(isPlay);
  const opensMoving = !hasSteps && (first.kind !== 'square' || second?.kind === 'step');
  const countGoesOn = present > 1 && end < tokens.length && numberOf(tokens[end]) > present;
  return first.kind !== 'setup' && !opensMoving && !countGoesOn;
}

/** The token at `proof` belongs to another game. So do its title and tags, with the rest of their paragraph or row. */
function startOfHeading(tokens: Token[], owned: number, proof: number): number {
  const between = tokens.slice(owned, proof);
  const isBreak = between.some(isBlankLine) ? isBlankLine : ({ kind }: Token): boolean => kind === 'row';
  const firstBreak = between.findIndex(isBreak);
  const first = between.findIndex(
    ({ kind, name = '', text }, index) =>
      index > firstBreak &&
      (kind === 'word' ? !/^[{(]/.test(text) : kind === 'tag' && !/^(result|reason)$/i.test(name)),
  );
  const before = first < 0 ? between : between.slice(0, first);
  return owned + (firstBreak < 0 ? before.length : before.findLastIndex(isBreak));
}

function isBlankLine({ kind, text }: Token): boolean {
  return kind === 'row' && text.includes('\n', 1);
}

function isAside(token: Token): boolean {
  return isLayout(token) || token.kind === 'comment';
}
