import { html } from 'lit';
import { otherPlayer } from '../../game/state.js';
import type { Settings } from '../../notation/settings.js';
import type { ActionFacts } from '../../worker/action-facts.js';
import type { GameSnapshot } from '../../worker/snapshot.js';
import { emit } from '../events.js';
import type { Change } from '../store.js';
import type { Buttons } from '../views/buttons.js';
import type { Mode, ModeNeeds, Panels } from './mode.js';
import { PlayMode, type PlayNeeds } from './play.js';

interface GoalNeeds extends PlayNeeds {
  goal: Exclude<Settings['goal'], 'none'>;
  /** Opens the markup's game again. */
  startOver: () => Promise<unknown>;
}

/** A game that is a task. Nothing on the board puts another game in its place. */
export class GoalMode extends PlayMode {
  readonly #needs: GoalNeeds;
  /** Undefined while it can still go either way. */
  #isMet?: boolean;

  constructor(common: ModeNeeds, needs: GoalNeeds) {
    super(common, needs);
    this.#needs = needs;
  }

  override get tone(): Mode['tone'] {
    return this.#isMet ? 'result' : this.#isMet === false ? 'notice' : undefined;
  }

  override follow(change: Change): void {
    const { cause, snapshot, played } = change;
    super.follow(change);
    if (cause === 'open' || (cause === 'undo' && !this.#isMet)) this.#isMet = undefined;
    if (!snapshot?.game || this.#isMet !== undefined || !['open', 'play', 'end'].includes(cause)) return;
    const met = this.#meetsGoal(snapshot.game, played);
    if (!met && !snapshot.game.state.outcome) return;
    this.#isMet = met;
    // After the events of the action that decided it.
    if (cause !== 'open') queueMicrotask(() => emit(this.host, 'siga-goal', { met }));
  }

  override status(game?: GameSnapshot): string {
    if (this.#isMet === undefined) return super.status(game);
    return `${this.say(this.#isMet ? 'goal-met' : 'goal-missed')} ${super.status(game)}`;
  }

  override panels(game?: GameSnapshot): Panels {
    const { say } = this;
    const { goal, sheets } = this.#needs;
    const { prompt, buttons, menu, ...rest } = super.panels(game);
    const keepingTask = (all: Buttons = []): Buttons =>
      all.filter((button) => button && !['new-game', 'rematch', 'open'].includes(button.name));
    const startOver = (): void => this.notices.report(this.#needs.startOver());
    const askFirst = (): void => sheets.ask(() => say('ask-abandon'), [{ name: 'restart', press: startOver }]);
    return {
      ...rest,
      prompt: this.#isMet === false ? [{ name: 'retry', press: startOver, isPrimary: true }] : keepingTask(prompt),
      buttons: [...keepingTask(buttons), { name: 'restart', press: game?.end.outcome ? startOver : askFirst }],
      menu: keepingTask(menu),
      panel: html`<p class="goal" .textContent=${say(`goal-${goal}`)}></p>`,
    };
  }

  #meetsGoal({ state: { outcome, position }, opener }: GameSnapshot, played?: ActionFacts): boolean {
    const reader = this.users.length === 1 ? this.users[0] : opener;
    switch (this.#needs.goal) {
      case 'win':
        return outcome?.winner === reader;
      case 'draw':
        return !!outcome && outcome.winner !== otherPlayer(reader);
      case 'capture':
        return played?.player === reader && played.captured.length > 0;
      case 'place':
        return !position.endsWith('place');
    }
  }
}
