import { type Imported, type Problem, importText } from '../../game/import-text.js';
import type { GameOptions } from '../../game/state.js';
import { parsePosition } from '../../notation/positions.js';
import { listGames } from '../../notation/record/list-games.js';
import { SigaError, locate } from '../../notation/siga-error.js';
import type { Board } from './attributes.js';

/** What the writer typed. A block that was written by hand has only its record. */
export function typedIn({ typed, record }: Board): string {
  return typed || record || '';
}

/** Adds to `changes` the record, or the position, that the typed text comes to after them. */
export function withRecord(board: Board, changes: Board): Board {
  if (!['typed', 'size', 'rules', 'position'].some((name) => name in changes)) return changes;
  const typed = changes.typed ?? typedIn(board);
  if (!isPosition(typed)) return { ...changes, typed, record: importGames(typed, { ...board, ...changes }).record };
  // Stones that were set up since have the last word over a position that was typed.
  return 'position' in changes ? { ...changes, typed: '' } : { ...changes, position: typed, record: '' };
}

export function problemsOf(board: Board): Problem[] {
  const typed = typedIn(board);
  return isPosition(typed) ? [] : importGames(typed, board).problems;
}

/** Whether the game stops short at this problem. At any other, it went on. */
export function isFault({ code }: Problem): boolean {
  return code === 'bad-record';
}

function importGames(text: string, { size, rules, position }: Board): Imported {
  const options = { size: Number(size) || undefined, rules, position: position || undefined } as GameOptions;
  const games = unlessRefused(() =>
    listGames(text).map(({ start, end }) => {
      const { record, problems } = importGame(text.slice(start, end), options);
      return { record, problems: problems.map((problem) => placed(problem, text, start)) };
    }),
  );
  // What is refused is a setting, or the text's length. The board says so in its own place.
  if (!games) return { record: text, problems: [] };
  return { record: games.map(({ record }) => record).join('\n'), problems: games.flatMap(({ problems }) => problems) };
}

/** As on a board, a whole game from an empty board is not held to the position that was set up. */
function importGame(text: string, options: GameOptions): Imported {
  const imported = importText(text, options);
  if (!options.position || !imported.problems.some(isFault)) return imported;
  const fromEmpty = importText(text, { ...options, position: undefined });
  return fromEmpty.problems.some(isFault) ? imported : fromEmpty;
}

/** The problem of a game that starts at `offset`, with its place in the whole text. */
function placed(problem: Problem, text: string, offset: number): Problem {
  const moved = <Span extends { start: number; end: number }>(span: Span): Span => ({
    ...span,
    start: span.start + offset,
    end: span.end + offset,
  });
  return { ...moved(problem), ...locate(text, problem.start + offset), setup: problem.setup && moved(problem.setup) };
}

function isPosition(text: string): boolean {
  return !!unlessRefused(() => parsePosition(text));
}

function unlessRefused<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof SigaError) return undefined;
    throw error;
  }
}
