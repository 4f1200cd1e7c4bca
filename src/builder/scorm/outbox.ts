import { type Platform, isYes } from './platform.js';

/** Values of SCORM's data model, by their names. */
export type Values = Record<string, string>;

/** Sends values to the platform, and goes on sending those that have not surely arrived. */
export class Outbox {
  readonly #platform: Platform;
  /** What the platform's server is known to hold. */
  readonly #stored: Values;
  #pending: Values = {};
  #hasCommitFailed = false;

  constructor(platform: Platform, stored: Values) {
    this.#platform = platform;
    this.#stored = { ...stored };
  }

  /** Says whether all that was ever given has now arrived. */
  send(values: Values): boolean {
    const isNew = ([name, value]: string[]): boolean => name in this.#pending || value !== this.#stored[name];
    this.#pending = { ...this.#pending, ...Object.fromEntries(Object.entries(values).filter(isNew)) };
    if (this.#hasCommitFailed) this.#rewind();
    // A platform is free to refuse objectives.
    const refused = Object.entries(this.#pending).filter(
      ([name, value]) => !isYes(this.#platform.LMSSetValue(name, value)) && !name.startsWith('cmi.objectives'),
    );
    this.#hasCommitFailed = !isYes(this.#platform.LMSCommit(''));
    if (this.#hasCommitFailed || refused.length) return false;
    Object.assign(this.#stored, this.#pending);
    this.#pending = {};
    return true;
  }

  /**
   * Moodle commits only what has changed since its last commit, even if that failed. So the values first go back to
   * what its server holds, which makes the true ones a change again.
   */
  #rewind(): void {
    for (const name of Object.keys(this.#pending)) this.#platform.LMSSetValue(name, this.#earlier(name));
    this.#platform.LMSCommit('');
  }

  #earlier(name: string): string {
    const stored = this.#stored[name] ?? '';
    // A status may not be blank, and a lesson may not set `not attempted`.
    if (name.endsWith('status') && (!stored || stored === 'not attempted')) return 'browsed';
    if (name.endsWith('.id')) return stored || `unsent-${this.#pending[name]}`;
    return name.endsWith('time') ? stored || '00:00:00' : stored;
  }
}
