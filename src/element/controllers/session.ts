import type { ReactiveController } from 'lit';
import type { State } from '../../game/state.js';
import { SigaError, freezeState, toFailure } from '../../worker/core.js';
import type { ActionFacts, GameView, Update, View } from '../../worker/protocol.js';
import { RemoteTable } from '../../worker/remote-table.js';
import type { Command } from '../../worker/service.js';
import type { Context } from '../context.js';
import { type ActionSource, emit, emitAction, emitError, emitStateChange } from '../events.js';

type Job<T> = () => T | Promise<T>;

/**
 * A board's game over time. Everything that touches the game is a job, and jobs run one at a time in
 * the order asked, which is what keeps events in order. Between jobs the mode may act of its own accord.
 */
export class Session implements ReactiveController {
  readonly table: RemoteTable;
  view?: View;
  /** The action that the last change played, and the same again if it is to be animated. */
  played?: ActionFacts;
  animated?: ActionFacts;
  /** The user's action, while it is drawn but the engine has yet to answer. */
  ahead?: ActionFacts;
  /** Whether the game came to where it stands by navigation, in which case nothing may play over what follows. */
  browsing = false;
  /** A passing message for the status line. A function, so that it follows the language. */
  notice?: () => string;
  /** How many jobs have been asked for, and how many of them were to change the game. */
  jobs = 0;
  changes = 0;
  readonly #context: Context;
  #tail: Promise<unknown> = Promise.resolve();
  #pending = 0;
  #activity = new AbortController();
  #resting = true;
  #announced = false;

  constructor(context: Context) {
    this.#context = context;
    this.table = new RemoteTable((error) => emitError(context.host, error));
    context.host.addController(this);
  }

  get game(): GameView | undefined {
    return this.view?.game;
  }

  /** Aborts as soon as the game, or who plays it, changes. */
  get signal(): AbortSignal {
    return this.#activity.signal;
  }

  hostConnected(): void {
    this.rethink();
  }

  hostDisconnected(): void {
    this.rethink();
  }

  enqueue<T>(job: Job<T>): Promise<T> {
    this.jobs++;
    this.#pending++;
    const result = this.#tail.then(job);
    this.#tail = result.catch(() => undefined).then(() => this.#finishJob());
    return result;
  }

  /** Cancels whatever the board is thinking about, and then changes the game. */
  change(job: Job<unknown>): Promise<State> {
    this.changes++;
    this.#interrupt();
    return this.enqueue(async () => {
      await job();
      return this.requireGame().state;
    });
  }

  /** Drops what the mode was doing, and lets it decide afresh. */
  rethink(): void {
    this.#interrupt();
    // Modes act when the last job ends, so there has to be one.
    if (!this.#pending) void this.enqueue(() => undefined);
  }

  /** Runs a job unless `signal` aborts before its turn comes. */
  unlessAborted(signal: AbortSignal, job: Job<unknown>): Promise<unknown> {
    return this.enqueue(() => signal.aborted || job());
  }

  /** Shows the user a failure of work that no caller is waiting for. */
  report(work: Promise<unknown>): void {
    work.catch((error: unknown) => {
      if ((error as Error).name === 'AbortError') return;
      const failure = toFailure(error);
      const { words, host } = this.#context;
      this.say(() => words.explain(failure));
      if (failure.code === 'internal' || failure.code === 'worker-lost') emitError(host, failure);
    });
  }

  say(notice?: () => string): void {
    // A screen reader speaks only a change, so a repeated notice differs by a space.
    this.notice = notice && notice() === this.notice?.() ? () => `${notice()}\u00a0` : notice;
    this.#context.host.requestUpdate();
  }

  requireGame(): GameView {
    const cause = this.view?.problem ?? this.#context.source.failure;
    if (!this.game)
      throw new SigaError('no-game', `There is no game on this board${cause ? `. ${cause.message}` : ''}`, cause);
    return this.game;
  }

  /** Within a job: changes the game, saves it, shows it and fires its events. An action's own events need its `source`. */
  async apply(command: Command, source?: ActionSource): Promise<void> {
    if (command[0] !== 'open') this.requireGame();
    const update = await this.table.run(command);
    await this.#context.saved.write(update.view);
    this.show(update, command, source);
  }

  /** Draws an action for as long as `playing` it takes. Browsers hold the worker's answer back until the frame after a tap. */
  async drawAhead(action: ActionFacts, playing: Promise<void>): Promise<void> {
    this.#setAhead(action);
    await playing.finally(() => this.ahead && this.#setAhead(undefined));
  }

  /** Shows an update, or that there is nothing to show. */
  show(update: Update | undefined, [cause, , opponent]: Command | ['open'], source?: ActionSource): void {
    const { host, mode, input, pace, advice } = this.#context;
    const before = this.game?.state;
    const { played, result, view } = update ?? {};
    const state = view?.game && freezeState(view.game.state);
    const isFirst = !!view && !this.#announced;
    this.#announced ||= isFirst;
    this.#interrupt();
    this.view = view;
    // Undoing against the computer is part of playing it.
    this.browsing = (!source || source === 'replay') && !(cause === 'retrace' && opponent);
    this.played = played;
    this.animated = pace.inSight ? played : undefined;
    this.ahead = this.notice = undefined;
    if (view && cause === 'open') this.#context.source.failure = undefined;
    input.deselect();
    advice.forgetHint();
    mode.onUpdate(cause, update);
    host.renderNow();

    if (isFirst) return void emit(host, 'siga-ready', { state: state ?? null, engine: this.table.engine });
    const shared = played && source && { action: played.action, player: played.player, source };
    if (shared) emitAction(host, played, shared);
    if (state) emitStateChange(host, before, state, cause === 'open', shared);
    if (shared && result) emit(host, 'siga-puzzle', { ...shared, result });
  }

  #setAhead(action?: ActionFacts): void {
    this.ahead = this.animated = action;
    this.#context.host.requestUpdate();
  }

  #interrupt(): void {
    this.#activity.abort();
    this.#activity = new AbortController();
    this.#resting = true;
  }

  #finishJob(): void {
    const { host, mode, advice } = this.#context;
    if (--this.#pending) return;
    if (!host.isConnected) return this.table.release();
    if (!this.#resting || !this.game || this.#context.fault) return;
    this.#resting = false;
    this.report(mode.proceed(this.game, this.signal));
    this.report(advice.evaluate(this.game, this.signal));
  }
}
