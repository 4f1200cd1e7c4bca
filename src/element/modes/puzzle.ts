import type { Refutation } from '../../ai/refutation.js';
import { type Player, type PuzzleResult, otherPlayer } from '../../game/state.js';
import { SigaError } from '../../notation/siga-error.js';
import { squaresOf } from '../../worker/action-squares.js';
import { isAnnotation } from '../change.js';
import { detailOf } from '../action-events.js';
import { emit } from '../events.js';
import type { Job } from '../job.js';
import type { Commands } from '../parts/commands.js';
import { describeRefutation } from '../views/refutation.js';
import type { Mode } from './mode.js';
import type { ModeNeeds } from './needs.js';
import { PuzzleResults } from './puzzle-results.js';

type Needs = Pick<ModeNeeds, 'host' | 'store' | 'words' | 'pace' | 'turns' | 'hints' | 'study' | 'detour'>;

const REPLY_BEATS = 4;

/** A wrong attempt. It stays on the board, with its answer, until the reader goes on. */
interface Mistake {
  /** How many actions came before it. */
  ply: number;
  /** The author's comments on it and on what has been played out. */
  comments: string[];
  refutation?: Refutation;
}

/** The record's main line is the hidden solution, and the reader is the side that acts first. */
export function create({ host, store, words, pace, turns, hints, study, detour }: Needs): Mode {
  const { say } = words;
  const results = new PuzzleResults(host);
  /** The verdict on the reader's last action. It stays through the replies, and while a solution is stepped through. */
  let result: PuzzleResult | 'task-shown' | undefined;
  let mistake: Mistake | undefined;
  /** The author's comments since the reader last went on. */
  let comments: string[] = [];
  /** As much of the next action as has been given away. */
  let hint: string | undefined;

  const isOver = (): boolean => result === 'solved' || result === 'task-shown';
  const reader = (): Player => store.game?.opener ?? 'black';

  /** Takes back a mistake, if one is on the board. */
  async function retry(job: Job): Promise<void> {
    if (mistake) await job.commands.retry(mistake.ply);
  }

  async function restart(job: Job): Promise<void> {
    study.stop();
    await job.commands.show('0');
  }

  /** First the stone to move or the file to act on, and then the action. */
  async function giveHint(job: Job): Promise<void> {
    await retry(job);
    const [action] = await store.ask().solution();
    if (!action) return;
    const { from, to } = squaresOf(action);
    const next = !to ? say('end-turn') : hint ? action : from || `${to[0]}…`;
    if (next === hint) return;
    hint = next;
    hints.draw(hint === action ? action : from);
    host.requestUpdate();
    emit(host, 'siga-hint', results.note('hint'));
  }

  async function showSolution(job: Job): Promise<void> {
    await retry(job);
    result = 'task-shown';
    comments = [];
    await job.by('replay').playOn();
    emit(host, 'siga-solution', results.note());
  }

  function verdict(): string {
    if (hint && !isOver()) return say('hint-is', { action: hint });
    return !result ? '' : say(result) + (result === 'solved' && results.isPractice ? ` ${say('practice')}` : '');
  }

  function playOnCommands(): Commands {
    const mayPlayOn = (isOver() || mistake?.refutation) && !study.rival && !store.game?.state.outcome;
    return [!!mayPlayOn && { name: 'play-on', run: (job) => study.playOn(job, reader()), isLesser: true }];
  }

  const mode: Mode = {
    openingPly: () => 0,
    fault: () =>
      store.game?.moves.length === 0
        ? { code: 'bad-record', message: 'A puzzle needs a record whose main line is the solution' }
        : store.snapshot?.problem,
    roles() {
      if (study.rival) return study.roles([]);
      const users = [reader()];
      const choices = mistake || isOver() ? [] : turns.choicesOf(users);
      return { users, computer: 'none', choices, invites: true, isPaused: false, keysStep: isOver() };
    },
    look(roles) {
      const { choices } = roles;
      const game = store.requireGame();
      const cost = mistake?.refutation && describeRefutation(mistake.refutation, otherPlayer(reader()), say);
      const isDisabled = !mistake && !choices.length;
      const pass = turns.passCommand(mode, choices);
      const due =
        game.duty === 'move' && !game.state.outcome
          ? say('to-play', { player: game.state.player })
          : turns.statusOf(roles);
      return {
        ...(!study.rival && {
          verdict: verdict(),
          isVerdictAlone: !!(mistake || isOver() || hint),
          tone: result === 'solved' ? 'result' : mistake ? 'notice' : '',
          comment: [...(mistake?.comments ?? comments), cost].filter(Boolean).join(' '),
          status: result ? due : `${say('find-best')} ${due}`,
        }),
        hidesRecord: true,
        isThinking: !!mistake && !mistake.refutation,
        prompt: [pass ?? (mistake && { name: 'retry', run: retry, isPrimary: true })],
        bar: [
          ...(isOver()
            ? [study.stepCommand('back'), study.stepCommand('forward')]
            : ([
                { name: 'hint', run: giveHint, isDisabled },
                { name: 'solution', run: showSolution },
              ] as const)),
          { name: 'restart', run: restart, isDisabled: !game.state.ply && !isOver() },
        ],
        menu: [...playOnCommands(), isOver() && detour.command('analysis')],
      };
    },
    async enter(job) {
      results.open(store.requireGame());
      await restart(job);
    },
    leave: retry,
    follow(change) {
      const { cause, snapshot, before } = change;
      if (!snapshot?.game || isAnnotation(change) || study.rival) return;
      const { comment, state } = snapshot.game;
      hint = undefined;
      if (cause === 'playOn') {
        if (state.ply !== before?.state.ply) (mistake?.comments ?? comments).push(comment);
        return;
      }
      mistake = change.result === 'wrong' ? { ply: state.ply - 1, comments: [comment] } : undefined;
      if (!mistake && cause !== 'retry') comments = [comment];
      if (cause === 'open') results.open(snapshot.game);
      if (cause === 'open') result = results.isSolved ? 'solved' : undefined;
      else if (cause !== 'goNear' || !isOver()) result = change.result;
      if (change.result) results.note(change.result);
    },
    async takesTap(job) {
      if (study.rival) return false;
      await retry(job);
      return isOver();
    },
    // That refusal lists the captures, and one of them is the answer.
    reword: ({ phrase }) => (phrase?.key === 'must-capture' ? say('duty-capture', phrase.values) : undefined),
    async play(job, action, source) {
      if (study.rival) return job.by(source).tryAction(action);
      if (isOver()) throw new SigaError('game-over', 'The puzzle is over');
      await job.by(source).attempt(action, mistake?.ply);
      const { played, result: judged } = store.change;
      if (played && judged)
        emit(host, 'siga-puzzle', { ...detailOf(played, source), result: judged, ...results.note() });
    },
    undo: (job) => (mistake && !study.rival ? retry(job) : job.commands.undo(otherPlayer(reader()))),
    redo: (job) => job.commands.redo(otherPlayer(reader())),
    async suggest(signal) {
      const line = await store.ask(signal).solution(mistake?.ply);
      return line.length ? { action: line[0], score: 0, depth: 0, nodes: 0, line } : null;
    },
    /** Plays out what is not the reader's to choose: replies, a refutation, or the solution that they asked for. */
    async proceed(game, signal) {
      const wrong = mistake;
      let action: string | undefined;
      if (study.rival) return turns.take(mode, game, signal);
      if (wrong) {
        wrong.refutation ??= await store.ask(signal).refute();
        host.requestUpdate();
        action = wrong.refutation.line[game.state.ply - wrong.ply - 1];
        if (!action) return undefined;
      } else {
        const isBrowsing = isOver() && ['goNear', 'open'].includes(store.change.cause);
        if (isBrowsing || !(await store.ask(signal).isPlayDue(isOver()))) return turns.take(mode, game, signal);
      }
      await pace.wait(REPLY_BEATS, signal);
      return store.unlessAborted(signal, (job) => job.by('replay').playOn(action));
    },
  };
  return mode;
}
