import { type ListedGame, listGames, recordOf } from '../notation/record/list-games.js';
import { type SigaError, phrased, quote } from '../notation/siga-error.js';
import { Game } from './game.js';
import type { GameOptions } from './state.js';

/** The record of the game that a board's `game` attribute names. */
export function chosenRecord(file: string, game: unknown, games: ListedGame[] = listGames(file)): string {
  const chosen = games[Number(game || 1) - 1];
  if (chosen || !games.length) return games.length > 1 ? recordOf(file, chosen) : file;
  const values = { text: quote(game), valid: `1–${games.length}` };
  throw phrased('bad-attribute', 'not-one-of', 'The game must be one of {valid}, not {text}', values);
}

/** Opens a record as a board does: `position` serves only as the start of one that cannot be read without it. */
export function openRecord(record: string, { position, ...options }: GameOptions): Game {
  const failures: SigaError[] = [];
  for (const start of new Set([undefined, position || undefined])) {
    try {
      return Game.fromRecord(record, { ...options, position: start });
    } catch (error) {
      failures.unshift(error as SigaError);
    }
  }
  // The reading that got further is the one that was meant. A fault in the position itself comes first.
  const reach = ({ code, line = 0, column = 0 }: SigaError): number =>
    code === 'bad-record' ? line * 1e7 + column : 1e15;
  throw failures.sort((a, b) => reach(b) - reach(a))[0];
}
