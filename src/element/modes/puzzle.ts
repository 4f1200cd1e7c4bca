import type { Choice } from '../../ai/choice.js';
import type { Refutation } from '../../ai/refutation.js';
import { type Player, otherPlayer, type PuzzleResult } from '../../game/state.js';
import { SigaError } from '../../notation/siga-error.js';
import { type ActionFacts, squaresOf } from '../../worker/action-facts.js';
import { type Failure, toFailure } from '../../worker/failure.js';
import type { GameSnapshot } from '../../worker/snapshot.js';
import { type ActionSource, type PuzzleCounts, detailOf, emit } from '../events.js';
import type { SavedProgress } from '../saved-progress.js';
import type { Change } from '../store.js';
import type { TaskNews } from '../task.js';
import { describeRefutation } from '../views/refutation.js';
import type { Mode, ModeNeeds, Panels } from './mode.js';
import { StudyMode } from './study.js';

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
export class PuzzleMode extends StudyMode {
  readonly #progress: SavedProgress;
  /** The puzzle's start, under which its progress is kept. */
  #name = '';
  /** The verdict on the reader's last action. It stays through the replies, and while a solution is stepped through. */
  #result?: PuzzleResult | 'task-shown';
  #mistake?: Mistake;
  /** The author's comments since the reader last went on. */
  #comments: string[] = [];
  /** As much of the next action as has been given away. */
  #hint?: string;

  constructor(common: ModeNeeds, progress: SavedProgress) {
    super(common);
    this.#progress = progress;
  }

  override get tone(): Mode['tone'] {
    return this.#result === 'solved' ? 'result' : this.#result === 'wrong' ? 'notice' : undefined;
  }

  override get openingPly(): number {
    return 0;
  }

  override get users(): Player[] {
    return [this.store.game?.opener ?? 'black'];
  }

  protected override get opponent(): Player {
    return otherPlayer(this.users[0]);
  }

  protected override get isPaused(): boolean {
    return false;
  }

  get #isOver(): boolean {
    return this.#result === 'solved' || this.#result === 'task-shown';
  }

  override fault(): Failure | undefined {
    return this.store.game?.moves.length === 0
      ? { code: 'bad-record', message: 'A puzzle needs a record whose main line is the solution' }
      : super.fault();
  }

  override enter(): void {
    this.navigate(() => this.store.game && this.travel(this.store.commands.showEntry(0)));
  }

  override leave(): void {
    if (this.#mistake) this.navigate(() => this.#retry());
  }

  override follow(change: Change): void {
    const { cause, result, snapshot, before } = change;
    super.follow(change);
    if (!snapshot?.game || cause === 'annotate') return;
    const { comment, state } = snapshot.game;
    this.#hint = undefined;
    if (!state.ply) this.#name = state.position;
    if (cause === 'playOn') {
      if (state.ply !== before?.state.ply) (this.#mistake?.comments ?? this.#comments).push(comment);
      return;
    }
    this.#mistake = result === 'wrong' ? { ply: state.ply - 1, comments: [comment] } : undefined;
    if (!this.#mistake && cause !== 'retry') this.#comments = [comment];
    if (cause === 'open') this.#result = this.#progress.task(this.#name).status === 'solved' ? 'solved' : undefined;
    else if (cause !== 'goNear' || !this.#isOver) this.#result = result;
  }

  override choices(): ActionFacts[] {
    return this.#mistake || this.#isOver ? [] : super.choices();
  }

  override stepFor(event: KeyboardEvent): number {
    return this.#isOver ? this.stepOf(event) : 0;
  }

  override status(game?: GameSnapshot): string {
    if (this.#hint && !this.#isOver) return this.say('hint-is', { action: this.#hint });
    const verdict = this.say(this.#result ?? 'find-best');
    if (this.#mistake || this.#isOver) return verdict;
    return `${verdict} ${game?.duty === 'move' ? this.say('to-play', { player: game.state.player }) : super.status(game)}`;
  }

  override async tap(square: string, draggedFrom?: string): Promise<unknown> {
    if (this.#isOver) return undefined;
    await this.#retry();
    return super.tap(square, draggedFrom).catch((error: unknown) => {
      const { phrase } = toFailure(error);
      // That refusal lists the captures, and one of them is the answer.
      if (phrase?.key !== 'must-capture') throw error;
      this.notices.show(() => this.say('duty-capture', phrase.values));
    });
  }

  override async play(action: string, source: ActionSource): Promise<void> {
    if (this.#isOver) throw new SigaError('game-over', 'The puzzle is over');
    await this.store.apply(this.store.commands.attempt(action, this.#mistake?.ply), source);
    const { played, result } = this.store.change;
    if (!played || !result) return;
    const counts = this.#count(result);
    emit(this.host, 'siga-puzzle', { ...detailOf(played, source), result, ...counts });
  }

  override undo(): Promise<void> {
    return this.#mistake ? this.#retry() : super.undo();
  }

  protected override async suggest(signal: AbortSignal): Promise<Choice | null> {
    const line = await this.store.ask(signal).solution(this.#mistake?.ply);
    return line.length ? { action: line[0], score: 0, depth: 0, nodes: 0, line } : null;
  }

  /** Plays out what is not the reader's to choose: replies, a refutation, or the solution that they asked for. */
  override async proceed(game: GameSnapshot, signal: AbortSignal): Promise<unknown> {
    const { store } = this;
    const mistake = this.#mistake;
    let action: string | undefined;
    if (mistake) {
      mistake.refutation ??= await store.ask(signal).refute();
      this.notices.show();
      action = mistake.refutation.line[game.state.ply - mistake.ply - 1];
      if (!action) return undefined;
    } else {
      const isBrowsing = this.#isOver && ['goNear', 'open'].includes(store.change.cause);
      if (isBrowsing || !(await store.ask(signal).isPlayDue(this.#isOver))) return super.proceed(game, signal);
    }
    await this.pace.wait(REPLY_BEATS, signal);
    return store.jobs.addUnlessAborted(signal, () => store.apply(store.commands.playOn(action), 'replay'));
  }

  panels(game?: GameSnapshot): Panels {
    const mistake = this.#mistake;
    const isDisabled = !mistake && !this.choices().length;
    const cost = mistake?.refutation && describeRefutation(mistake.refutation, this.opponent, this.say);
    const retry = (): void => this.navigate(() => this.#retry());
    return {
      prompt: [mistake ? { name: 'retry', press: retry, isPrimary: true } : this.passButton()],
      buttons: [
        ...(this.#isOver
          ? [this.stepButton('back', game), this.stepButton('forward', game)]
          : ([
              { name: 'hint', press: () => this.navigate(() => this.#giveHint()), isDisabled },
              { name: 'solution', press: () => this.navigate(() => this.#showSolution()) },
            ] as const)),
        { name: 'restart', press: () => this.enter(), isDisabled: !game?.state.ply && !this.#isOver },
      ],
      comment: [...(mistake?.comments ?? this.#comments), cost].filter(Boolean).join(' '),
    };
  }

  #count(news?: TaskNews): PuzzleCounts {
    if (news) this.#progress.note(this.#name, news);
    const { mistakes, hints } = this.#progress.task(this.#name);
    return { mistakes, hints };
  }

  /** Within a job: takes back a mistake, if one is on the board. */
  async #retry(): Promise<void> {
    if (this.#mistake) await this.store.apply(this.store.commands.retry(this.#mistake.ply));
  }

  /** Within a job: first the stone to move or the file to act on, and then the action. */
  async #giveHint(): Promise<void> {
    await this.#retry();
    const [action] = await this.store.ask().solution();
    if (!action) return;
    const { from, to } = squaresOf(action);
    const hint = !to ? this.say('end-turn') : this.#hint ? action : from || `${to[0]}…`;
    if (hint === this.#hint) return;
    this.hintMarks = hint === action ? [from ? { square: from, to } : { square: to }] : from ? [{ square: from }] : [];
    this.#hint = hint;
    this.notices.show();
    emit(this.host, 'siga-hint', this.#count('hint'));
  }

  /** Within a job. */
  async #showSolution(): Promise<void> {
    if (this.#isOver) return;
    await this.#retry();
    this.#result = 'task-shown';
    this.#comments = [];
    await this.store.apply(this.store.commands.playOn(), 'replay');
    emit(this.host, 'siga-solution', this.#count());
  }
}
