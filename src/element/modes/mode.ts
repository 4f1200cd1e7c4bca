import type { Choice } from '../../ai/choice.js';
import type { Player, Reason } from '../../game/state.js';
import type { Mark } from '../../notation/marks.js';
import type { Settings } from '../../notation/settings.js';
import type { ActionFacts } from '../../worker/action-facts.js';
import type { Failure } from '../../worker/failure.js';
import type { GameSnapshot } from '../../worker/snapshot.js';
import type { Change } from '../change.js';
import type { ActionSource } from '../events.js';
import type { Job } from '../job.js';
import type { Commands, Field } from '../parts/commands.js';
import type { Graph } from '../view/view.js';

/** Who may do what in the position on the board. */
export interface Roles {
  /** The sides of this page's user, and those of the computer. */
  users: Player[];
  computer: Settings['ai'];
  /** What the user may do now. */
  choices: ActionFacts[];
  /** Whether the user is asked to act, rather than only allowed to. The stones that can move are then ringed. */
  invites: boolean;
  /** Whether nothing plays by itself. */
  isPaused: boolean;
  /** Whether Left and Right step through the record. */
  keysStep?: boolean;
}

/** What a mode shows. What it leaves out is as the game itself has it, or is not there. */
export interface Look {
  status?: string;
  /** A verdict, which lasts. */
  verdict?: string;
  /** Whether the verdict is all that the status line says. */
  isVerdictAlone?: boolean;
  tone?: 'result' | 'notice' | '';
  task?: string;
  comment?: string;
  /** All the marks to draw, and shapes under them in the same coordinates. */
  marks?: Mark[];
  overlay?: unknown;
  /** Whether the record is a secret, but for the moves that led here. */
  hidesRecord?: boolean;
  /** Whether stones are being set up, so that nobody has a turn. */
  isSettingUp?: boolean;
  /** What the computer's side is called, if not by its level. */
  computerRole?: string;
  /** Whether its notes are still changing, so that they are not yet worth speaking. */
  isThinking?: boolean;
  /** The buttons beside the status line, in the main row, in the menu, and among the notes. */
  prompt?: Commands;
  bar?: Commands;
  menu?: Commands;
  lines?: Commands;
  fields?: Field[];
  position?: string;
  graph?: Graph & { show(job: Job, ply: number): unknown };
}

/** The ways to end a game that play has not ended. With a `ply` each applies to the end of the game. */
export interface Endings {
  lose(job: Job, player: Player | undefined, reason: Reason, ply?: number): Promise<void>;
  agreeDraw(job: Job, source: ActionSource, ply?: number): Promise<void>;
  offerDraw(job: Job, player: Player, source: ActionSource, ply?: number): Promise<void>;
  declineDraw(job: Job, ply?: number): void;
}

/** A mode is a description: who may do what, what an action becomes, what is shown, and what follows by itself. */
export interface Mode {
  /** Whether `storage-key` keeps the game. */
  savesGame?: boolean;
  /** Whose doing a step through the record is, for its events. With none, it fires no action's events. */
  stepsAs?: 'replay';
  endings?: Endings;
  /** Where a record opens. Its end if left out. */
  openingPly?(): number;
  /** Why this mode cannot show what the board holds. */
  fault(): Failure | undefined;
  roles(): Roles;
  /** `marks` are the attribute's, and then the position's. */
  look(roles: Roles, marks: Mark[]): Look;

  /** Takes over a game from another mode, and hands it on. */
  enter?(job: Job): unknown;
  leave?(job: Job): unknown;
  /** Hears of each change before it is drawn. */
  follow?(change: Change): void;
  /** Hears of a tap first. True if that was all there is to it. */
  takesTap?(job: Job, square: string): Promise<boolean>;
  /** Words a refusal, where the engine's own words would give too much away. */
  reword?(refusal: Failure): string | undefined;
  /** True if it has asked the user what they mean by the action, and will see to it then. */
  asksAbout?(choice: ActionFacts): boolean;
  play(job: Job, action: string, source: ActionSource): Promise<void>;
  undo(job: Job): Promise<void>;
  redo(job: Job): Promise<void>;
  /** The answer to `hint()`, if it is not the computer's choice. */
  suggest?(signal: AbortSignal): Promise<Choice | null>;
  /** Does what is due with no word from the user. */
  proceed?(game: GameSnapshot, signal: AbortSignal): Promise<unknown>;
}
