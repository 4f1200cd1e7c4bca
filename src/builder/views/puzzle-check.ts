import { type TemplateResult, html } from 'lit';
import type { Say } from '../messages/words.js';
import { type Finding, checkPuzzle } from '../unit/check-puzzle.js';
import { hasMoves } from '../unit/moves.js';
import type { Chapter } from '../unit/unit.js';
import { PageElement } from './desk.js';
import { button } from './fields.js';

const MAX_NAMED = 4;

/** "Check the puzzle", and what the computer found. */
class PuzzleCheck extends PageElement {
  static override properties = { chapter: {}, say: {}, adopt: {}, findings: { state: true } };

  declare chapter: Chapter;
  declare say: Say;
  /** Adds a finding's first action to the moves. */
  declare adopt: (finding: Finding) => void;
  declare private findings?: Finding[] | 'awaited';
  #checked?: string;
  #checking = new AbortController();

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#checking.abort();
  }

  protected override willUpdate(): void {
    if (this.#checked === this.chapter.record) return;
    this.#checking.abort();
    this.findings = undefined;
  }

  protected override render(): TemplateResult {
    const { chapter, say, findings } = this;
    return html`
      ${button(say('check'), () => this.#check(), { enabled: hasMoves(chapter) && findings !== 'awaited' })}
      <div id="findings" role="status">
        ${findings === 'awaited' ? html`<p class="hint">${say('checking')}</p>` : findings && this.#report(findings)}
      </div>
    `;
  }

  #report(findings: Finding[]): TemplateResult {
    const { say } = this;
    const told = findings.map((finding) => {
      const { kind, instead, actions } = finding;
      const named = actions.slice(0, MAX_NAMED).join(', ') + (actions.length > MAX_NAMED ? '…' : '');
      const words = say(`found-${kind}`, { instead, actions: named });
      if (kind === 'slower-win') return html`<p class="hint">${words}</p>`;
      const offer = say(kind === 'better-defence' ? 'add-variation' : 'add-solution', { action: actions[0] });
      return html`<div class="problem">
        <p>${words}</p>
        ${button(offer, () => this.adopt(finding))}
      </div>`;
    });
    const isSound = findings.every(({ kind }) => kind === 'slower-win');
    return html`${isSound ? html`<p class="sound">${say('check-clean')}</p>` : ''}${told}`;
  }

  async #check(): Promise<void> {
    const { signal } = (this.#checking = new AbortController());
    this.#checked = this.chapter.record;
    this.findings = 'awaited';
    try {
      this.findings = await checkPuzzle(this.chapter, signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }
}

customElements.define('siga-builder-check', PuzzleCheck);
