import type { Player, State } from '../game/state.js';
import type { Mark } from '../notation/marks.js';
import { type ErrorCode, type Phrase, SigaError } from '../notation/siga-error.js';
import type { RuleSet } from '../rules/rule-set.js';
import type { Size } from '../rules/squares.js';

/** An action, spelt out so that the element need read no notation. */
export interface ActionFacts {
  action: string;
  player: Player;
  kind: 'place' | 'step' | 'remove' | 'pass';
  /** '' unless it is a step. */
  from: string;
  /** '' for a pass. */
  to: string;
  captured: readonly string[];
}

/** What the player who acts next has to do. */
export type Duty = 'place-two' | 'place-one' | 'move' | 'capture' | 'chain' | 'chain-optional' | 'remove' | 'pass';

/** One entry of the move list. */
export interface ListedMove {
  id: number;
  /** '' for a jump to another position. */
  text: string;
  /** The turn's number, where the list shows it. */
  turn?: number;
  lead?: string;
  comment?: string;
  /** How many variations deep it stands. */
  depth: number;
  /** Whether it starts a variation or resumes a line after one. */
  startsParagraph: boolean;
}

/** What can be drawn even of a position that cannot be played from. */
export interface Picture {
  size: Size;
  rules: RuleSet;
  /** The letter (`b`, `w` or `.`) of each square, from a1 on. */
  cells: string;
  position: string;
  marks: Mark[];
}

/** What the element is told of a playable game. */
export interface GameView {
  state: State;
  duty: Duty;
  choices: ActionFacts[];
  /** The action that led here. */
  last?: ActionFacts;
  /** Who acts first in the record. */
  opener: Player;
  quietStepLimit: number;
  nodeId: number;
  title?: string;
  comment: string;
  hasComments: boolean;
  /** The players who have something of their own to take back. */
  undoers: Player[];
  canRedo: boolean;
  /** Whether the line that is shown leaves the record's main line. */
  strays: boolean;
  moves: ListedMove[];
}

/** A plain snapshot of one board. It has a `game`, or else the `problem` that keeps it from having one. */
export interface View extends Picture {
  game?: GameView;
  problem?: Failure;
}

/** What a puzzle makes of an attempt. */
export type PuzzleResult = 'correct' | 'wrong' | 'solved';

/** What happened in a command. */
export interface Effect {
  /** The action, if the game went forward by exactly one. */
  played?: ActionFacts;
  result?: PuzzleResult;
  /** The author's comment on a mistake that the puzzle foresaw. */
  remark?: string;
}

export interface Update extends Effect {
  view: View;
}

/** A `SigaError` as plain data: a message port would drop its class and its code. */
export interface Failure {
  code: ErrorCode;
  message: string;
  line?: number;
  column?: number;
  phrase?: Phrase;
}

export type Reply<T> = { value: T } | { failure: Failure };

export function toFailure(error: unknown): Failure {
  const { code, message, line, column, phrase } =
    error instanceof SigaError ? error : new SigaError('internal', String(error));
  return { code, message, line, column, phrase };
}

export function toError(failure: Failure): SigaError {
  const error = new SigaError(failure.code, failure.message, failure);
  error.phrase = failure.phrase;
  return error;
}
