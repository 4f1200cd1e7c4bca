import type { Choice } from '../ai/choice.js';
import type { State } from '../game/state.js';
import { SigaError, quote } from '../notation/siga-error.js';
import type { Picture } from '../picture/draw.js';
import { type Failure, toFailure } from '../worker/failure.js';
import type { StateEvents } from './events.js';
import type { Job } from './job.js';
import type { Translator } from './messages/translator.js';
import type { Endings, Mode } from './modes/mode.js';
import { outlineOf } from './modes/modes.js';
import type { Changed, Options } from './options.js';
import { Dresser } from './panel/dresser.js';
import { Autoplay } from './parts/autoplay.js';
import { Detour } from './parts/detour.js';
import { Evaluation } from './parts/evaluation.js';
import { Games } from './parts/games.js';
import { Hints, unlessAborted } from './parts/hints.js';
import { Input } from './parts/input.js';
import { Keys } from './parts/keys.js';
import { commonCommands } from './parts/menu.js';
import { ModeSwitch } from './parts/mode-switch.js';
import { Notices } from './parts/notices.js';
import { Opener } from './parts/opener.js';
import { Pace } from './parts/pace.js';
import { Presenter } from './parts/presenter.js';
import { SavedGame } from './parts/saved-game.js';
import { Sheets } from './parts/sheets.js';
import { followWithSounds } from './parts/sounds.js';
import { Source } from './parts/source.js';
import { Study } from './parts/study.js';
import { Taps } from './parts/taps.js';
import { Turns } from './parts/turns.js';
import { User } from './parts/user.js';
import { pictureOf, svgOf } from './picture.js';
import type { Stage } from './stage.js';
import type { Host } from './host.js';
import { Store } from './store.js';
import type { View } from './view/view.js';
import type { Dressing } from './views/frame.js';

/** A board with a game in the engine. It makes the parts, and hands each what it needs. None of them sees it. */
export class Session implements Stage {
  readonly store: Store;
  readonly source: Source;
  readonly games: Games;
  readonly taps: Taps;
  readonly #host: Host;
  readonly #options: Options;
  readonly #modes: ModeSwitch;
  readonly #hints: Hints;
  readonly #presenter: Presenter;
  readonly #dresser: Dresser;
  #bot: Host['bot'];

  constructor(host: Host, { options, words, events }: { options: Options; words: Translator; events: StateEvents }) {
    this.#host = host;
    this.#options = options;
    const { say } = words;
    const { record } = this;
    const mode = (): Mode => this.mode;
    const store = (this.store = new Store(host, events));
    const user = new User(host, store);
    const pace = new Pace(host);
    const notices = new Notices(host, store, words);
    const sheets = new Sheets(host, store);
    const study = new Study({ store, notices, say });
    const detour = new Detour(store, options);
    const isKept = (): boolean => !!this.mode?.savesGame && !detour.isAway;
    const saved = new SavedGame({
      host,
      store,
      options,
      isKept,
      rival: () => study.rival,
      change: () => detour.home ?? store.change,
    });
    const prepare = async (job: Job): Promise<number | undefined> => {
      detour.forget();
      await this.#modes.switchTo(job, options.settings);
      return this.mode.openingPly?.();
    };
    const source = (this.source = new Source({ host, store, options, saved, prepare }));
    const games = (this.games = new Games({ host, source, sheets, say }));
    const turns = new Turns({ host, store, options, pace, user, say });
    const hints = (this.#hints = new Hints({ store, notices, turns, say }));
    const evaluation = new Evaluation(host, store, pace);
    this.#modes = new ModeSwitch({
      ...{ host, store, options, words, user, notices, sheets, pace, source, turns, hints, study, detour },
      autoplay: new Autoplay(host, store, pace),
      opener: new Opener({ host, store, source, sheets, words, showGames: games.showSheet }),
      toSvg: () => svgOf(pictureOf(host, this.subject, source.markup, options.settings, say)),
    });
    const presenter = (this.#presenter = new Presenter({
      ...{ host, store, options, words, user, notices, sheets, saved, evaluation, games, mode },
      marks: () => [...source.marks(), ...(store.snapshot?.marks ?? []), ...hints.marks],
      common: (mayExport) => commonCommands({ store, options, sheets, notices, say, record }, mayExport),
      reload: async (job) => {
        notices.missingPart = undefined;
        await Promise.all([words.load(), this.#modes.switchTo(job, options.settings, true)]);
        store.interrupt();
      },
    }));
    const view = (): View | null => presenter.view;
    const taps = (this.taps = new Taps({
      store,
      user,
      notices,
      source,
      say,
      mode,
      status: () => view()?.status ?? '',
    }));
    const keys = new Keys({
      store,
      user,
      notices,
      sheets,
      study,
      taps,
      say,
      mode,
      view,
      run: (name) => presenter.run(name),
    });
    this.#dresser = new Dresser({
      ...{ host, store, words, user, pace, sheets, keys },
      input: new Input(host, user, { taps, keys, view }),
      intents: {
        run: (name) => notices.report(presenter.run(name)),
        choose: (name, value) => notices.report(presenter.choose(name, value)),
        // A click may name a move that a quicker call has just replaced.
        show: (id) => void store.changeGame((job) => this.showMove(job, id)),
      },
    });

    followWithSounds(store, options);
    store.follow((change) => this.mode?.follow?.(change));
    store.whenIdle((game, signal) => {
      if (this.fault || options.error || notices.missingPart) return;
      notices.report(this.mode.proceed?.(game, signal));
      if (options.settings.evaluation === 'shown' && outlineOf(options.settings).shape !== 'picture')
        notices.report(evaluation.judge(game, signal));
    });
    options.follow((changed) => {
      if (changed('mode') && !options.chosen('mode')) detour.forget();
      if (changed('ai', 'player')) user.select('');
      notices.report(this.#followSettings(changed));
    });
  }

  get mode(): Mode {
    return this.#modes.mode;
  }

  get endings(): Endings {
    const { endings } = this.mode;
    if (endings) return endings;
    throw new SigaError('wrong-mode', 'Only a game in play mode can be resigned, lost on time or agreed drawn');
  }

  get state(): State | null {
    return this.store.game?.state ?? null;
  }

  get view(): View | null {
    return this.#presenter.view;
  }

  get isStarting(): boolean {
    return this.source.isStarting;
  }

  get fault(): Failure | undefined {
    try {
      this.source.marks();
      return this.store.change.failure ?? (this.isStarting ? undefined : this.mode?.fault());
    } catch (error) {
      return toFailure(error);
    }
  }

  get subject(): Stage['subject'] {
    const { snapshot } = this.store;
    const marks = this.#presenter.facts?.marks ?? [];
    return (
      snapshot && { size: snapshot.size, cells: snapshot.cells, marks, safeCentre: snapshot.rules.centre === 'safe' }
    );
  }

  update(): void {
    const { store } = this;
    const isShown = !!store.snapshot && !this.fault && !this.#options.error && !this.mode.fault();
    const isBack = isShown && !this.view;
    if ((isBack || this.#bot !== this.#host.bot) && store.jobCount) store.interrupt();
    this.#bot = this.#host.bot;
    this.#presenter.update(isShown ? store.snapshot : undefined);
  }

  dress(picture: Picture): Dressing | undefined {
    const { view, facts } = this.#presenter;
    return view && facts ? this.#dresser.dress(view, facts, picture) : undefined;
  }

  run(name: string): Promise<void> {
    const done = this.#presenter.run(name, true);
    done.catch(() => undefined);
    return done;
  }

  /** A move that the view keeps secret cannot be shown. */
  showMove(job: Job, id: string): Promise<void> {
    this.store.requireGame();
    const isSecret = this.#presenter.facts?.look.hidesRecord && !this.view?.moves.some((move) => move.id === id);
    if (isSecret) throw new SigaError('bad-argument', `No move has the id ${quote(id)}`);
    return job.by(this.mode.stepsAs).show(id);
  }

  /** The record, with the names that the page gives the players. */
  readonly record = (): Promise<string> => {
    const names: [string, string][] = [
      ['Black', String(this.#host.blackName ?? '')],
      ['White', String(this.#host.whiteName ?? '')],
    ];
    return this.store.ask().record(names.filter(([, name]) => name.trim()));
  };

  /** Takes its turn among the jobs, but holds none of them up while it thinks. Null if the game changes first. */
  hint(): Promise<Choice | null> {
    const { store } = this;
    const { changesAsked } = store;
    const asked = store.queue(() => {
      store.requireGame();
      const suggest = this.mode.suggest ?? this.#hints.suggest;
      return { thinking: store.changesAsked === changesAsked ? unlessAborted(suggest(store.signal)) : null };
    });
    const hint = asked.then(({ thinking }) => thinking);
    // A board that is on no page lets go of its game only when a job ends.
    hint.finally(() => this.#host.isConnected || store.interrupt()).catch(() => undefined);
    return hint;
  }

  #followSettings(changed: Changed): Promise<unknown> | undefined {
    const { store } = this;
    const { settings } = this.#options;
    // A game that is about to open will open as the settings say.
    if (this.source.isLatestJob || !store.jobCount) return undefined;
    if (changed('ai', 'player', 'level', 'evaluation')) store.interrupt();
    if (!changed('mode', 'goal', 'ply')) return undefined;
    return store.queue(async (job) => {
      await this.#modes.switchTo(job, settings, true);
      const ply = this.mode.openingPly?.();
      if (changed('ply') && ply !== undefined && store.game) await job.by(this.mode.stepsAs).goNear(ply);
    });
  }
}
