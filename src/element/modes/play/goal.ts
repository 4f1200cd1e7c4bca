import { type Player, otherPlayer } from '../../../game/state.js';
import { usersOf } from '../../../notation/settings.js';
import type { ActionFacts } from '../../../worker/action-facts.js';
import type { GameSnapshot } from '../../../worker/snapshot.js';
import type { Change } from '../../change.js';
import { emit, emitError } from '../../events.js';
import type { Command } from '../../parts/commands.js';
import type { ModeNeeds } from '../needs.js';

type Needs = Pick<ModeNeeds, 'host' | 'store' | 'options' | 'words' | 'sheets' | 'source'>;

/** Judges a game that is a task. */
export class Goal {
  /** Undefined while it can still go either way. */
  isMet?: boolean;
  readonly #needs: Needs;
  readonly #counts = { mistakes: 0, hints: 0 };
  /** What is to be said after the verdict. */
  #remark?: 'practice' | 'goal-void';

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  get verdict(): string | undefined {
    const { say } = this.#needs.words;
    if (this.#remark === 'goal-void') return say('goal-void');
    if (this.isMet === undefined) return undefined;
    return say(this.isMet ? 'goal-met' : 'goal-missed') + (this.#remark ? ` ${say(this.#remark)}` : '');
  }

  get retryCommand(): Command | false {
    return this.isMet === false && { name: 'retry', run: (job) => this.#needs.source.startOver(job), isPrimary: true };
  }

  get restartCommand(): Command {
    const { store, sheets, source, words } = this.#needs;
    const restart: Command = { name: 'restart', run: (job) => source.startOver(job) };
    const askFirst = (): void => sheets.ask(() => words.say('ask-abandon'), [restart]);
    return store.game?.end.outcome ? restart : { ...restart, run: askFirst };
  }

  readonly countHint = (): void => {
    this.#counts.hints++;
    emit(this.#needs.host, 'siga-hint', { ...this.#counts });
  };

  follow({ cause, snapshot, played, from }: Change): void {
    const { host } = this.#needs;
    if (cause === 'open' || (cause === 'undo' && !this.isMet)) this.isMet = this.#remark = undefined;
    if (!snapshot?.game || this.isMet !== undefined || !['open', 'play', 'end'].includes(cause)) return;
    const met = this.#isMetBy(snapshot.game, played);
    if (!met && !snapshot.game.state.outcome) return;
    this.isMet = met;
    if (from === 'markup') {
      this.#remark = 'goal-void';
      emitError(host, { code: 'bad-attribute', message: 'The goal is decided before the first move' });
    }
    if (cause === 'open') return;
    if (!met) this.#counts.mistakes++;
    else if ((host.assignment?.task?.status ?? 'open') !== 'open') this.#remark = 'practice';
    // After the events of the action that decided it.
    queueMicrotask(() => emit(host, 'siga-goal', { met }));
  }

  #isMetBy({ state: { outcome, position }, opener }: GameSnapshot, played?: ActionFacts): boolean {
    const { settings } = this.#needs.options;
    const users = usersOf(settings);
    const reader: Player = users.length === 1 ? users[0] : opener;
    switch (settings.goal) {
      case 'win':
        return outcome?.winner === reader;
      case 'draw':
        return !!outcome && outcome.winner !== otherPlayer(reader);
      case 'capture':
        return played?.player === reader && played.captured.length > 0;
      default:
        return !position.endsWith('place');
    }
  }
}
