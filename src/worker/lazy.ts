import { SigaError } from '../notation/siga-error.js';

/** A part of the script that is loaded when it is first needed. After a failure, the next `load` tries again. */
export class Lazy<Part> {
  /** Set once it has loaded. */
  part?: Part;
  readonly #import: () => Promise<Part>;
  #loading?: Promise<Part>;

  constructor(importPart: () => Promise<Part>) {
    this.#import = importPart;
  }

  load(): Promise<Part> {
    return (this.#loading ??= this.#import().then(
      (part) => (this.part = part),
      (cause: Error) => {
        this.#loading = undefined;
        const error = new SigaError('fetch-failed', `A part of the board could not be loaded: ${cause.message}`);
        error.phrase = { key: 'load-failed' };
        throw error;
      },
    ));
  }
}
