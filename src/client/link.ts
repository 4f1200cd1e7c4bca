import { type Remote, wrap } from 'comlink';
import { SigaError } from '../notation/siga-error.js';
import type { ProgressMessage, Service } from '../worker/service.js';

const TICK_MS = 500;
/** How long a healthy worker may be silent over a small game. */
const PATIENCE_MS = 3000;

/** A call that has yet to be answered. */
interface Pending {
  reject: (error: SigaError) => void;
  busyMs: number;
}

/**
 * One running service. A dead worker says nothing and its calls would hang for ever, so the link
 * pings it while calls are pending, and rejects them itself when it stays silent.
 */
export class Link {
  /** Where the engine runs. */
  readonly engine: 'worker' | 'page';
  readonly progressListeners = new Map<number, (progress: never) => void>();
  isLost = false;
  readonly #service: Remote<Service>;
  readonly #worker?: Worker;
  readonly #pending = new Set<Pending>();
  #watchdog?: number;
  #silentMs = 0;

  constructor(endpoint: Worker | MessagePort) {
    this.#worker = 'terminate' in endpoint ? endpoint : undefined;
    this.engine = this.#worker ? 'worker' : 'page';
    this.#service = wrap<Service>(endpoint);
    endpoint.addEventListener('message', (event) => {
      const { queryId, progress } = (event as MessageEvent<ProgressMessage>).data;
      this.#silentMs = 0;
      this.progressListeners.get(queryId)?.(progress as never);
    });
    endpoint.addEventListener('error', (event) => {
      event.preventDefault();
      this.#lose();
    });
  }

  /** `busyMs` is how much longer than usual this call may keep the worker from answering anyone. */
  call<T>(request: (service: Remote<Service>) => Promise<T>, busyMs: number = 0): Promise<T> {
    return new Promise((resolve, reject) => {
      const pending = { reject, busyMs };
      this.#pending.add(pending);
      if (this.isLost) return this.#lose();
      if (this.#worker) this.#watchdog ??= setInterval(() => this.#tick(), TICK_MS);
      request(this.#service)
        .finally(() => this.#pending.delete(pending))
        .then(resolve, reject);
    });
  }

  /** Sends a request whose answer nobody needs: a loss is noticed by the next call. */
  tell(request: (service: Remote<Service>) => Promise<unknown>): void {
    this.call(request).catch(() => undefined);
  }

  // Ticks are counted, not the clock, so that a blocked or sleeping page does not blame the worker.
  #tick(): void {
    const patienceMs = [...this.#pending].reduce((sum, { busyMs }) => sum + busyMs, PATIENCE_MS);
    this.#silentMs += TICK_MS;
    if (!this.#pending.size) this.#stopWatching();
    else if (this.#silentMs > patienceMs) this.#lose();
    else this.#service.ping().catch(() => undefined);
  }

  #stopWatching(): void {
    clearInterval(this.#watchdog);
    this.#watchdog = undefined;
    this.#silentMs = 0;
  }

  #lose(): void {
    this.isLost = true;
    this.#worker?.terminate();
    this.#stopWatching();
    for (const { reject } of this.#pending) reject(new SigaError('worker-lost', 'The engine’s worker stopped'));
    this.#pending.clear();
  }
}
