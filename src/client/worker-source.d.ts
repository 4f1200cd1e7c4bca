/** Made by the build. */
declare module 'siga:worker-source' {
  /** A classic script that serves the engine. */
  export const workerSource: string;
  /** Where this script came from, if it can run as its own worker. */
  export const scriptUrl: string | undefined;
}
