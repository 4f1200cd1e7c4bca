import { type Arguments, type RemoteGame, callsTo } from '../client/remote-game.js';
import type { Commands } from '../worker/service.js';
import type { Change } from './change.js';
import type { ActionSource } from './events.js';

type JobCommands = { [Name in keyof Commands]: (...args: Arguments<Commands[Name]>) => Promise<void> };

/**
 * The right to change a board's game. The store hands it to one piece of work at a time, so a function that takes a
 * job knows that nothing else changes the game until it is done.
 */
export interface Job {
  /** The worker's commands. Each resolves once its answer is on the board and its events have fired. */
  readonly commands: JobCommands;
  /** The same, as the doing of `source`. Only then does an action have events of its own. */
  by(source?: ActionSource): JobCommands;
  /** Opens a game in the worker. What it answers is for `show`. */
  open: RemoteGame['open'];
  show(change: Change): void;
}

export function createJob(remote: RemoteGame, requireGame: () => unknown, show: Job['show']): Job {
  const by = (source?: ActionSource): JobCommands =>
    callsTo<Commands, JobCommands>(async (call) => {
      requireGame();
      const update = await remote.run(call);
      if (!update.isRepeat) show({ ...update, source });
    });
  return { commands: by(), by, open: (opening) => remote.open(opening), show };
}
