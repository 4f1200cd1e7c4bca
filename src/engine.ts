/**
 * The rules and notation, with no DOM: for Node, workers and servers.
 * @module siga-board/engine
 */
export { Game } from './game/game.js';
export { type Imported, type Problem, type Setup, importText, withSetup } from './game/import-text.js';
export { perft } from './game/perft.js';
export type { GameOptions, Outcome, Phase, Player, Reason, State } from './game/state.js';
export { type ListedGame, listGames, recordOf, splitRecords } from './notation/record/list-games.js';
export { type ErrorCode, SigaError, type TextLocation } from './notation/siga-error.js';
export type { Size } from './rules/squares.js';
