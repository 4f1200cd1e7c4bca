import { type Player, otherPlayer } from '../../game/state.js';
import type { ActionSource } from '../events.js';
import type { Job } from '../job.js';
import type { Say } from '../messages/translator.js';
import type { Roles } from '../modes/mode.js';
import type { Store } from '../store.js';
import type { Command } from './commands.js';
import type { Notices } from './notices.js';

interface StudyNeeds {
  store: Store;
  notices: Notices;
  say: Say;
}

const STEPS = { first: -Infinity, back: -1, forward: 1, last: Infinity };
/** The commands that leave the line on which a reader plays on. */
const LEAVING = ['play', 'returnToMainLine', 'showEnd', 'showPly', 'removeTry', 'retry', 'leaveLoose'];

/** Stepping through a record, and playing on from a place in it. Nothing here changes its lines. */
export class Study {
  /** The computer's side while the reader plays on. */
  rival?: Player;
  readonly #needs: StudyNeeds;

  constructor(needs: StudyNeeds) {
    this.#needs = needs;
    needs.store.follow(({ cause, rival }) => {
      if (cause === 'open') this.rival = rival;
      else if (LEAVING.includes(cause)) this.stop();
    });
  }

  /** The roles of a reader who may try actions for `users`, or who plays on. */
  roles(users: Player[]): Roles {
    const { game, change } = this.#needs.store;
    const { rival } = this;
    const sides = rival ? [otherPlayer(rival)] : users;
    // A reader who has only gone to a place is looking at it.
    const isPlaying =
      (change.source && change.source !== 'replay') || (rival && (change.cause === 'undo' || !game?.canRedo));
    return {
      users: sides,
      computer: rival ?? 'none',
      choices: game && sides.includes(game.state.player) ? game.choices : [],
      invites: !!(rival || game?.isTry),
      isPaused: !isPlaying,
      keysStep: !rival,
    };
  }

  /** The reader takes `side`, by default the one that acts, and the computer answers. All of it is a try. */
  async playOn(job: Job, side?: Player): Promise<void> {
    const { store, notices, say } = this.#needs;
    if (this.#isConceded) await job.commands.undo();
    const player = side ?? store.requireGame().state.player;
    this.rival = otherPlayer(player);
    store.interrupt();
    notices.show(() => say('playing-on', { player }));
  }

  /** Ends playing on, and says so. */
  stop(): void {
    const { notices, say } = this.#needs;
    if (this.rival) notices.show(() => say('rival-left'));
    this.rival = undefined;
  }

  /** Goes so many plies on or back. Against the rival, one step is one of the reader's own decisions. */
  step(job: Job, plies: number, source?: ActionSource): Promise<void> {
    const { rival } = this;
    if (rival && plies === -1) return job.commands.undo(rival);
    if (rival && plies === 1) return job.commands.redo(rival);
    return job.by(source).goNear(this.#needs.store.requireGame().state.ply + plies);
  }

  stepCommand(name: keyof typeof STEPS, source?: ActionSource): Command {
    const { game } = this.#needs.store;
    const canGoBack = name === 'back' && this.rival ? game?.canUndo[this.rival] : game?.state.ply;
    const isDisabled = !(STEPS[name] < 0 ? canGoBack : game?.canRedo);
    return { name, run: (job) => this.step(job, STEPS[name], source), isDisabled };
  }

  returnCommand(): Command | false {
    const isAway = !!(this.#needs.store.game?.showsBranch || this.rival);
    return isAway && { name: 'return', run: (job) => job.commands.returnToMainLine() };
  }

  playOnCommand({ choices }: Roles): Command | false {
    const mayPlayOn = (choices.length > 0 || this.#isConceded) && !this.rival;
    return mayPlayOn && { name: 'play-on', run: (job) => this.playOn(job) };
  }

  removeTryCommand(): Command | false {
    return !!this.#needs.store.game?.showsTry && { name: 'remove-try', run: (job) => job.commands.removeTry() };
  }

  /** Whether the players stopped in a position that could be played on. */
  get #isConceded(): boolean {
    return ['resignation', 'agreement', 'timeout'].includes(this.#needs.store.game?.state.outcome?.reason ?? '');
  }
}
