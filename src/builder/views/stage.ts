import { type TemplateResult, html } from 'lit';
import type { GameNode } from '../../game/game-node.js';
import { makeMarks } from '../../notation/marks.js';
import type { Theme } from '../../picture/themes.js';
import { PageElement } from './desk.js';

/** The board that moves are played in on. It shows one node, and reports what the author does there. */
class Stage extends PageElement {
  static override properties = {
    node: {},
    rules: {},
    theme: {},
    orientation: {},
    ringed: {},
    onAction: {},
    onSquare: {},
    status: { state: true },
  };

  declare node: GameNode;
  declare rules: string;
  declare theme: Theme;
  declare orientation: string;
  /** A square to ring for now, or ''. */
  declare ringed: string;
  declare onAction: (action: string) => void;
  /** While this is set, taps go to it and play nothing. */
  declare onSquare?: (square: string) => void;
  declare private status?: string;
  /** What the board has on it, as `recordAt` gives it. */
  #staged = '';
  /** What it opens with, so that it has the right size at once. */
  #first?: string;

  protected override render(): TemplateResult {
    const { node, ringed, onSquare } = this;
    const intercept = { capture: true, handleEvent: (event: Event) => this.#intercept(event) };
    return html`<siga-board
        id="stage"
        controls="none"
        theme=${this.theme}
        orientation=${this.orientation}
        player=${onSquare || node.outcome ? 'none' : 'both'}
        marks="${makeMarks(node.marks ?? [])} ${ringed}"
        position=${(this.#first ??= node.position)}
        rules=${this.rules}
        @click=${intercept}
        @keydown=${intercept}
        @siga-before-action=${holdPass}
        @siga-action=${this.#played}
        @siga-view=${this.#showStatus}
      ></siga-board>
      <p id="stage-status">${this.status}</p>`;
  }

  protected override updated(): void {
    const { node, rules } = this;
    const from = node.action ? (node.parent as GameNode) : node;
    const record = recordAt(rules, from.position, node.action);
    if (record !== this.#staged) void this.querySelector('siga-board')?.load((this.#staged = record));
  }

  #showStatus({ detail: { view } }: GlobalEventHandlersEventMap['siga-view']): void {
    this.status = view.notice || view.status;
  }

  #played({ detail: { action } }: GlobalEventHandlersEventMap['siga-action']): void {
    // The board has played it itself, and is loaded again only if the action is not taken.
    this.#staged = recordAt(this.rules, this.node.position, action);
    this.onAction(action);
    this.requestUpdate();
  }

  #intercept(event: Event): void {
    const square = event
      .composedPath()
      .find((target): target is HTMLElement => target instanceof HTMLElement && !!target.dataset.square);
    const isTap = !(event instanceof KeyboardEvent) || event.key === 'Enter' || event.key === ' ';
    if (!this.onSquare || !square || !isTap) return;
    event.stopPropagation();
    event.preventDefault();
    this.onSquare(square.dataset.square as string);
  }
}

/** One action is enough for the board to show what was last played. */
function recordAt(rules: string, position: string, action: string): string {
  return `[Rules "${rules}"] [Position "${position}"] ${action}`;
}

/** Left to itself the board plays a forced pass, and the author could never go back past one. */
function holdPass(event: GlobalEventHandlersEventMap['siga-before-action']): void {
  if (event.detail.action === 'pass') event.preventDefault();
}

customElements.define('siga-builder-stage', Stage);
