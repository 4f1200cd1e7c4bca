import type { Choice } from '../../ai/choose-action.js';
import { SigaError } from '../../worker/core.js';
import type { ActionFacts, Failure, GameView, PuzzleResult, Update } from '../../worker/protocol.js';
import type { Command } from '../../worker/service.js';
import type { ActionSource } from '../events.js';
import { button, hintButton, passButton } from '../views/buttons.js';
import { rulesPanel } from '../views/panels.js';
import { Mode, type Panels } from './mode.js';

const REPLY_BEATS = 3;
const MISTAKE_BEATS = 6;

/** The record's main line is the hidden solution, and the reader is the side that acts first. */
export class PuzzleMode extends Mode {
  /** The verdict on the reader's last action. It stays through the replies, and through the taking back of a mistake. */
  #result?: PuzzleResult;
  /** Whether a mistake is still on the board. */
  #mistake = false;
  /** The last comment on the way through the solution, and the one on a mistake that is on the board. */
  #comment?: string;
  #remark?: string;

  override get tone(): Mode['tone'] {
    return this.#solved ? 'result' : this.#result === 'wrong' ? 'notice' : '';
  }

  get #solved(): boolean {
    return this.#result === 'solved';
  }

  override fault(): Failure | undefined {
    const { game } = this.context.session;
    return game?.moves.length === 0
      ? { code: 'bad-record', message: 'A puzzle needs a record whose main line is the solution' }
      : super.fault();
  }

  override openingPly(): number {
    return 0;
  }

  override resume(plyChanged: boolean): void {
    if (!plyChanged) this.#restart();
  }

  override onUpdate(cause: Command[0], { result, remark, view }: Partial<Update> = {}): void {
    const isAftermath = cause === 'reply' || (this.#mistake && cause === 'retrace');
    if (!isAftermath) this.#result = result;
    if (result !== 'wrong') this.#comment = view?.game?.comment || (isAftermath ? this.#comment : '');
    this.#remark = remark;
    this.#mistake = result === 'wrong';
  }

  protected override isPaused(): boolean {
    return false;
  }

  override choices(): ActionFacts[] {
    const { game } = this.context.session;
    return game && game.state.player === game.opener && !this.#mistake && !this.#solved ? game.choices : [];
  }

  override status(game?: GameView): string {
    const { words } = this.context;
    const verdict = this.#result ? words.say(this.#result) : words.say('find-best');
    return this.#mistake || this.#solved ? verdict : `${verdict} ${super.status(game)}`;
  }

  override async tap(square: string, draggedFrom?: string): Promise<unknown> {
    if (this.#solved) return undefined;
    if (this.#mistake) await this.retrace(-1);
    return super.tap(square, draggedFrom);
  }

  override play(action: string, source: ActionSource): Promise<void> {
    if (this.#solved) throw new SigaError('game-over', 'The puzzle is solved');
    return this.context.session.apply(['attempt', action, this.#mistake], source);
  }

  override retrace(direction: 1 | -1): Promise<void> {
    const { session } = this.context;
    const replier = session.requireGame().opener === 'black' ? 'white' : 'black';
    return session.apply(['retrace', direction, this.#mistake ? undefined : replier]);
  }

  override async suggest(signal: AbortSignal): Promise<Choice | null> {
    const line = await this.context.session.table.ask(['solution', this.#mistake], signal);
    return line.length ? { action: line[0], score: 0, depth: 0, nodes: 0, line } : null;
  }

  override async proceed(game: GameView, signal: AbortSignal): Promise<unknown> {
    const { session, pace } = this.context;
    // A foreseen mistake stays until the reader has read why it is one.
    if (this.#remark) return undefined;
    const replyDue = !this.#mistake && (await session.table.ask(['replyDue'], signal));
    if (!replyDue && !this.#mistake) return game.duty === 'pass' && super.proceed(game, signal);
    await pace.wait(replyDue ? REPLY_BEATS : MISTAKE_BEATS, signal);
    return session.unlessAborted(signal, () => (replyDue ? session.apply(['reply'], 'replay') : this.retrace(-1)));
  }

  panels(game?: GameView): Panels {
    const { context } = this;
    const { words } = context;
    return {
      prompt: this.#mistake
        ? button(words.say('retry'), () => this.run(() => this.#mistake && this.retrace(-1)))
        : passButton(context),
      basics: [
        hintButton(context, true),
        button(words.say('restart'), () => this.#restart(), { enabled: this.mayUndo(game) }),
      ],
      comment: this.#remark ?? this.#comment ?? '',
      extras: rulesPanel(context),
    };
  }

  #restart(): void {
    this.run(() => this.context.session.game && this.travel(['goNear', 0]));
  }
}
