import { usersOf } from '../../notation/settings.js';
import type { Mode } from './mode.js';
import type { ModeNeeds } from './needs.js';

type Needs = Pick<ModeNeeds, 'store' | 'options' | 'turns' | 'study' | 'autoplay' | 'detour'>;

/** A record to step through, try other actions in, and play on from. */
export function create({ store, options, turns, study, autoplay, detour }: Needs): Mode {
  const mode: Mode = {
    savesGame: true,
    stepsAs: 'replay',
    openingPly: () => options.settings.ply ?? 0,
    fault: () => store.snapshot?.problem,
    roles: () => study.roles(usersOf({ player: options.settings.player, ai: 'none' })),
    look(roles) {
      const pass = turns.passCommand(mode, roles.choices);
      return {
        prompt: [roles.invites && pass, study.returnCommand()],
        bar: [
          study.stepCommand('first', 'replay'),
          study.stepCommand('back', 'replay'),
          autoplay.command,
          study.stepCommand('forward', 'replay'),
          study.stepCommand('last', 'replay'),
        ],
        menu: [
          study.playOnCommand(roles),
          detour.command('analysis'),
          !roles.invites && pass,
          study.removeTryCommand(),
        ],
      };
    },
    play: (job, action, source) => job.by(source).tryAction(action),
    undo: (job) => study.step(job, -1, 'replay'),
    redo: (job) => study.step(job, 1, 'replay'),
    proceed: (game, signal) => (autoplay.isOn ? autoplay.step(game, signal) : turns.take(mode, game, signal)),
  };
  return mode;
}
