import type { LitElement } from 'lit';
import type { DEFAULTS, Settings } from '../notation/settings.js';
import { describeBoard } from '../picture/describe.js';
import { type Picture, drawPicture } from '../picture/draw.js';
import { type Failure, toFailure } from '../worker/failure.js';
import type { Bot } from './bot.js';
import { Endings } from './controllers/endings.js';
import { Evaluation } from './controllers/evaluation.js';
import { Hand } from './controllers/hand.js';
import { Input } from './controllers/input.js';
import { Lobby } from './controllers/lobby.js';
import { Notices } from './controllers/notices.js';
import { Offers } from './controllers/offers.js';
import { type Changed, Options } from './controllers/options.js';
import { Pace } from './controllers/pace.js';
import { SavedGame } from './controllers/saved-game.js';
import { Sheets } from './controllers/sheets.js';
import { followWithSounds } from './controllers/sounds.js';
import { Source } from './controllers/source.js';
import { emitError } from './events.js';
import { handleKey } from './keys.js';
import { Translator } from './messages/translator.js';
import { AnalysisMode } from './modes/analysis.js';
import { DiagramMode } from './modes/diagram.js';
import { EditMode } from './modes/edit.js';
import { GoalMode } from './modes/goal.js';
import type { Mode, Panels } from './modes/mode.js';
import { PlayMode } from './modes/play.js';
import { PuzzleMode } from './modes/puzzle.js';
import { ReplayMode } from './modes/replay.js';
import { previewOf, promises } from './markup.js';
import { SavedProgress } from './saved-progress.js';
import { sideOf } from './side-panel.js';
import { Store } from './store.js';
import type { BoardScene } from './views/board.js';
import { headingOf } from './views/caption.js';
import type { Content, Scene } from './views/frame.js';
import { seatsOf } from './views/players.js';

type Host = LitElement & Record<keyof typeof DEFAULTS, unknown> & { bot?: Bot | null; renderNow(): void };

/** Makes a board's controllers, hands each what it needs, and gathers what they know for the views. None of them sees it. */
export class Assembly {
  readonly store: Store;
  readonly source: Source;
  readonly input: Input;
  readonly endings: Endings;
  readonly words: Translator;
  mode: Mode;
  readonly #host: Host;
  readonly #options: Options;
  readonly #hand: Hand;
  readonly #pace: Pace;
  readonly #notices: Notices;
  readonly #sheets: Sheets;
  readonly #saved: SavedGame;
  readonly #lobby: Lobby;
  readonly #evaluation: Evaluation;
  #bot: Host['bot'];
  #reportedFault?: string;

  constructor(host: Host) {
    this.#host = host;
    const store = (this.store = new Store(host));
    const options = (this.#options = new Options(host));
    const words = (this.words = new Translator(host));
    const { say } = words;
    const hand = (this.#hand = new Hand(host, store));
    const pace = (this.#pace = new Pace(host));
    const notices = (this.#notices = new Notices(host, store, words));
    const sheets = (this.#sheets = new Sheets(host, store, say));
    const saved = (this.#saved = new SavedGame(host, store, options));
    const source = (this.source = new Source(host, store, saved, () => ({
      ply: this.mode.openingPly,
      isEven: options.settings.start === 'even',
    })));
    this.endings = new Endings({ store, options, offers: new Offers(host, store), sheets, notices, say });
    this.#lobby = new Lobby({ store, source, options, sheets, notices, words });
    this.#evaluation = new Evaluation(host, store, pace);
    this.input = new Input(host, hand, {
      tap: (square, draggedFrom) => this.#tap(square, draggedFrom),
      takesDrags: () => this.mode.takesDrags(),
      claimsKey: (event) => !!this.mode.stepFor(event),
    });
    this.mode = this.#createMode('play');
    followWithSounds(store, options);
    options.follow((changed) => this.#followSettings(changed));
    store.follow((change) => this.mode.follow(change));
    store.whenIdle((game, signal) => {
      if (this.#fault) return;
      notices.report(this.mode.proceed(game, signal));
      if (options.settings.evaluation === 'shown') notices.report(this.#evaluation.judge(game, signal));
    });
  }

  /** What the board shows now. */
  get picture(): Picture {
    const { snapshot } = this.store;
    const { size, cells } = snapshot ?? previewOf(this.source.markup);
    const { theme, orientation, coordinates } = this.#options.settings;
    const { say } = this.words;
    const board = { size, cells, marks: this.mode.marks(this.source.marks()) };
    return {
      ...board,
      safeCentre: snapshot?.rules.centre === 'safe',
      theme,
      orientation,
      coordinates,
      caption: String(this.#host.caption ?? ''),
      // A board that takes input has a name for each square instead.
      get description(): string {
        return describeBoard(board, (word) => say(word, { size }));
      },
    };
  }

  get scene(): Scene {
    const { theme, controls, mode } = this.#options.settings;
    const { language, direction } = this.words;
    const fault = this.#fault;
    return {
      classes: [
        theme,
        controls,
        mode,
        this.#pace.inCrowd && 'in-crowd',
        this.store.game?.isTry && 'trying',
        !this.mode.invitesAction && 'at-rest',
      ]
        .filter(Boolean)
        .join(' '),
      language,
      direction,
      onKey: (event) => handleKey(event, this.mode, this.#sheets),
      content: fault ? this.words.explain(fault) : this.#content(),
    };
  }

  /** What is wrong with the markup, to be shown in the board's place. */
  get #fault(): Failure | undefined {
    try {
      this.source.marks();
      return (
        this.#options.error ?? this.store.change.failure ?? (this.source.isStarting ? undefined : this.mode.fault())
      );
    } catch (error) {
      return toFailure(error);
    }
  }

  /** Catches up with the element's attributes and text. */
  refresh(): void {
    this.source.refresh();
    this.#options.refresh();
    if (this.#bot !== this.#host.bot && this.mode instanceof PlayMode) this.mode.resume();
    this.#bot = this.#host.bot;
  }

  /** Tells the page of a new fault. It waits for the engine, so that a script after the element has time to listen. */
  reportFault(): void {
    const fault = this.#fault;
    if (this.source.isStarting || fault?.message === this.#reportedFault) return;
    this.#reportedFault = fault?.message;
    this.store.interrupt();
    if (fault) emitError(this.#host, fault);
  }

  #createMode(name: Settings['mode']): Mode {
    const { store, words } = this;
    const [host, options, hand, notices, pace] = [this.#host, this.#options, this.#hand, this.#notices, this.#pace];
    const common = { host, store, options, hand, notices, pace, say: words.say };
    switch (name) {
      case 'play': {
        const { goal } = options.settings;
        const bot = (): Bot | undefined => host.bot ?? undefined;
        const needs = { sheets: this.#sheets, endings: this.endings, lobby: this.#lobby, bot };
        return goal === 'none'
          ? new PlayMode(common, needs)
          : new GoalMode(common, { ...needs, goal, startOver: () => this.source.startOver() });
      }
      case 'edit':
        return new EditMode(common, {
          writtenPosition: () => this.source.writtenPosition,
          toSvg: () => drawPicture(this.picture),
          explain: (failure) => words.explain(failure),
        });
      case 'replay':
        return new ReplayMode(common);
      case 'analysis':
        return new AnalysisMode(common);
      case 'puzzle':
        return new PuzzleMode(common, new SavedProgress(host));
      case 'diagram':
        return new DiagramMode(common);
    }
  }

  #followSettings(changed: Changed): void {
    const { store } = this;
    if (changed('mode')) this.mode.leave();
    if (changed('mode') || (changed('goal') && this.mode instanceof PlayMode))
      this.mode = this.#createMode(this.#options.settings.mode);
    // A game that is about to open will open as the settings say.
    if (this.source.isLatestJob) return;
    const { mode } = this;
    const ply = mode.openingPly;
    if (changed('mode', 'ai', 'player')) this.#hand.select('');
    if (changed('mode', 'ai', 'player', 'level', 'evaluation')) store.interrupt();
    if (changed('mode')) {
      this.#sheets.close();
      mode.enter();
    }
    if (changed('ply') && ply !== undefined) mode.navigate(() => mode.travel(store.commands.goNear(ply)));
  }

  /** Each tap is a job, so it is read against the board that the taps before it leave. */
  #tap(square: string, draggedFrom?: string): void {
    const isMeant = this.source.noteTap();
    this.#notices.report(this.store.jobs.add(() => isMeant() && this.mode.tap(square, draggedFrom)));
  }

  #content(): Content {
    const { store, mode, words, source } = this;
    const { game, snapshot } = store;
    const [options, sheets, notices, saved] = [this.#options, this.#sheets, this.#notices, this.#saved];
    const { settings } = options;
    const { markup } = source;
    const host = this.#host;
    const panels = mode.panels(game);
    const board = this.#board(panels);
    const room = (pattern: RegExp): string => (!snapshot && promises(markup, pattern) ? '\u00a0' : '');
    const heading = game ? headingOf(game, words.say) : markup?.src ? '' : room(/\[(black|white|event|date) /i);
    const names = {
      black: String(host.blackName || (game?.tags.black ?? '')),
      white: String(host.whiteName || (game?.tags.white ?? '')),
    };
    const computerRole = host.bot && mode instanceof PlayMode ? '' : words.say('computer', { level: settings.level });
    const hasSeats = !mode.isStill && settings.controls !== 'none';
    return {
      board,
      // Stones that are being set up have no turn and no winner.
      game: mode instanceof EditMode && mode.computer === 'none' ? undefined : game,
      seats: hasSeats
        ? seatsOf(board.picture, { names, users: mode.users, computer: mode.computer, computerRole }, words.say)
        : [],
      prospects: settings.evaluation === 'shown' && !mode.isStill ? this.#evaluation.prospects : undefined,
      caption: {
        text: board.picture.caption || game?.tags.title || room(/\[title/i),
        heading: settings.mode === 'replay' ? heading : '',
        language: words.pageLanguage,
      },
      side: mode.isStill ? undefined : sideOf(mode, panels, { store, options, sheets, notices, words, saved, source }),
    };
  }

  #board({ overlay }: Panels): BoardScene {
    const { store, mode, input } = this;
    const { selected, ahead } = this.#hand;
    return {
      picture: this.picture,
      isStill: mode.isStill,
      keys: this.words.say(mode.stepFor({ key: 'End' } as KeyboardEvent) ? 'keys-replay' : 'keys'),
      choices: ahead ? [] : mode.choices(),
      cursor: input.cursor,
      selected: ahead ? '' : selected,
      dragged: input.dragged,
      droppedOn: input.droppedOn,
      last: store.game?.last,
      ahead,
      animated: ahead ?? (this.#pace.inSight ? store.change.played : undefined),
      overlay,
      listener: input,
    };
  }
}
