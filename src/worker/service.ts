import { type Endpoint, expose } from 'comlink';
import type { Checkpoint } from '../game/checkpoint.js';
import { GameCore } from '../game/game-core.js';
import { shownNode } from '../game/game-node.js';
import type { Game } from '../game/game.js';
import { toCheckpoint } from '../game/to-checkpoint.js';
import type { ListedGame } from '../notation/record/list-games.js';
import { factsAt } from './action-facts.js';
import { type Effect, commands } from './commands.js';
import { type Failure, toFailure } from './failure.js';
import { Lazy } from './lazy.js';
import { type Opening, open } from './opening.js';
import { type Inquiry, queries } from './queries.js';
import { type Snapshot, snapshotOf } from './snapshot.js';
import type { puzzleCommands, searches } from './thinking.js';

export type Commands = typeof commands & typeof puzzleCommands;
export type Queries = typeof queries & typeof searches;

export type Reply<T> = { value: T } | { failure: Failure };

/** How a board stands after it was opened or changed. */
export interface Update extends Effect {
  snapshot: Snapshot;
  /** Left out where there is no game, or one whose record is past the limits. */
  checkpoint?: Checkpoint;
  /** The games of a record that has just been opened. */
  games?: ListedGame[];
}

/** The name of a command or a query, and then its arguments. */
export type Call<Functions> = [name: keyof Functions, ...unknown[]];

/** Progress travels beside Comlink's own messages, because proxied callbacks leak. */
export interface ProgressMessage {
  queryId: number;
  progress: unknown;
}

const thinking = new Lazy(() => import('./thinking.js'));

/** The games of every board on a page. Only plain data goes in and out, failures too. */
export class Service {
  readonly #games = new Map<number, Game>();
  readonly #running = new Map<number, AbortController>();
  readonly #report: (message: ProgressMessage) => void;

  constructor(report: (message: ProgressMessage) => void) {
    this.#report = report;
  }

  /** Answers with how many games and queries it holds. */
  ping(): number {
    return this.#games.size + this.#running.size;
  }

  open(boardId: number, opening: Opening): Promise<Reply<Update>> {
    return reply(async () => {
      const { opened, games } = await open(opening, async (...start) => (await thinking.load()).evenStart(...start));
      this.close(boardId);
      if (!(opened instanceof GameCore)) return { snapshot: opened, games };
      this.#games.set(boardId, opened);
      return { ...updateOf(opened), games };
    });
  }

  close(boardId: number): void {
    this.#games.delete(boardId);
  }

  run(boardId: number, [name, ...args]: Call<Commands>): Promise<Reply<Update>> {
    return reply(async () => {
      const holder = name in commands ? commands : (await thinking.load()).puzzleCommands;
      const game = this.#games.get(boardId) as Game;
      const before = game.node;
      const effect = ((holder as Commands)[name] as (...all: unknown[]) => Effect | undefined)(game, ...args);
      const after = shownNode(game.node);
      const update = { played: after.parent === before ? factsAt(after) : undefined, ...effect, ...updateOf(game) };
      // A puzzle may have joined its main line, where another action leads to the same position.
      const lastTurn = update.snapshot.game?.lastTurn;
      if (effect?.played && lastTurn?.at(-1)?.action !== effect.played.action)
        lastTurn?.splice(0, Infinity, effect.played);
      return update;
    });
  }

  async ask(boardId: number, queryId: number, [name, ...args]: Call<Queries>): Promise<Reply<unknown>> {
    const controller = new AbortController();
    const inquiry: Inquiry = {
      game: this.#games.get(boardId) as Game,
      signal: controller.signal,
      onProgress: (progress) => this.#report({ queryId, progress }),
    };
    this.#running.set(queryId, controller);
    const answer = await reply(async () => {
      const holder = name in queries ? queries : (thinking.part ?? (await thinking.load())).searches;
      // The game may have changed while the computer player was loading.
      controller.signal.throwIfAborted();
      return ((holder as Queries)[name] as (...all: unknown[]) => unknown)(inquiry, ...args);
    });
    this.#running.delete(queryId);
    return answer;
  }

  cancel(queryId: number): void {
    this.#running.get(queryId)?.abort();
  }
}

export function serve(endpoint: Endpoint): void {
  expose(new Service((message) => endpoint.postMessage(message)), endpoint);
}

function updateOf(game: Game): Update {
  const snapshot = snapshotOf(game);
  try {
    return { snapshot, checkpoint: toCheckpoint(game) };
  } catch {
    // A text just within the limits can be past them as the writer spells it. It may be looked at, but not changed.
    return { snapshot };
  }
}

async function reply<T>(work: () => T | Promise<T>): Promise<Reply<T>> {
  try {
    return { value: await work() };
  } catch (error) {
    return { failure: toFailure(error) };
  }
}
