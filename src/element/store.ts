import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { type CommandUpdate, type RemoteCommands, RemoteGame, type RemoteQueries } from '../client/remote-game.js';
import { type State, freezeState } from '../game/state.js';
import { SigaError } from '../notation/siga-error.js';
import type { Failure } from '../worker/failure.js';
import type { Opening } from '../worker/opening.js';
import type { GameSnapshot, Snapshot } from '../worker/snapshot.js';
import { type ActionSource, emit, emitChange, emitError } from './events.js';
import { JobQueue } from './job-queue.js';

/** How a board came to stand as it does. */
export interface Change extends Partial<Omit<CommandUpdate, 'cause'>> {
  cause: CommandUpdate['cause'];
  /** Who acted, if anyone did. */
  source?: ActionSource;
  /** Set where a game was opened that nobody has made here: the markup's or a saved one, or another tab's. */
  from?: 'start' | 'other-tab';
  /** Why the markup gave no board. */
  failure?: Failure;
  before?: GameSnapshot;
}

interface Host extends HTMLElement, ReactiveControllerHost {
  renderNow(): void;
}

/**
 * A board's game as the page knows it: the worker's last snapshot. Everything that touches the game is a job.
 * Controllers follow its changes, and between jobs they may act of their own accord.
 */
export class Store implements ReactiveController {
  readonly jobs = new JobQueue(() => this.#idle());
  change: Change = { cause: 'open' };
  /** How many jobs that were to change the game have been asked for. */
  changesAsked = 0;
  readonly #host: Host;
  readonly #remote: RemoteGame;
  readonly #followers: ((change: Change) => void)[] = [];
  readonly #idlers: ((game: GameSnapshot, signal: AbortSignal) => void)[] = [];
  #activity = new AbortController();
  #hasIdled = false;
  #isAnnounced = false;

  constructor(host: Host) {
    this.#host = host;
    this.#remote = new RemoteGame((error) => emitError(host, error));
    host.addController(this);
  }

  get snapshot(): Snapshot | undefined {
    return this.change.snapshot;
  }

  get game(): GameSnapshot | undefined {
    return this.snapshot?.game;
  }

  /** Aborts as soon as the game, or who plays it, changes. */
  get signal(): AbortSignal {
    return this.#activity.signal;
  }

  /** Within a job: the worker's commands. What one answers is for `apply`. */
  get commands(): RemoteCommands {
    this.requireGame();
    return this.#remote.commands;
  }

  /** Within a job: opens a game in the worker. What it answers is for `apply`. */
  open(opening: Opening): Promise<CommandUpdate> {
    return this.#remote.open(opening);
  }

  /** The worker's queries. An abort cancels one, and rejects with the signal's reason. */
  ask<Progress>(signal?: AbortSignal, onProgress?: (progress: Progress) => void): RemoteQueries {
    this.requireGame();
    return this.#remote.ask(signal, onProgress);
  }

  /** Calls `follower` after each change, before it is drawn and before its events. */
  follow(follower: (change: Change) => void): void {
    this.#followers.push(follower);
  }

  /** Calls `idler` when the jobs have run out, once after each change or `interrupt`. */
  whenIdle(idler: (game: GameSnapshot, signal: AbortSignal) => void): void {
    this.#idlers.push(idler);
  }

  hostConnected(): void {
    this.interrupt();
  }

  hostDisconnected(): void {
    this.interrupt();
  }

  /** Cancels whatever the board is thinking about, and then runs a job that changes the game. */
  changeGame(job: () => unknown): Promise<State> {
    this.changesAsked++;
    this.#abort();
    return this.stateAfter(job);
  }

  stateAfter(job: () => unknown): Promise<State> {
    return this.jobs.add(async () => {
      await job();
      return this.requireGame().state;
    });
  }

  /** Cancels whatever the board is thinking about, and lets it decide afresh. */
  interrupt(): void {
    this.#abort();
    // Idlers act when the last job ends, so there has to be one.
    if (this.jobs.isIdle) this.jobs.add(() => undefined).catch(reportError);
  }

  requireGame(): GameSnapshot {
    const cause = this.snapshot?.problem ?? this.change.failure;
    if (!this.game)
      throw new SigaError('no-game', `There is no game on this board${cause ? `. ${cause.message}` : ''}`, cause);
    return this.game;
  }

  /** Within a job: shows what a command answers, and fires its events. An action's own events need its `source`. */
  async apply(answer: Promise<CommandUpdate>, source?: ActionSource): Promise<void> {
    const update = await answer;
    if (!update.isRepeat) this.show({ ...update, source });
  }

  /** Within a job. */
  show(change: Change): void {
    const { snapshot } = change;
    const state = snapshot?.game && freezeState(snapshot.game.state);
    const isFirst = !!snapshot && !this.#isAnnounced;
    this.#isAnnounced ||= isFirst;
    this.#abort();
    this.change = { ...change, before: this.game };
    for (const follower of this.#followers) follower(this.change);
    this.#host.renderNow();
    if (isFirst) emit(this.#host, 'siga-ready', { state: state ?? null, engine: this.#remote.engine });
    else if (state) emitChange(this.#host, { ...change, state, before: this.change.before?.state });
  }

  #abort(): void {
    this.#activity.abort();
    this.#activity = new AbortController();
    this.#hasIdled = false;
  }

  #idle(): void {
    if (!this.#host.isConnected) return this.#remote.release();
    if (this.#hasIdled || !this.game) return;
    this.#hasIdled = true;
    for (const idler of this.#idlers) idler(this.game, this.signal);
  }
}
