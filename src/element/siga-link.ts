import { LitElement, type TemplateResult, html, unsafeCSS } from 'lit';
import { SigaError } from '../notation/siga-error.js';
import { toFailure } from '../worker/failure.js';
import { consume } from './consume.js';
import { emitError } from './events.js';
import type { SigaBoard } from './siga-board.js';

/**
 * In prose, shows on a board the position that its text names: `14. d3-e3`, or `14.` for the end of that turn.
 *
 * @tagname siga-link
 * @attr for - The board's `id`. The nearest board before the link by default.
 * @fires siga-error - There is no such board, or its record has no such turn.
 */
export class SigaLink extends LitElement {
  /** @internal */
  static override styles = unsafeCSS(':host{cursor:pointer;font-weight:600;text-decoration:underline}');

  /** @internal */
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true };

  constructor() {
    super();
    this.addEventListener('click', () => this.#show().catch((error) => emitError(this, toFailure(error))));
    this.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      consume(event);
      this.click();
    });
  }

  /** @internal */
  protected override render(): TemplateResult {
    // The button is inside, since morphing would undo the link's own attributes and hydration would report them.
    return html`<span role="button" tabindex="0"><slot></slot></span>`;
  }

  async #show(): Promise<void> {
    const id = this.getAttribute('for');
    const board = [...(this.getRootNode() as ParentNode).querySelectorAll<SigaBoard>('siga-board')].findLast((one) =>
      id ? one.id === id : one.compareDocumentPosition(this) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
    if (!board) throw new SigaError('bad-attribute', 'This link has no board');
    await board.showTurn(this.textContent);
    // The platform's word for "show what hides this", on which a lesson opens the board's chapter.
    board.dispatchEvent(new Event('beforematch', { bubbles: true }));
    board.scrollIntoView({ block: 'nearest' });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'siga-link': SigaLink;
  }
}
