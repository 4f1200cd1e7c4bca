import type { Mode } from './mode.js';
import type { ModeNeeds } from './needs.js';

/** A still picture of any position. */
export function create({ options }: Pick<ModeNeeds, 'options'>): Mode {
  return {
    // A record is pictured at its end, unless `ply` is given.
    openingPly: () => options.settings.ply ?? Infinity,
    fault: () => undefined,
    roles: () => ({ users: [], computer: 'none', choices: [], invites: false, isPaused: true }),
    look: () => ({}),
    play: (job, action, source) => job.by(source).play(action),
    undo: (job) => job.commands.undo(),
    redo: (job) => job.commands.redo(),
  };
}
