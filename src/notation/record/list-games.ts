// The games of a file, for a list. None is replayed, so a long file is listed quickly and a fault spoils one game only.
import { assertFileFits, assertRecordFits } from '../record-limits.js';
import { locate } from '../siga-error.js';
import { splitGames } from './games.js';
import { knownName, withHeading } from './heading.js';
import { offsetsInSource, stripMarkup } from './markup.js';
import { type Token, tokenise } from './tokens.js';
import { resultOf } from './words.js';

/** One game of a text that may hold several. */
export interface ListedGame {
  /** Known names have their usual spelling, and a `Result` is `black`, `white` or `draw`. */
  tags: Record<string, string>;
  /** The offsets between which the game stands in the text. */
  start: number;
  end: number;
}

/** Each game's tags and its place in the text. The games are not checked. */
export function listGames(file: string): ListedGame[] {
  const source = String(file);
  assertFileFits(source.length);
  const text = stripMarkup(source);
  const games = splitGames(tokensOf(text), text).filter((tokens) => tokens.some(({ kind }) => kind !== 'row'));
  // The bullet or the indent that opens a game's first line goes with it.
  const starts = offsetsInSource(
    source,
    games.map(([{ kind, start, end }], index) => index && (kind === 'row' ? end : start)),
  );
  return games.map((tokens, index) => ({
    tags: tagsOf(withHeading(tokens, text)),
    start: starts[index],
    end: starts[index + 1] ?? source.length,
  }));
}

/** A listed game's record. Blank space stands for what precedes it, so that a fault has its place in the whole file. */
export function recordOf(file: string, { start, end }: ListedGame): string {
  const { line, column } = locate(file, start);
  return '\n'.repeat(line - 1) + ' '.repeat(column - 1) + file.slice(start, end);
}

/** The games of a file that holds several, as texts for `Game.fromRecord`. */
export function splitRecords(file: string): string[] {
  return listGames(file).map(({ start, end }) => String(file).slice(start, end).trim());
}

function tokensOf(text: string): Token[] {
  try {
    return tokenise(text, true);
  } catch (error) {
    // One comment of several megabytes is more than a pattern can match.
    assertRecordFits(text.length);
    throw error;
  }
}

function tagsOf(tokens: Token[]): ListedGame['tags'] {
  const tags = new Map<string, string>();
  let depth = 0;
  for (const { kind, name = '', text } of tokens) {
    depth += Number(kind === 'open') - Number(kind === 'close');
    if (kind !== 'tag' && kind !== 'ending') continue;
    const known = kind === 'ending' ? 'Result' : knownName(name);
    const value = known === 'Result' ? depth <= 0 && resultOf(text) : text;
    if (value) tags.set(known ?? name, value);
  }
  return Object.fromEntries(tags);
}
