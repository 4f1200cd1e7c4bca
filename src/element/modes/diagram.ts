import { Mode, type Panels } from './mode.js';

/** A still picture of any position. */
export class DiagramMode extends Mode {
  override readonly isStill = true;

  /** A record is pictured at its end, unless `ply` is given. */
  override get openingPly(): number {
    return this.options.settings.ply ?? Infinity;
  }

  panels(): Panels {
    return {};
  }

  override fault(): undefined {
    return undefined;
  }

  override choices(): [] {
    return [];
  }
}
