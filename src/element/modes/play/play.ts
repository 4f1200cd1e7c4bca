import { otherPlayer } from '../../../game/state.js';
import { PLAYERS } from '../../../notation/positions.js';
import { covers, usersOf } from '../../../notation/settings.js';
import type { ActionFacts } from '../../../worker/action-facts.js';
import type { GameSnapshot } from '../../../worker/snapshot.js';
import type { Job } from '../../job.js';
import type { Command, Commands } from '../../parts/commands.js';
import type { Mode, Roles } from '../mode.js';
import type { ModeNeeds } from '../needs.js';
import { ComputerSide } from './computer-side.js';
import { GameEndings } from './endings.js';
import { Goal } from './goal.js';
import { newGameCommand, rematchCommand } from './new-game.js';
import { ReviewSwitch } from './review-switch.js';

/**
 * A game between people, the computer or both. The game is played only where it is live: at its end, or where an
 * undo has taken it back to. Anywhere else it is being studied.
 */
export function create(needs: Omit<ModeNeeds, 'pace' | 'autoplay' | 'toSvg'>): Mode {
  const { host, store, options, words, user, sheets, turns, hints, study, detour, opener } = needs;
  const { say } = words;
  const computerSide = new ComputerSide(needs);
  const endings = new GameEndings(needs);
  const review = new ReviewSwitch(needs);
  /** Nothing on the board puts another game in a task's place. */
  const goal = options.settings.goal === 'none' ? undefined : new Goal(needs);

  const isTakenBack = (): boolean => !!store.change.undone && store.game?.place === 'earlier';
  const isLive = (): boolean => !study.rival && ((store.game?.place ?? 'end') === 'end' || isTakenBack());
  const isOver = (): boolean => !!store.game?.end.outcome && !(isTakenBack() && !study.rival);
  /** Whether a side is played on another board, from which taking back or starting over here would part this one. */
  const isRemote = (): boolean =>
    PLAYERS.some((side) => !covers(options.settings.player, side) && !covers(options.settings.ai, side));
  const opponent = (): 'black' | 'white' | undefined => PLAYERS.find((side) => side === roles().computer);

  function roles(): Roles {
    if (study.rival) return study.roles([]);
    const { game } = store;
    const { ai, player } = options.settings;
    const users = usersOf(options.settings);
    const isHalted = !!computerSide.halt && covers(ai, game?.state.player);
    const mayTry = player !== 'none' && (isOver() || !isRemote());
    const triers = isOver() || game?.place === 'aside' ? [...PLAYERS] : users;
    return {
      users,
      computer: ai,
      choices: turns.choicesOf(isLive() ? users : mayTry ? triers : []),
      invites: isLive() || !!game?.isTry,
      isPaused: !isLive() || isHalted || (ai === 'both' && game?.place !== 'end'),
      keysStep: isOver(),
    };
  }

  /** The status, where the game alone does not give it. */
  function statusOf({ state, end, place }: GameSnapshot, { isPaused }: Roles): string | undefined {
    const { halt } = computerSide;
    const offer = endings.offers.open;
    if (state.outcome || study.rival) return undefined;
    if (!isLive()) return !end.outcome && place === 'earlier' ? say('paused') : undefined;
    if (offer) return say('draw-offered', { player: offer.player });
    return halt && isPaused ? say(halt === 'pause' ? 'computer-waits' : halt, { player: state.player }) : undefined;
  }

  function promptOf(game: GameSnapshot, { users, choices, computer, invites, isPaused }: Roles): Commands {
    const pass = invites && turns.passCommand(mode, choices);
    const offer = endings.offers.open;
    const { halt, resume } = computerSide;
    if (goal?.retryCommand) return [goal.retryCommand];
    if (review.open?.mistake && !study.rival)
      return [{ name: 'retry-here', run: (job) => study.playOn(job), isPrimary: true }];
    if (!isLive()) {
      const toEnd: Command = { name: 'return', run: (job) => job.commands.showEnd(), isLesser: game.place !== 'aside' };
      return [pass, isOver() ? study.returnCommand() : toEnd];
    }
    if (isOver()) return [!isRemote() && !goal && rematchCommand(needs)];
    if (offer && users.includes(otherPlayer(offer.player))) return endings.answerCommands;
    if (halt && isPaused && (computer !== 'both' || options.settings.controls === 'none'))
      return [{ name: halt === 'pause' ? 'resume' : 'retry', run: resume, isPrimary: true }];
    return [pass, game.state.phase === 'place' && users.length > 0 && computerSide.placeRestCommand];
  }

  function arrowsOf(game: GameSnapshot): Commands {
    if (isLive() && !isOver() && !isRemote())
      return [
        { name: 'undo', run: mode.undo, isDisabled: !game.canUndo[opponent() ?? 'none'] },
        { name: 'redo', run: mode.redo, isDisabled: !game.canRedo },
      ];
    const leap = (end: 'first' | 'last'): Command | false =>
      isOver() && (review.open?.walkCommand(end === 'last') ?? study.stepCommand(end));
    return [leap('first'), study.stepCommand('back'), study.stepCommand('forward'), leap('last')];
  }

  function pauseCommand({ isPaused }: Roles): Command {
    const resume = (job: Job): Promise<void> => {
      computerSide.resume();
      return job.commands.showEnd();
    };
    return isPaused ? { name: 'resume', run: resume } : { name: 'pause', run: computerSide.pause };
  }

  async function takeBack(job: Job): Promise<void> {
    await job.commands.showEnd();
    await mode.undo(job);
  }

  const mode: Mode = {
    savesGame: true,
    endings,
    fault: () => store.snapshot?.problem,
    roles,
    look(now, marks) {
      const game = store.requireGame();
      const { ai, offers, hide } = options.settings;
      const [isLocal, isPlaying] = [!isRemote(), now.users.length > 0 && !isOver()];
      const newGame = isLocal && (goal?.restartCommand ?? newGameCommand(needs));
      const ends = [
        isPlaying && (isLocal || offers === 'shown') && endings.drawCommand(now.users),
        isPlaying && endings.resignCommand(now.users, isLive),
      ];
      // Until the game is over, analysis is as much help as a hint that nobody counts.
      const mayAnalyse = isOver() || (isLocal && !goal && !hide.includes('hint'));
      return {
        status: statusOf(game, now),
        ...(goal && { task: say(`goal-${options.settings.goal as 'win'}`), verdict: goal.verdict }),
        tone: goal && (goal.isMet ? 'result' : goal.isMet === false ? 'notice' : ''),
        computerRole: host.bot && !study.rival ? '' : undefined,
        ...(!study.rival && review.open?.look(marks)),
        prompt: promptOf(game, now),
        bar: [
          ...arrowsOf(game),
          isOver() && review.command,
          ai === 'both' && !isOver() && pauseCommand(now),
          isPlaying && isLocal && hints.command(!now.choices.length, goal?.countHint),
          ...(isLocal ? [(!isOver() || options.settings.controls !== 'full') && newGame] : ends),
        ],
        menu: [
          ...(isLocal ? [isOver() && newGame, ...ends] : []),
          isOver() && isLocal && { name: 'take-back', run: takeBack },
          isOver() && !game.state.outcome && study.playOnCommand(now),
          mayAnalyse && detour.command('analysis'),
          study.removeTryCommand(),
          isLocal && !goal && opener.command(),
        ],
      };
    },
    follow(change) {
      for (const part of [endings.offers, computerSide, review, goal]) part?.follow(change);
    },
    asksAbout(choice: ActionFacts): boolean {
      const { place } = store.requireGame();
      // With no Undo, the rest of a game cannot be replaced either.
      if (isLive() || isOver() || place === 'aside' || options.settings.hide.includes('undo')) return false;
      const answer = (name: 'only-try' | 'replace', command: 'tryAction' | 'play'): Command => ({
        name,
        run: (job) => user.act(choice, () => job.by('user')[command](choice.action)),
      });
      user.select('');
      sheets.ask(() => say('ask-replace'), [answer('only-try', 'tryAction'), answer('replace', 'play')], true);
      return true;
    },
    // A try is nothing for a page to relay.
    play: (job, action, source) =>
      isLive() || source === 'api'
        ? job.by(source).play(action)
        : job.by(isRemote() ? 'replay' : source).tryAction(action),
    undo: (job) => job.commands.undo(opponent()),
    redo: (job) => job.commands.redo(opponent()),
    proceed(game, signal) {
      if (review.open?.isRunning) return review.open.run(signal);
      return study.rival ? turns.take(mode, game, signal) : computerSide.proceed(mode, game, signal);
    },
  };
  return mode;
}
