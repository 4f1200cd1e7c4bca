import { parseMarks, parseSize, parseSquare, toFailure } from '../worker/core.js';
import type { Mark } from '../notation/marks.js';
import type { Size } from '../rules/squares.js';
import type { Failure } from '../worker/protocol.js';
import { Advice } from './controllers/advice.js';
import { Input } from './controllers/input.js';
import { Pace } from './controllers/pace.js';
import { SavedGame } from './controllers/saved-game.js';
import { Session } from './controllers/session.js';
import { Source } from './controllers/source.js';
import { emitError } from './events.js';
import { Translator } from './messages/translator.js';
import { DiagramMode } from './modes/diagram.js';
import { EditMode } from './modes/edit.js';
import type { Mode } from './modes/mode.js';
import { PlayMode } from './modes/play.js';
import { PuzzleMode } from './modes/puzzle.js';
import { ReplayMode } from './modes/replay.js';
import { type Settings, readSettings } from './settings.js';
import type { SigaBoard } from './siga-board.js';

const MODES = { play: PlayMode, diagram: DiagramMode, replay: ReplayMode, puzzle: PuzzleMode, edit: EditMode };

/** What the user chose for a new game. It overrides the attributes until they change. */
export type Opponent = Pick<Settings, 'ai' | 'level'>;

/** One board's controllers, and the settings that they all work from. */
export class Context {
  readonly host: SigaBoard;
  readonly session: Session;
  readonly source: Source;
  readonly saved: SavedGame;
  readonly input: Input;
  readonly advice: Advice;
  readonly pace: Pace;
  readonly words: Translator;
  mode: Mode;
  opponent?: Opponent;
  #attributes: Settings;
  #attributeError?: Failure;
  #reportedFault?: string;

  constructor(host: SigaBoard) {
    this.host = host;
    this.#attributes = { ...readSettings(host).settings, ply: undefined };
    this.session = new Session(this);
    this.source = new Source(this);
    this.saved = new SavedGame(this);
    this.input = new Input(this);
    this.advice = new Advice(this);
    this.pace = new Pace(host);
    this.words = new Translator(host);
    this.mode = new PlayMode(this);
  }

  get settings(): Settings {
    return this.opponent ? { ...this.#attributes, ...this.opponent, player: 'both' } : this.#attributes;
  }

  /** The size to draw. Until the engine answers it is the attribute's, so that the page does not jump. */
  get size(): Size {
    try {
      return this.session.view?.size ?? parseSize(this.host.size);
    } catch {
      return 5;
    }
  }

  /** The marks of the `marks` attribute. Throws if they cannot be read. */
  get marks(): Mark[] {
    if (!this.session.view) return [];
    // The marks are not at fault if the user has since chosen a smaller board.
    const { size, source } = this;
    return parseMarks(String(this.host.marks ?? ''), source.replaced ? 9 : size).filter(
      ({ square, to = square }) => parseSquare(square, size) >= 0 && parseSquare(to, size) >= 0,
    );
  }

  /** What is wrong with the markup, to be shown in the board's place. */
  get fault(): Failure | undefined {
    try {
      void this.marks;
      return this.#attributeError ?? this.source.failure ?? (this.source.starting ? undefined : this.mode.fault());
    } catch (error) {
      return toFailure(error);
    }
  }

  /** Catches up with the element's attributes and text. */
  refresh(): void {
    const before = this.#attributes;
    const { settings, error } = readSettings(this.host);
    if (before.ply === undefined && !settings.ply && !this.host.getAttribute('ply')) delete settings.ply;
    const changed = (...names: (keyof Settings)[]): boolean => names.some((name) => settings[name] !== before[name]);
    const faultChanged = error?.message !== this.#attributeError?.message;
    this.#attributes = settings;
    this.#attributeError = error;
    if (changed('ai', 'player')) this.opponent = undefined;
    if (changed('level') && this.opponent) this.opponent.level = settings.level;
    if (changed('ai')) this.session.browsing = false;
    if (changed('mode')) this.mode = new MODES[settings.mode](this);
    if (this.source.restartIfChanged()) return;
    if (changed('mode', 'ai', 'player')) this.input.deselect();
    if (changed('mode', 'ai', 'player', 'level', 'evaluation') || faultChanged) this.session.rethink();
    if (changed('mode', 'ply')) this.mode.resume(changed('ply'));
  }

  /** Tells the page of a new fault. It waits for the engine, so that a script after the element has time to listen. */
  reportFault(): void {
    const { fault } = this;
    if (this.source.starting || fault?.message === this.#reportedFault) return;
    this.#reportedFault = fault?.message;
    this.session.rethink();
    if (fault) emitError(this.host, fault);
  }
}
