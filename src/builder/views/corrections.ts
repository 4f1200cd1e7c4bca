import { type PropertyValues, type TemplateResult, html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { type Setup, withSetup } from '../../game/import-text.js';
import { locate } from '../../notation/siga-error.js';
import type { Opening, PlacedProblem } from '../formats/opening.js';
import type { Say } from '../messages/words.js';
import { chapterName } from '../unit/chapter-name.js';
import type { Unit } from '../unit/unit.js';
import { PageElement } from './desk.js';
import { button, field, valueOf } from './fields.js';

const MAX_LISTED = 50;
/** How many letters are quoted on each side of a problem's place, and of the place itself. */
const QUOTED = 30;

/** The text of records with each problem at its place, beside the game as far as it can be read. */
class Corrections extends PageElement {
  static override properties = {
    unit: {},
    source: {},
    say: {},
    revise: {},
    chapter: { state: true },
    setup: { state: true },
  };

  declare unit: Unit;
  declare source: NonNullable<Opening['source']>;
  declare say: Say;
  /** Has the corrected text read again. */
  declare revise: (text: string) => void;
  /** The index of the chapter whose game is shown. */
  declare private chapter?: number;
  /** While the author sets a position: where it will go. */
  declare private setup?: Setup;
  /** That position, once they have changed it. */
  #position?: string;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('source')) return;
    const { problems } = this.source;
    this.setup = undefined;
    if (!problems.some(({ chapter }) => chapter === this.chapter)) this.chapter = problems[0]?.chapter ?? this.chapter;
  }

  protected override render(): TemplateResult {
    const { source, say } = this;
    const { text, problems } = source;
    const hasFault = problems.some(({ code }) => code !== 'unsure');
    return html`<div>
        ${field(
          say('source'),
          html`<textarea
            id="source"
            class="source"
            dir="ltr"
            rows="9"
            spellcheck="false"
            autocomplete="off"
            .value=${text}
            @input=${(event: Event) => this.revise(valueOf(event))}
          ></textarea>`,
        )}
        <p class=${problems.length ? 'alarm' : 'sound'} role="status">
          ${problems.length ? say('problems', { count: problems.length }) : say('no-problems')}
        </p>
        <ul id="problems">
          ${problems.slice(0, MAX_LISTED).map((problem) => this.#entry(problem))}
        </ul>
        <p class="hint">${hasFault ? say('about-faults') : ''}</p>
      </div>
      <div>${this.setup ? this.#positionEditor(this.setup) : this.#game()}</div>`;
  }

  #entry(problem: PlacedProblem): TemplateResult {
    const { unit, source, say } = this;
    const { text } = source;
    const { start, chapter, setup } = problem;
    const end = Math.min(problem.end, start + QUOTED);
    const before = text.slice(Math.max(0, start - QUOTED), start).replace(/.*\n/s, '');
    const after = text.slice(end, end + QUOTED).replace(/\n.*/s, '');
    const name = unit.chapters.length > 1 ? chapterName(unit.chapters[chapter], chapter, say) : '';
    const setPosition = (): void => {
      this.#position = undefined;
      this.setup = setup;
      this.performUpdate();
      this.querySelector<HTMLElement>('#about-setup')?.focus();
    };
    return html`<li class="problem ${problem.code}">
      <p>${name && html`<b><bdi>${name}</bdi>:</b>`} ${say.fault(problem)}</p>
      <p class="source" dir="ltr">…${before}<mark>${text.slice(start, end)}</mark>${after}…</p>
      <div class="buttons">
        ${button(say('place', { ...locate(text, start) }), () => this.#goTo(problem))}
        ${setup ? button(say('set-position'), setPosition) : ''}
      </div>
    </li>`;
  }

  #game(): TemplateResult {
    const { chapters } = this.unit;
    const { record, position } = chapters[this.chapter ?? 0] ?? chapters[0];
    return html`<siga-board
      id="so-far"
      mode="replay"
      ply="end"
      controls="minimal"
      position=${position}
      record=${record}
    ></siga-board>`;
  }

  #positionEditor(setup: Setup): unknown {
    const { say } = this;
    const { rules } = this.unit.chapters[this.source.problems.find((one) => one.setup === setup)?.chapter ?? 0];
    const onEdit = ({ detail }: GlobalEventHandlersEventMap['siga-edit']): string => (this.#position = detail.position);
    const use = (): void => {
      this.revise(withSetup(this.source.text, { ...setup, position: this.#position ?? setup.position }));
      this.querySelector('textarea')?.focus();
    };
    return keyed(
      setup,
      html`<p id="about-setup" tabindex="-1">${say('about-set-position')}</p>
        <div class="buttons">
          ${button(say('use-position'), use, { primary: true })} ${button(say('close'), () => (this.setup = undefined))}
        </div>
        <siga-board
          id="setup"
          mode="edit"
          hide="export analysis"
          position=${setup.position}
          rules=${rules}
          @siga-edit=${onEdit}
        ></siga-board>`,
    );
  }

  #goTo({ start, end, chapter }: PlacedProblem): void {
    const area = this.querySelector('textarea') as HTMLTextAreaElement;
    this.chapter = chapter;
    // A text box scrolls to its caret when it gets the focus, but not to a selection.
    area.blur();
    area.setSelectionRange(start, start);
    area.focus();
    area.setSelectionRange(start, end);
  }
}

customElements.define('siga-builder-corrections', Corrections);
