import type { Say } from '../messages/translator.js';
import { describeActions, inSentences } from '../view/questions.js';
import type { Panel, View } from '../view/view.js';

/** Turns one view after another into what a screen reader says: what happened, then what is due, each once. */
export class Speech {
  /** The latest thing to say. It is a new paragraph each time, so that the same words are spoken again. */
  said?: Node;
  #heard?: View;
  /** The notice that came with the last move. It is no news when it returns after a passing one. */
  #verdict = '';

  /** The first view is silent, so that a page loads in silence. */
  follow(view: View, say: Say): void {
    const before = this.#heard ?? view;
    const { lastTurn, notice, comment, status, selected, actions, present } = view;
    const { isMidTurn, isThinking, isVisited, isNoticeAlone, task, lines } = view.panel as Panel;
    const isNew = (text: (one: View) => unknown): boolean => text(view) !== text(before);
    // Another's turn is told once, when it is whole.
    if (view === this.#heard || (isMidTurn && !isNew((one) => one.notice))) return;
    this.#heard = view;
    const hasMoved = isNew((one) => one.present + one.lastTurn);
    const isSettled = !isThinking && (hasMoved || before.panel?.isThinking);
    const steps = actions.filter(({ action }) => action.startsWith(`${selected}-`));
    // A move that has only now been made is no variation to the ear.
    const isVariation = before.moves.some(({ id, depth }) => id === present && depth);
    // The earlier steps of a chain have been told.
    const action = isVisited
      ? say('position-after', { action: lastTurn })
      : lastTurn.replace(before.lastTurn + say('semicolon'), '');
    const text = inSentences([
      hasMoved && lastTurn && (isVariation ? `${say('variation')} ${action}` : action),
      isNew((one) => one.notice) && (hasMoved || notice !== this.#verdict) && notice,
      isNew((one) => one.comment) && comment,
      selected && isNew((one) => one.selected) && say('picked-up', { square: selected }),
      isNew((one) => one.selected) && describeActions(steps, say),
      !isThinking && (isNew((one) => one.panel?.task) || (isSettled && lines.length)) && task,
      !isThinking && !isNoticeAlone && (hasMoved || isNew((one) => one.status)) && status,
    ]);
    if (hasMoved) this.#verdict = notice;
    if (text) this.said = Object.assign(document.createElement('p'), { textContent: text });
  }
}
