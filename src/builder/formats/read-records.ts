import { type Imported, type Problem as TextProblem, importText } from '../../game/import-text.js';
import { type ListedGame, listGames } from '../../notation/record/list-games.js';
import type { Span } from '../../notation/record/tokens.js';
import { type Say, speaking } from '../messages/words.js';
import { toUnit } from '../unit/json.js';
import { assertChapterCount, withinLimit } from '../unit/limits.js';
import { Problem } from '../unit/problem.js';
import type { Language } from '../unit/unit.js';
import type { Opening, PlacedProblem } from './opening.js';
import { readRecord } from './read-board.js';

/** A correction changes one game, so the others are kept as they were last read, by their text. */
let lastImported = new Map<string, Imported>();

/** A chapter for each game in `source`, kept as far as it can be read. */
export function readRecords(source: string, language: Language): Opening {
  // A text box has only this kind of line break, and the problems' places must fit it.
  const text = withinLimit(source).replace(/\r\n?/g, '\n');
  const games = listGames(text);
  if (!games.length) throw new Problem('problem-empty');
  assertChapterCount(games.length);
  const texts = games.map(({ start, end }) => text.slice(start, end));
  lastImported = new Map(texts.map((game) => [game, lastImported.get(game) ?? importText(game)]));
  const imports = texts.map((game) => lastImported.get(game) as Imported);
  const say = speaking(language);
  const chapters = imports.map(({ record }, index) => {
    const chapter = readRecord(record);
    return chapter.title || games.length === 1 ? chapter : { ...chapter, title: nameOf(games[index], index, say) };
  });
  const problems = imports.flatMap((game, index) => game.problems.map((one) => placed(one, games[index], index)));
  return { unit: toUnit({ language, chapters }), losses: [], source: { text, problems } };
}

/** For a game with no title: `Ola – Omar, School cup, 2026-03-14`. */
function nameOf({ tags }: ListedGame, index: number, say: Say): string {
  // PGN fills what it does not know with question marks.
  const known = (name: string): string => (/[\p{L}\p{N}]/u.test(tags[name] ?? '') ? tags[name] : '');
  const [black, white, event] = ['Black', 'White', 'Event'].map(known);
  const players = black || white ? `${black || say('black')} – ${white || say('white')}` : '';
  const numbered = players ? '' : say('game-number', { number: index + 1 });
  return [players, event || numbered, known('Date').replace(/\.\?+/g, '')].filter(Boolean).join(', ');
}

function placed(
  { code, message, phrase, setup, ...span }: TextProblem,
  game: ListedGame,
  chapter: number,
): PlacedProblem {
  const inFile = ({ start, end }: Span): Span => ({
    start: game.start + start,
    end: game.start + end,
  });
  return { code, message, phrase, chapter, ...inFile(span), setup: setup && { ...setup, ...inFile(setup) } };
}
