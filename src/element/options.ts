import type { ReactiveControllerHost } from 'lit';
import { type Settings, readSettings } from '../notation/settings.js';
import type { SigaError } from '../notation/siga-error.js';

type Host = HTMLElement & ReactiveControllerHost & Partial<Record<keyof Settings, unknown>>;

/** Says whether any of the named settings has changed. */
export type Changed = (...names: (keyof Settings)[]) => boolean;

/** Whom the user chose to play a new game against. */
export type Opponent = Pick<Settings, 'ai' | 'level'>;

/** A board's settings: its attributes, and what the user has chosen in their place until they change. */
export class Options {
  settings: Settings;
  /** The attribute that could not be read, if there is one. */
  error?: SigaError;
  readonly #host: Host;
  #attributes: Settings;
  #chosen: Partial<Settings> = {};
  readonly #followers: ((changed: Changed) => void)[] = [];

  constructor(host: Host) {
    this.#host = host;
    this.settings = this.#attributes = { ...readSettings({}).settings, ply: undefined };
  }

  get opponent(): Opponent | undefined {
    const { ai } = this.#chosen;
    return ai && { ai, level: this.settings.level };
  }

  follow(follower: (changed: Changed) => void): void {
    this.#followers.push(follower);
  }

  choose(choices: Partial<Settings>): void {
    Object.assign(this.#chosen, choices);
    this.#settle();
    this.#host.requestUpdate();
  }

  /** What the user has picked in an attribute's place, if anything. */
  chosen<Name extends keyof Settings>(name: Name): Settings[Name] | undefined {
    return this.#chosen[name];
  }

  /** Lets an attribute hold again. */
  restore(name: keyof Settings): void {
    this.#forget(name);
    this.choose({});
  }

  /** The user plays whatever the computer does not. With no opponent, the attributes hold again. */
  chooseOpponent(opponent?: Opponent): void {
    this.#forget('ai', 'level', 'player');
    this.choose(opponent ? { ...opponent, player: 'both' } : {});
  }

  /** Catches up with the attributes. */
  refresh(): void {
    const before = this.#attributes;
    const { settings, error } = readSettings(this.#host);
    if (before.ply === undefined && !settings.ply && !this.#host.getAttribute('ply')) delete settings.ply;
    this.#attributes = settings;
    this.error = error;
    const changed = changesBetween(before, settings);
    if (changed('ai', 'player')) this.#forget('ai', 'level', 'player', 'orientation');
    this.#forget(...(Object.keys(this.#chosen) as (keyof Settings)[]).filter((name) => changed(name)));
    this.#settle();
  }

  #forget(...names: (keyof Settings)[]): void {
    for (const name of names) delete this.#chosen[name];
  }

  #settle(): void {
    const before = this.settings;
    this.settings = { ...this.#attributes, ...this.#chosen };
    for (const follower of this.#followers) follower(changesBetween(before, this.settings));
  }
}

function changesBetween(before: Settings, after: Settings): Changed {
  return (...names) => names.some((name) => String(before[name]) !== String(after[name]));
}
