import type { ReactiveController } from 'lit';
import { connect } from '../client/connection.js';
import { RemoteGame, type RemoteQueries } from '../client/remote-game.js';
import { type State, freezeState } from '../game/state.js';
import { SigaError } from '../notation/siga-error.js';
import type { GameSnapshot, Snapshot } from '../worker/snapshot.js';
import { detailOf, emitAction } from './action-events.js';
import { type Change, isAnnotation } from './change.js';
import { type StateEvents, emitError } from './events.js';
import { JobQueue } from './job-queue.js';
import { type Job, createJob } from './job.js';
import type { Host } from './host.js';

type Work<T = unknown> = (job: Job) => T | Promise<T>;

/**
 * A board's game as the page knows it: the worker's last snapshot. Everything that changes the game is a job.
 * Other parts follow its changes, and between jobs they may act of their own accord.
 */
export class Store implements ReactiveController {
  change: Change = { cause: 'open' };
  /** How many jobs that were to change the game have been asked for. */
  changesAsked = 0;
  readonly #host: Host;
  readonly #events: StateEvents;
  readonly #remote: RemoteGame;
  readonly #job: Job;
  readonly #jobs = new JobQueue(() => this.#idle());
  readonly #followers: ((change: Change) => void)[] = [];
  #idler?: (game: GameSnapshot, signal: AbortSignal) => void;
  #activity = new AbortController();
  #hasIdled = false;

  constructor(host: Host, events: StateEvents) {
    this.#host = host;
    this.#events = events;
    this.#remote = new RemoteGame((error) => emitError(host, error));
    this.#job = createJob(
      this.#remote,
      () => this.requireGame(),
      (change) => this.#show(change),
    );
    host.addController(this);
    // The worker proves itself while the markup is read. A failure is for the first call to report.
    connect().catch(() => undefined);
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

  /** How many jobs have been asked for. */
  get jobCount(): number {
    return this.#jobs.count;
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
    this.#idler = idler;
  }

  hostConnected(): void {
    if (this.jobCount) this.interrupt();
  }

  hostDisconnected(): void {
    this.interrupt();
  }

  /** Does `work` when its turn comes. */
  queue<T>(work: Work<T>): Promise<T> {
    return this.#jobs.add(() => work(this.#job));
  }

  unlessAborted(signal: AbortSignal, work: Work): Promise<unknown> {
    return this.queue((job) => signal.aborted || work(job));
  }

  /** Cancels whatever the board is thinking about, and then does work that changes the game. */
  changeGame(work: Work): Promise<State> {
    this.changesAsked++;
    this.#abort();
    return this.stateAfter(work);
  }

  stateAfter(work: Work): Promise<State> {
    return this.queue(async (job) => {
      await work(job);
      return this.requireGame().state;
    });
  }

  /** Cancels whatever the board is thinking about, and lets it decide afresh. */
  interrupt(): void {
    this.#abort();
    // The idler acts when the last job ends, so there has to be one.
    if (this.#jobs.isIdle) this.queue(() => undefined).catch(reportError);
  }

  requireGame(): GameSnapshot {
    const cause = this.snapshot?.problem ?? this.change.failure;
    if (!this.game)
      throw new SigaError('no-game', `There is no game on this board${cause ? `. ${cause.message}` : ''}`, cause);
    return this.game;
  }

  #show(change: Change): void {
    const { snapshot, cause, played, source } = change;
    const before = this.game;
    const state = snapshot?.game ? freezeState(snapshot.game.state) : null;
    const undone = cause === 'undo' || ((cause === 'redo' || isAnnotation(change)) && this.change.undone);
    this.#abort();
    this.change = { undone: undone && before?.place !== 'aside', ...change, before };
    for (const follower of this.#followers) follower(this.change);
    this.#host.renderNow();
    const shared = played && source && detailOf(played, source);
    if (shared) emitAction(this.#host, played, shared);
    if (snapshot) this.#events.tell({ cause, source, shared, state, engine: this.#remote.engine });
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
    this.#idler?.(this.game, this.signal);
  }
}
