import { connect } from './connection.js';
import { SigaError, toError } from './core.js';
import type { Link } from './link.js';
import type { Reply, Update } from './protocol.js';
import type { Answer, Command, Query } from './service.js';

const MOST_ATTEMPTS = 3;

let lastId = 0;

/**
 * One board's table in the service. It keeps the commands that made the table, and so can set it
 * up again: in a new worker, or after a release.
 */
export class RemoteTable {
  /** Where the last answer came from. */
  engine: Link['engine'] = 'worker';
  readonly #id = ++lastId;
  readonly #onLoss: (error: SigaError) => void;
  #journal: Command[] = [];
  /** The link whose service holds the table now. */
  #link?: Link;

  constructor(onLoss: (error: SigaError) => void) {
    this.#onLoss = onLoss;
  }

  async run(command: Command): Promise<Update> {
    const update = await this.#send((link) => {
      link.expectText(textLength(command));
      return link.call<Reply<Update>>((service) => service.run(this.#id, command));
    });
    if (command[0] === 'open') this.#journal = [];
    this.#journal.push(command);
    return update;
  }

  /** An abort cancels the query and rejects with the signal's reason. */
  async ask<Q extends Query, Progress>(
    query: Q,
    signal?: AbortSignal,
    onProgress?: (progress: Progress) => void,
  ): Promise<Answer<Q>> {
    const queryId = ++lastId;
    try {
      return (await this.#send<unknown>((link) => {
        const cancel = (): void => {
          link.progressListeners.delete(queryId);
          link.tell((service) => service.cancel(queryId));
        };
        signal?.addEventListener('abort', cancel);
        if (onProgress) link.progressListeners.set(queryId, onProgress);
        return link
          .call<Reply<unknown>>((service) => service.ask(this.#id, queryId, query))
          .finally(() => {
            signal?.removeEventListener('abort', cancel);
            link.progressListeners.delete(queryId);
          });
      }, signal)) as Answer<Q>;
    } finally {
      signal?.throwIfAborted();
    }
  }

  /** Frees the table's memory in the service until it is next used. */
  release(): void {
    this.#link?.tell((service) => service.close(this.#id));
    this.#link = undefined;
  }

  async #send<T>(request: (link: Link) => Promise<Reply<T>>, signal?: AbortSignal): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      const link = await connect();
      signal?.throwIfAborted();
      this.#setUpOn(link);
      const reply = await request(link).catch((error: unknown) => {
        if (!link.lost)
          throw new SigaError('bad-argument', `Only plain data can be given to a board: ${String(error)}`);
        if (attempt === MOST_ATTEMPTS) throw error;
      });
      if (reply && 'failure' in reply) throw toError(reply.failure);
      if (reply) return reply.value;
    }
  }

  #setUpOn(link: Link): void {
    if (this.#link === link) return;
    const wasLost = this.#link?.lost;
    this.#link = link;
    this.engine = link.engine;
    link.expectText(textLength(this.#journal[0]));
    link.tell((service) => service.restore(this.#id, this.#journal));
    if (wasLost) this.#onLoss(new SigaError('worker-lost', 'The engine’s worker stopped and was replaced'));
  }
}

function textLength(command?: Command): number {
  return (command?.[0] === 'open' && command[1].record?.length) || 0;
}
