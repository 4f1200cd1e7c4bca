import type { Remote } from 'comlink';
import { SigaError, wrap } from './core.js';
import type { ProgressMessage, Service } from './service.js';

const TICK_MS = 500;
const PATIENCE_TICKS = 5;
/** Reading a record keeps the worker from answering: a slow phone gets through this many characters a tick. */
const CHARACTERS_PER_TICK = 20_000;

/**
 * One running service. A dead worker says nothing and its calls would hang for ever, so the link
 * pings it while calls are pending, and rejects them itself when it stays silent.
 */
export class Link {
  /** Where the engine runs. */
  readonly engine: 'worker' | 'page';
  readonly progressListeners = new Map<number, (progress: never) => void>();
  lost = false;
  readonly #service: Remote<Service>;
  readonly #worker?: Worker;
  readonly #pending = new Set<(error: SigaError) => void>();
  #watchdog?: number;
  #silentTicks = 0;
  #patience = PATIENCE_TICKS;

  constructor(endpoint: Worker | MessagePort) {
    this.#worker = endpoint instanceof MessagePort ? undefined : endpoint;
    this.engine = this.#worker ? 'worker' : 'page';
    this.#service = wrap<Service>(endpoint);
    endpoint.addEventListener('message', (event) => {
      const { queryId, progress } = (event as MessageEvent<ProgressMessage>).data;
      this.#silentTicks = 0;
      this.progressListeners.get(queryId)?.(progress as never);
    });
    endpoint.addEventListener('error', (event) => {
      event.preventDefault();
      this.#lose();
    });
  }

  call<T>(request: (service: Remote<Service>) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#pending.add(reject);
      if (this.lost) return this.#lose();
      if (this.#worker) this.#watchdog ??= setInterval(() => this.#tick(), TICK_MS);
      void request(this.#service)
        .then(resolve, reject)
        .then(() => this.#pending.delete(reject));
    });
  }

  /** Sends a request whose answer nobody needs: a loss is noticed by the next call. */
  tell(request: (service: Remote<Service>) => Promise<unknown>): void {
    this.call(request).catch(() => undefined);
  }

  /** Allows for the time that the service needs to read or write so much text. */
  expectText(length: number): void {
    this.#patience = Math.max(this.#patience, PATIENCE_TICKS + length / CHARACTERS_PER_TICK);
  }

  // Ticks are counted, not milliseconds, so that a blocked or sleeping page does not blame the worker.
  #tick(): void {
    if (!this.#pending.size) this.#stopWatching();
    else if (++this.#silentTicks > this.#patience) this.#lose();
    else void this.#service.ping();
  }

  #stopWatching(): void {
    clearInterval(this.#watchdog);
    this.#watchdog = undefined;
    this.#silentTicks = 0;
  }

  #lose(): void {
    this.lost = true;
    this.#worker?.terminate();
    this.#stopWatching();
    for (const reject of this.#pending) reject(new SigaError('worker-lost', 'The engine’s worker stopped'));
    this.#pending.clear();
  }
}
