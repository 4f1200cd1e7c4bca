import { type TemplateResult, html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { LEVELS } from '../../notation/settings.js';
import type { Theme } from '../../picture/themes.js';
import { SIZES } from '../../rules/squares.js';
import { boardMarkup } from '../formats/write-markup.js';
import { fits, obstacleOf, obstacleToMoves, refitted, startOfRecord, startingFrom } from '../unit/moves.js';
import { readStart, resized, sizeOf } from '../unit/start.js';
import { COMPUTER_SIDES, GOALS, KINDS, type Kind, type Start, cleanLine } from '../unit/unit.js';
import { type ChapterDesk, PageElement } from './desk.js';
import { button, choiceField, field, holding, valueOf } from './fields.js';
import { droppedNews } from './move-tree.js';
import './moves-editor.js';

const RULE_SETS = {
  siga: 'rules-siga',
  seega: 'rules-seega',
  'siga capture=optional chain=none blocked=pass': 'rules-ludii',
  'siga capture=optional': 'rules-lane',
} as const;

type Tab = 'position' | 'moves' | 'preview';

const TABS: Record<Kind, Tab[]> = {
  text: [],
  diagram: ['position', 'moves', 'preview'],
  replay: ['position', 'moves', 'preview'],
  puzzle: ['position', 'moves', 'preview'],
  game: ['position', 'preview'],
};

/** A chapter's board: its kind, its position, its moves and its preview. */
class BoardEditor extends PageElement {
  static override properties = { desk: {}, theme: {}, addChapter: {}, tab: { state: true } };

  declare desk: ChapterDesk;
  declare theme: Theme;
  declare addChapter: (start: Start) => void;
  declare private tab?: Tab;
  /** The start that the position's editor was opened with. Editing does not write to its attributes. */
  #opened?: Start;
  /** The start that it shows now. */
  #shown = '';

  protected override willUpdate(): void {
    const { kind, record, position, rules, marks } = this.desk.chapter;
    this.tab ??= record && (kind === 'replay' || kind === 'puzzle') ? 'moves' : 'position';
    if (!TABS[kind].includes(this.tab)) this.tab = 'position';
    const start = { position, rules, marks };
    if (this.tab !== 'position' || kind === 'text' || this.#shown !== JSON.stringify(start)) this.#opened = start;
    this.#shown = JSON.stringify(start);
  }

  protected override render(): TemplateResult {
    const { chapter, say, change } = this.desk;
    const { kind, caption, position, rules, record } = chapter;
    return html`
      <fieldset class="kinds" aria-describedby="about-kind">
        <legend>${say('kind')}</legend>
        ${KINDS.map(
          (each) => html`<label>
            <input type="radio" name="kind" value=${each} autocomplete="off" .checked=${live(each === kind)} @change=${() => change({ kind: each })}>
            <span>${say(`kind-${each}`)}</span>
          </label>`,
        )}
      </fieldset>
      <p class="hint" id="about-kind">${say(`about-${kind}`)}</p>
      ${
        kind === 'text'
          ? ''
          : html`
        ${kind === 'game' ? this.#opponentFields() : ''}
        <div class="tabs">
          ${TABS[kind].map((tab) => button(say(tab), () => (this.tab = tab), { pressed: tab === this.tab }))}
        </div>
        ${this.tab === 'position' ? this.#positionTab() : this.tab === 'moves' ? this.#movesTab() : this.#previewTab()}
        ${guard([kind, position, rules, record, say, this.tab], () => this.#misfitWarning())}
        ${field(
          say('caption'),
          html`<input type="text" id="caption" dir=${caption ? 'auto' : nothing} autocomplete="off" ${holding(caption, cleanLine)}
            @input=${(event: Event) => change({ caption: cleanLine(valueOf(event)) }, { typedInto: 'caption' })}>`,
        )}`
      }
    `;
  }

  #opponentFields(): TemplateResult {
    const { chapter, say, change } = this.desk;
    return html`<div class="fields">
      ${choiceField(
        { id: 'computer', label: say('computer') },
        { values: COMPUTER_SIDES, chosen: chapter.computer, nameOf: (side) => say(`computer-${side}`) },
        (computer) => change({ computer }),
      )}
      ${choiceField(
        { id: 'level', label: say('level'), enabled: chapter.computer !== 'none' },
        { values: LEVELS, chosen: chapter.level, nameOf: String },
        (level) => change({ level }),
      )}
      ${choiceField(
        { id: 'goal', label: say('goal') },
        { values: GOALS, chosen: chapter.goal, nameOf: (goal) => say(`goal-${goal}`) },
        (goal) => change({ goal }),
      )}
    </div>`;
  }

  #positionTab(): TemplateResult {
    const { chapter, say, change } = this.desk;
    const { position, rules, marks } = this.#opened as Start;
    const rulesName = (set: string): string => (set in RULE_SETS ? say(RULE_SETS[set as keyof typeof RULE_SETS]) : set);
    return html`
      <div class="fields">
        ${choiceField(
          { id: 'size', label: say('size') },
          { values: SIZES, chosen: sizeOf(chapter), nameOf: (size) => `${size}×${size}` },
          (size) =>
            change(startingFrom(chapter, resized(chapter, size)), {
              news: size < sizeOf(chapter) ? say('shrunk') : '',
            }),
        )}
        ${choiceField(
          { id: 'rules', label: say('rules') },
          {
            values: [...new Set([...Object.keys(RULE_SETS), chapter.rules])],
            chosen: chapter.rules,
            nameOf: rulesName,
          },
          (set) => change(startingFrom(chapter, { rules: set })),
        )}
      </div>
      ${keyed(
        this.#opened,
        html`<siga-board id="editor" mode="edit" hide="export analysis" position=${position} rules=${rules} marks=${marks}
          theme=${this.theme} @siga-edit=${this.#onEdit}></siga-board>`,
      )}
    `;
  }

  #onEdit({ detail }: GlobalEventHandlersEventMap['siga-edit']): void {
    const { chapter, change } = this.desk;
    const start = readStart({ ...detail, rules: chapter.rules });
    this.#shown = JSON.stringify(start);
    change(startingFrom(chapter, start));
  }

  #movesTab(): unknown {
    const { chapter, say } = this.desk;
    const obstacle = obstacleToMoves(chapter);
    if (obstacle) return obstacle === 'unplayable' ? html`<p class="problem">${say('obstacle-unplayable')}</p>` : '';
    return html`<siga-builder-moves .desk=${this.desk} .theme=${this.theme} .addChapter=${this.addChapter}></siga-builder-moves>`;
  }

  /** It is the very markup that is handed out. */
  #previewTab(): TemplateResult {
    const { chapter, say } = this.desk;
    const obstacle = obstacleOf(chapter);
    return obstacle
      ? html`<p class="problem">${say(`obstacle-${obstacle}`)}</p>`
      : html`<div id="preview">${unsafeHTML(boardMarkup(chapter, { theme: this.theme }))}</div>`;
  }

  /** It comes under the board, which must not move from under the author's finger. */
  #misfitWarning(): unknown {
    const { chapter, say } = this.desk;
    const usesMoves = chapter.kind === 'replay' || chapter.kind === 'puzzle' || this.tab === 'moves';
    if (!usesMoves || this.tab === 'preview' || fits(chapter)) return '';
    const refit = refitted(chapter);
    const restore = (): void => {
      const start = startOfRecord(chapter.record);
      this.desk.change({ ...resized(this.desk.chapter, sizeOf(start)), ...start });
    };
    const keepLegal = (): unknown =>
      refit && this.desk.change({ record: refit.record }, { news: droppedNews(refit.dropped, say) });
    return html`<div class="problem" id="misfit">
      <p role="alert">${say('obstacle-misfit')}</p>
      <div class="buttons">${button(say('restore'), restore)} ${button(say('keep-legal'), keepLegal, { enabled: !!refit })}</div>
    </div>`;
  }
}

customElements.define('siga-builder-board', BoardEditor);
