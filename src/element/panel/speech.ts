import type { Say } from '../messages/translator.js';
import { describeActions } from '../view/questions.js';
import type { Panel, View } from '../view/view.js';

/** Turns one view after another into what a screen reader says: what happened, then what is due, each once. */
export class Speech {
  /** The latest thing to say. Its number makes the same words a new paragraph, which is spoken again. */
  said = { number: 0, text: '' };
  #heard?: View;

  /** The first view is silent, so that a page loads in silence. */
  follow(view: View, say: Say): void {
    const before = this.#heard ?? view;
    const { isMidTurn, isThinking, isVisited, task } = view.panel as Panel;
    const isNew = (text: (one: View) => string | null | undefined): boolean => text(view) !== text(before);
    // Another's turn is told once, when it is whole.
    if (view === this.#heard || (isMidTurn && !isNew(({ notice }) => notice))) return;
    this.#heard = view;
    const hasMoved = isNew(({ present, lastTurn }) => present + lastTurn);
    const { lastTurn, notice, comment, status, selected, actions } = view;
    const steps = actions.filter(({ action }) => action.startsWith(`${selected}-`));
    const isSettled = !isThinking && (hasMoved || !!before.panel?.isThinking);
    const sentences = [
      hasMoved && lastTurn && (isVisited ? say('position-after', { action: lastTurn }) : lastTurn),
      isNew((one) => one.notice) && notice,
      isNew((one) => one.comment) && comment,
      selected &&
        isNew((one) => one.selected) &&
        `${say('picked-up', { square: selected })}: ${describeActions(steps, say)}`,
      !isThinking && (isNew((one) => one.panel?.task) || (isSettled && view.panel?.lines.length)) && task,
      !isThinking && !view.panel?.isNoticeAlone && (hasMoved || isNew((one) => one.status)) && status,
    ];
    const text = sentences
      .filter(Boolean)
      .map((sentence) => String(sentence).replace(/[^.!?…؟]$/, '$&.'))
      .join(' ');
    if (text) this.said = { number: this.said.number + 1, text };
  }
}
