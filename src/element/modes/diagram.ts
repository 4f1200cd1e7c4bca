import { Mode, type Panels } from './mode.js';

/** A still picture of any position. */
export class DiagramMode extends Mode {
  override readonly still = true;

  panels(): Panels {
    return {};
  }

  override fault(): undefined {
    return undefined;
  }

  /** A record is pictured at its end, unless `ply` is given. */
  override openingPly(): number {
    return this.context.settings.ply ?? Infinity;
  }

  override choices(): [] {
    return [];
  }
}
