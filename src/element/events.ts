import type { Progress } from '../ai/choice.js';
import type { Outcome, Player, State, PuzzleResult } from '../game/state.js';
import type { ErrorCode } from '../notation/siga-error.js';
import type { Failure } from '../worker/failure.js';
import type { View } from './view/view.js';

/** Who made an action: the page's user, the computer, a call to `play()`, or the record being stepped through. */
export type ActionSource = 'user' | 'ai' | 'api' | 'replay';

/** What all the events of one action share. */
export interface ActionDetail {
  /** The short form that `play()` takes. */
  action: string;
  player: Player;
  source: ActionSource;
  /** How many actions came before it. */
  ply: number;
}

/** A placement or a removal. */
export interface SquareDetail extends ActionDetail {
  square: string;
}

/** A step. */
export interface StepDetail extends ActionDetail {
  from: string;
  to: string;
  /** The squares of the stones that it took. */
  captured: string[];
}

/** The new state, and the action that brought it about if one did. */
export interface StateDetail extends Partial<ActionDetail> {
  state: State;
}

/** An offer of a draw, or its refusal. */
export interface OfferDetail {
  kind: 'draw';
  /** Who made the offer. */
  player: Player;
  source: ActionSource;
  status: 'made' | 'declined';
  /** How many actions came before the offer. */
  ply: number;
}

/** What a reader has needed so far in a puzzle. */
export interface PuzzleCounts {
  mistakes: number;
  hints: number;
}

/** The events of `<siga-board>`. They bubble and are composed, and every `detail` is plain JSON. */
export interface SigaEventMap {
  /**
   * The board first shows something. `state` is null for a picture that cannot be played from. `engine` is `worker`, or
   * `page` if no worker is used.
   */
  'siga-ready': CustomEvent<{ state: State | null; engine: 'worker' | 'page' }>;
  /** A user is about to act. `preventDefault()` stops the action. */
  'siga-before-action': CustomEvent<ActionDetail>;
  /** Any action: the one to relay to a remote player. */
  'siga-action': CustomEvent<ActionDetail>;
  /** A stone was placed on `square`. */
  'siga-place': CustomEvent<SquareDetail>;
  /** A player removed their own stone from `square`. */
  'siga-remove': CustomEvent<SquareDetail>;
  /** Any step: `from`, `to` and `captured`. */
  'siga-move': CustomEvent<StepDetail>;
  /** A step that captured, with the same fields. */
  'siga-capture': CustomEvent<StepDetail>;
  /** The `state` has another phase. */
  'siga-phase': CustomEvent<StateDetail>;
  /** The `state` has another turn or player. */
  'siga-turn': CustomEvent<StateDetail>;
  /**
   * The game ended: `winner`, `reason`, `source`, and `ply` for all its actions. Stepping to a record's end fires it,
   * but opening a finished game does not.
   */
  'siga-end': CustomEvent<Outcome & Partial<ActionDetail> & Pick<ActionDetail, 'source' | 'ply'>>;
  /**
   * A draw was offered by `player`: `kind`, `source`, `ply`, and `status`, which is `made` or `declined`. An action
   * declines an offer, and this fires before its events.
   */
  'siga-offer': CustomEvent<OfferDetail>;
  /** There is a new `state`, also after an undo, navigation or a new start. */
  'siga-change': CustomEvent<StateDetail>;
  /** Anything in the `view` changed. */
  'siga-view': CustomEvent<{ view: View }>;
  /** The computer finished a `depth`, with a `score` and a `line`. */
  'siga-thinking': CustomEvent<Progress>;
  /** A puzzle judged an action. `result` is `correct`, `wrong` or `solved`, with the `mistakes` and `hints` so far. */
  'siga-puzzle': CustomEvent<{ result: PuzzleResult } & PuzzleCounts & ActionDetail>;
  /** A puzzle, or a game with a goal, gave a hint: `mistakes` and `hints`. */
  'siga-hint': CustomEvent<PuzzleCounts>;
  /** The reader asked for a puzzle's solution: `mistakes` and `hints`. */
  'siga-solution': CustomEvent<PuzzleCounts>;
  /** The board's goal was `met`, or the game ended without it. */
  'siga-goal': CustomEvent<{ met: boolean }>;
  /** The editor's `position` or `marks` changed. `problem` says why it cannot be played from, or is null. */
  'siga-edit': CustomEvent<{ position: string; marks: string; problem: string | null }>;
  /** Something failed with no caller to tell: `code`, `message`, and `line` and `column` for text. */
  'siga-error': CustomEvent<{ code: ErrorCode; message: string; line?: number; column?: number }>;
}

/** Returns false if a listener cancelled the event. */
export function emit<Type extends keyof SigaEventMap>(
  host: EventTarget,
  type: Type,
  detail: SigaEventMap[Type]['detail'],
): boolean {
  return host.dispatchEvent(
    new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable: type === 'siga-before-action' }),
  );
}

export function emitError(host: EventTarget, { code, message, line, column }: Failure): void {
  emit(host, 'siga-error', { code, message, ...(line && { line, column }) });
}

/** What the events of a change are made from. */
interface News {
  cause: string;
  state: State | null;
  engine: 'worker' | 'page';
  source?: ActionSource;
  /** The action that brought it about, whose own events have fired. */
  shared?: ActionDetail;
}

/** Tells the page of each change to a board's state. The first is `siga-ready`. */
export class StateEvents {
  readonly #host: EventTarget;
  /** Undefined until the first change. */
  #before?: State | null;

  constructor(host: EventTarget) {
    this.#host = host;
  }

  /** A game that is opened at its end has not just ended, and is news even if it stands where the last one stood. */
  tell({ cause, state, engine, shared, source }: News): void {
    const [host, before] = [this.#host, this.#before];
    this.#before = state;
    if (before === undefined) emit(host, 'siga-ready', { state, engine });
    if (before === undefined || !state) return;
    const isOpened = cause === 'open';
    if (state.phase !== before?.phase) emit(host, 'siga-phase', { ...shared, state });
    if (state.turn !== before?.turn || state.player !== before.player) emit(host, 'siga-turn', { ...shared, state });
    if (state.outcome && !before?.outcome && !isOpened)
      emit(host, 'siga-end', { ...shared, ...state.outcome, source: source ?? 'replay', ply: state.ply });
    if (isOpened || JSON.stringify(state) !== JSON.stringify(before)) emit(host, 'siga-change', { ...shared, state });
  }
}
