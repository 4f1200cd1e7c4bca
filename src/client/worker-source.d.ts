/** Made by the build: each has its own ways to start the engine. */
declare module 'siga:worker-source' {
  /** The addresses of the worker's script, in the order to try them. `text` makes one for a classic script. */
  export function workerAddresses(
    text: (source: string) => string,
  ): Promise<[url: string | undefined, options?: WorkerOptions][]>;
  /** The same engine, for a page that allows no worker. */
  export function importEngine(): Promise<typeof import('../worker/start.js')>;
}
