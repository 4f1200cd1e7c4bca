// Where one game ends and the next begins, in a text that holds several.
import { skipNuls } from './lost-letters.js';
import { HEADING_TAG, headingLineAt } from './record-heading.js';
import { offsetsInSource, stripMarkup } from './record-markup.js';
import { type Token, isPlay, tokenise } from './record-tokens.js';

/** Longer than any title, and short enough to look at for every unreadable word. */
const TITLE_LENGTH = 200;
const HEADING_LABEL = /^(size|rules|title|event):/i;

/**
 * The games of a file that holds several, as texts for `Game.fromRecord`. A game begins at a heading that
 * follows actions, or where the numbers start again at 1. The games are not checked, so a fault in one spares the rest.
 */
export function splitRecords(text: string): string[] {
  const source = skipNuls(String(text));
  // The bullets or words that open a game's first line go with it.
  const cuts = laterGames(outlineOf(stripMarkup(source))).map(
    ({ offset, gap }) => offset - (/\n.*/s.exec(gap)?.[0].length ?? 0),
  );
  return [0, ...offsetsInSource(source, cuts)]
    .map((start, index, starts) => source.slice(start, starts[index + 1]).trim())
    .filter(Boolean);
}

/** The tokens outside variations. A line that cannot be read where it stands, but could head a game, is one `title`. */
function outlineOf(record: string): Token[] {
  const outline: Token[] = [];
  let depth = 0;
  let titleEnd = 0;
  for (const token of tokenise(record)) {
    const { kind, offset, gap } = token;
    if (offset < titleEnd) continue;
    const rest = kind === 'unreadable' ? record.slice(offset, offset + TITLE_LENGTH) : '';
    const title = rest && headingLineAt(rest, 0, false);
    const isTitle = title && (gap.includes('\n') || /\d/.test(rest.charAt(title.length)));
    if (isTitle) titleEnd = offset + title.length;
    depth = Math.max(depth + Number(kind === 'open') - Number(kind === 'close'), 0);
    if (!depth) outline.push(isTitle ? { ...token, kind: 'title' } : token);
  }
  return outline;
}

/** The first token of each game but the first. */
function laterGames(tokens: Token[]): Token[] {
  const starts: Token[] = [];
  let game = { played: false, stepped: false, sized: false, number: 0 };
  /** What has stood since the last action: where a new game would begin, any heading's text, and proof of a new game. */
  let since: { start?: Token; heading?: boolean; proof?: boolean } = {};
  const beginGame = (): void => {
    starts.push(since.start as Token);
    game = { ...game, played: false, stepped: false };
    since = {};
  };

  tokens.forEach((token, index) => {
    const { kind, name, text, gap } = token;
    if (isPlay(token)) {
      if (since.proof) beginGame();
      game.played = true;
      game.stepped ||= kind === 'step';
      if (kind === 'setup') game.number = 0;
      since = {};
      return;
    }
    if (!since.heading && /\n\s*\n/.test(gap)) since.start = token;
    if (game.played) {
      const proof =
        kind === 'number'
          ? game.number > (since.heading ? 0 : 1) && startsAgain(tokens, index, game)
          : kind === 'title'
            ? HEADING_LABEL.test(text)
            : kind === 'tag' && HEADING_TAG().test(name);
      since.proof ||= proof;
      since.heading ||= proof || kind === 'title';
      if (since.heading || (kind === 'tag' && !/^(result|reason)$/i.test(name))) since.start ??= token;
    }
    if (kind === 'number') game.number = parseInt(text);
    // A game with no actions is told from its neighbours by its own Size.
    if (/^size$/i.test(name)) {
      if (game.sized && since.start) beginGame();
      if (!game.played) since = {};
      game.sized = true;
    }
  });
  return starts;
}

/** Whether the number at `index` is a 1 that no `Setup`, slip of the pen or start of the moving phase explains. */
function startsAgain(tokens: Token[], index: number, game: { stepped: boolean; number: number }): boolean {
  if (parseInt(tokens[index].text) !== 1) return false;
  let end = index + 1;
  while (end < tokens.length && tokens[end].kind !== 'number') end++;
  const [first, second] = tokens.slice(index + 1, end).filter(isPlay);
  const opensMoving = !game.stepped && (first?.kind !== 'square' || second?.kind === 'step');
  const countGoesOn = game.number > 1 && parseInt(tokens[end]?.text) > game.number;
  return !!first && first.kind !== 'setup' && !opensMoving && !countGoesOn;
}
