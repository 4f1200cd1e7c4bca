import { SigaError } from '../notation/siga-error.js';
import { toError } from '../worker/failure.js';
import type { Opening } from '../worker/opening.js';
import type { Call, Commands, Queries, Reply, Update } from '../worker/service.js';
import { connect } from './connection.js';
import type { Link } from './link.js';

export type Arguments<F> = F extends (first: never, ...rest: infer Rest) => unknown ? Rest : never;

/** An update, and the command that brought it. */
export interface CommandUpdate extends Update {
  cause: keyof Commands | 'open';
}

export type RemoteQueries = {
  [Name in keyof Queries]: (...args: Arguments<Queries[Name]>) => Promise<Awaited<ReturnType<Queries[Name]>>>;
};

const MOST_ATTEMPTS = 3;
/**
 * A long record keeps the worker from answering. This allows for a processor some fifty times slower than a laptop's.
 */
const BUSY_MS_PER_CHARACTER = 0.3;

let lastId = 0;

/** One board's game in the service. It keeps the last checkpoint, and opens that in a new worker or after a release. */
export class RemoteGame {
  /** Where the last answer came from. */
  engine: Link['engine'] = 'worker';
  readonly #id = ++lastId;
  readonly #onTrouble: (error: SigaError) => void;
  /** What brings the game back. */
  #opening?: Opening;
  /** The link whose service holds the game, or will once it is `#restored`. */
  #link?: Link;
  #restored?: Promise<unknown>;

  constructor(onTrouble: (error: SigaError) => void) {
    this.#onTrouble = onTrouble;
  }

  get #busyMs(): number {
    return busyMsFor(this.#opening);
  }

  async open(opening: Opening): Promise<CommandUpdate> {
    const update = await attempt(async (link) => {
      const opened = valueOf(
        await link.call<Reply<Update>>((service) => service.open(this.#id, opening), busyMsFor(opening)),
      );
      this.#moveTo(link);
      return opened;
    });
    this.#opening = update.checkpoint ? { checkpoint: update.checkpoint } : opening;
    return { ...update, cause: 'open' };
  }

  async run(call: Call<Commands>): Promise<CommandUpdate> {
    const update = await this.#send((link) =>
      link.call<Reply<Update>>((service) => service.run(this.#id, call), this.#busyMs),
    );
    if (update.checkpoint) this.#opening = { checkpoint: update.checkpoint };
    return { ...update, cause: call[0] };
  }

  /** An abort cancels the query and rejects with the signal's reason. */
  ask<Progress>(signal?: AbortSignal, onProgress?: (progress: Progress) => void): RemoteQueries {
    return callsTo<Queries, RemoteQueries>((call) => {
      const queryId = ++lastId;
      return this.#send((link) => {
        signal?.throwIfAborted();
        const cancel = (): void => {
          link.progressListeners.delete(queryId);
          link.tell((service) => service.cancel(queryId));
        };
        signal?.addEventListener('abort', cancel);
        if (onProgress) link.progressListeners.set(queryId, onProgress);
        return link
          .call<Reply<unknown>>((service) => service.ask(this.#id, queryId, call), this.#busyMs)
          .finally(() => {
            signal?.removeEventListener('abort', cancel);
            link.progressListeners.delete(queryId);
          });
      }).finally(() => signal?.throwIfAborted());
    });
  }

  /** Frees the game's memory in the service until it is next used. */
  release(): void {
    this.#link?.tell((service) => service.close(this.#id));
    this.#link = undefined;
  }

  #send<T>(request: (link: Link) => Promise<Reply<T>>): Promise<T> {
    return attempt(async (link) => {
      if (link !== this.#link) {
        this.#moveTo(link);
        this.#restored = this.#restore(link);
      }
      await this.#restored;
      return valueOf(await request(link));
    });
  }

  #moveTo(link: Link): void {
    if (this.#link?.isLost)
      this.#onTrouble(new SigaError('worker-lost', 'The engine’s worker stopped and was replaced'));
    this.#link = link;
    this.#restored = undefined;
    this.engine = link.engine;
  }

  async #restore(link: Link): Promise<void> {
    const opening = this.#opening as Opening;
    const reply = await link.call<Reply<Update>>((service) => service.open(this.#id, opening), this.#busyMs);
    if ('value' in reply) return;
    const error = new SigaError('restore-failed', `The game could not be brought back: ${reply.failure.message}`);
    // The next call tries again.
    this.#link = undefined;
    this.#onTrouble(error);
    throw error;
  }
}

/** An object whose every method sends its own name and its arguments. */
export function callsTo<Functions, Remote extends object>(send: (call: Call<Functions>) => Promise<unknown>): Remote {
  return new Proxy({} as Remote, {
    get:
      (_, name) =>
      (...args: unknown[]) =>
        send([name as keyof Functions, ...args]),
  });
}

/** Repeats work that a worker died of, in the next one. */
async function attempt<T>(work: (link: Link) => Promise<T>): Promise<T> {
  for (let count = 1; ; count++) {
    const link = await connect();
    try {
      return await work(link);
    } catch (error) {
      if ((error as Error).name === 'DataCloneError')
        throw new SigaError('bad-argument', `Only plain data can be given to a board: ${String(error)}`);
      if (!link.isLost || count === MOST_ATTEMPTS) throw error;
    }
  }
}

function valueOf<T>(reply: Reply<T>): T {
  if ('failure' in reply) throw toError(reply.failure);
  return reply.value;
}

function busyMsFor({ checkpoint, record = checkpoint?.record }: Opening = {}): number {
  return (record?.length ?? 0) * BUSY_MS_PER_CHARACTER;
}
