/**
 * Defines `<siga-board>`, `<siga-link>` and `<siga-lesson>`. Importing it on a server is safe.
 * @module siga-board
 */
import { defineCompanionsOf, defineOnUse } from './element/companions.js';
import { SigaBoard } from './element/siga-board.js';

export { SigaBoard };
export type { LessonProgress, SigaLesson } from './lesson/siga-lesson.js';
export type { Task } from './element/task.js';
export type { Bot } from './element/bot.js';
export type { SigaLink } from './element/siga-link.js';
export type { View, ViewCommand } from './element/view/view.js';
export type { Move } from './worker/move-list.js';
export type { NewGameOptions, Relayed } from './element/siga-board.js';
export type {
  ActionDetail,
  ActionSource,
  OfferDetail,
  PuzzleCounts,
  SigaEventMap,
  SquareDetail,
  StateDetail,
  StepDetail,
} from './element/events.js';
export type { Message, MessageKey, Messages } from './element/messages/translator.js';
export type { Choice, Progress } from './ai/choose-action.js';
export type { GameOptions } from './game/state.js';
export type { Outcome, Phase, Player, Reason, State } from './game/state.js';
export type { ErrorCode } from './notation/siga-error.js';
export type { Size } from './rules/squares.js';
export type { Annotation } from './game/annotation.js';
export { SigaError } from './notation/siga-error.js';
export type { PuzzleResult } from './game/state.js';

if (globalThis.customElements && !customElements.get('siga-board')) {
  defineOnUse('siga-link', () => import('./element/siga-link.js').then(({ SigaLink }) => SigaLink));
  defineOnUse('siga-lesson', () => import('./lesson/siga-lesson.js').then(({ SigaLesson }) => SigaLesson));
  customElements.define('siga-board', SigaBoard);
  if (globalThis.document) void defineCompanionsOf(document);
}
