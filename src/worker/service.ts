import { type Endpoint, expose } from 'comlink';
import { commands } from './commands.js';
import { type Effect, type Reply, type Update, toFailure } from './protocol.js';
import { type Inquiry, queries } from './queries.js';
import { type Table, factsAt, shownNode } from './table.js';
import { viewOf } from './view.js';

type Rest<F> = F extends (first: never, ...rest: infer R) => unknown ? R : never;
type Calls<T> = { [Name in keyof T]: [Name, ...Rest<T[Name]>] }[keyof T];

/** A command's name and arguments. */
export type Command = Calls<typeof commands>;
/** A query's name and arguments. */
export type Query = Calls<typeof queries>;
export type Answer<Q extends Query> = Awaited<ReturnType<(typeof queries)[Q[0]]>>;

/** Progress travels beside Comlink's own messages, because proxied callbacks leak. */
export interface ProgressMessage {
  queryId: number;
  progress: unknown;
}

/** The games of every board on a page. Only plain data goes in and out, failures too. */
export class Service {
  readonly #tables = new Map<number, Table>();
  readonly #running = new Map<number, AbortController>();
  readonly #endpoint: Endpoint;

  constructor(endpoint: Endpoint) {
    this.#endpoint = endpoint;
  }

  /** Answers with how many tables and queries it holds. */
  ping(): number {
    return this.#tables.size + this.#running.size;
  }

  /** Sets up a table, from the commands that made it if it had been set up before. */
  restore(tableId: number, journal: Command[]): void {
    const table: Table = { tried: new Set() };
    this.#tables.set(tableId, table);
    for (const command of journal) carryOut(table, command);
  }

  close(tableId: number): void {
    this.#tables.delete(tableId);
  }

  run(tableId: number, command: Command): Promise<Reply<Update>> {
    return reply(() => {
      const table = this.#tables.get(tableId) as Table;
      const before = table.game?.node;
      const effect = carryOut(table, command);
      const after = table.game && shownNode(table.game.node);
      const view = viewOf(table);
      // A puzzle may have joined its main line, where another action leads to the same position.
      if (view.game && effect?.played) view.game.last = effect.played;
      return { played: after && after.parent === before ? factsAt(after) : undefined, ...effect, view };
    });
  }

  async ask(tableId: number, queryId: number, [name, ...args]: Query): Promise<Reply<unknown>> {
    const controller = new AbortController();
    const inquiry: Inquiry = {
      table: this.#tables.get(tableId) as Table,
      signal: controller.signal,
      onProgress: (progress) => this.#endpoint.postMessage({ queryId, progress } satisfies ProgressMessage),
    };
    this.#running.set(queryId, controller);
    const answer = await reply(() => (queries[name] as (...all: unknown[]) => unknown)(inquiry, ...args));
    this.#running.delete(queryId);
    return answer;
  }

  cancel(queryId: number): void {
    this.#running.get(queryId)?.abort();
  }
}

export function serve(endpoint: Endpoint): void {
  expose(new Service(endpoint), endpoint);
}

function carryOut(table: Table, [name, ...args]: Command): Effect | undefined {
  return (commands[name] as (...all: unknown[]) => Effect | undefined)(table, ...args);
}

async function reply<T>(work: () => T | Promise<T>): Promise<Reply<T>> {
  try {
    return { value: await work() };
  } catch (error) {
    return { failure: toFailure(error) };
  }
}
