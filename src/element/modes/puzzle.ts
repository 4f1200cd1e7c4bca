import type { Choice } from '../../ai/choice.js';
import type { PuzzleResult } from '../../game/puzzle.js';
import { type Player, otherPlayer } from '../../game/state.js';
import { SigaError } from '../../notation/siga-error.js';
import type { ActionFacts } from '../../worker/action-facts.js';
import type { Failure } from '../../worker/failure.js';
import type { GameSnapshot } from '../../worker/snapshot.js';
import { type ActionSource, detailOf, emit } from '../events.js';
import type { Change } from '../store.js';
import { Mode, type Panels } from './mode.js';

const REPLY_BEATS = 3;
const MISTAKE_BEATS = 6;

/** The record's main line is the hidden solution, and the reader is the side that acts first. */
export class PuzzleMode extends Mode {
  /** The verdict on the reader's last action. It stays through the replies, and through the taking back of a mistake. */
  #result?: PuzzleResult;
  /** Whether a mistake is still on the board. */
  #isMistaken = false;
  /** The last comment on the way through the solution, and the one on a mistake that is on the board. */
  #comment?: string;
  #remark?: string;

  override get tone(): Mode['tone'] {
    return this.#isSolved ? 'result' : this.#result === 'wrong' ? 'notice' : undefined;
  }

  override get openingPly(): number {
    return 0;
  }

  override get users(): Player[] {
    return [this.store.game?.opener ?? 'black'];
  }

  protected override get opponent(): Player | undefined {
    return this.#isMistaken ? undefined : otherPlayer(this.users[0]);
  }

  get #isSolved(): boolean {
    return this.#result === 'solved';
  }

  override fault(): Failure | undefined {
    return this.store.game?.moves.length === 0
      ? { code: 'bad-record', message: 'A puzzle needs a record whose main line is the solution' }
      : super.fault();
  }

  override enter(): void {
    this.navigate(() => this.store.game && this.travel(this.store.commands.showEntry(0)));
  }

  override follow(change: Change): void {
    const { cause, result, remark, snapshot } = change;
    super.follow(change);
    const isAftermath = cause === 'reply' || (this.#isMistaken && cause === 'undo');
    if (!isAftermath) this.#result = result;
    if (result !== 'wrong') this.#comment = snapshot?.game?.comment || (isAftermath ? this.#comment : '');
    this.#remark = remark;
    this.#isMistaken = result === 'wrong';
  }

  override choices(): ActionFacts[] {
    return this.#isMistaken || this.#isSolved ? [] : super.choices();
  }

  override status(game?: GameSnapshot): string {
    const verdict = this.say(this.#result ?? 'find-best');
    return this.#isMistaken || this.#isSolved ? verdict : `${verdict} ${super.status(game)}`;
  }

  override async tap(square: string, draggedFrom?: string): Promise<unknown> {
    if (this.#isSolved) return undefined;
    if (this.#isMistaken) await this.undo();
    return super.tap(square, draggedFrom);
  }

  override async play(action: string, source: ActionSource): Promise<void> {
    if (this.#isSolved) throw new SigaError('game-over', 'The puzzle is solved');
    await this.store.apply(this.store.commands.attempt(action, this.#isMistaken), source);
    const { played, result } = this.store.change;
    if (played && result) emit(this.host, 'siga-puzzle', { ...detailOf(played, source), result });
  }

  protected override async suggest(signal: AbortSignal): Promise<Choice | null> {
    const line = await this.store.ask(signal).solution(this.#isMistaken);
    return line.length ? { action: line[0], score: 0, depth: 0, nodes: 0, line } : null;
  }

  override async proceed(game: GameSnapshot, signal: AbortSignal): Promise<unknown> {
    const { store } = this;
    // A foreseen mistake stays until the reader has read why it is one.
    if (this.#remark) return undefined;
    const isReplyDue = !this.#isMistaken && (await store.ask(signal).isReplyDue());
    if (!isReplyDue && !this.#isMistaken) return super.proceed(game, signal);
    await this.pace.wait(isReplyDue ? REPLY_BEATS : MISTAKE_BEATS, signal);
    return store.jobs.addUnlessAborted(signal, () =>
      isReplyDue ? store.apply(store.commands.reply(), 'replay') : this.undo(),
    );
  }

  panels(game?: GameSnapshot): Panels {
    const retry = (): void => this.navigate(() => this.#isMistaken && this.undo());
    return {
      prompt: [this.#isMistaken ? { name: 'retry', press: retry, isPrimary: true } : this.passButton()],
      buttons: [this.hintButton(true), { name: 'restart', press: () => this.enter(), isDisabled: !game?.state.ply }],
      comment: this.#remark ?? this.#comment ?? '',
    };
  }
}
