import { type TemplateResult, html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import type { Theme } from '../../picture/themes.js';
import { boardMarkup } from '../formats/write-markup.js';
import { fits, refitted, startOfRecord, startingFrom } from '../unit/moves.js';
import { obstacleOf, obstacleToMoves } from '../unit/obstacles.js';
import { readStart, resized, sizeOf } from '../unit/start.js';
import type { Kind, Start } from '../unit/unit.js';
import { boardFields, kindFields } from './board-fields.js';
import { type ChapterDesk, PageElement } from './desk.js';
import { button } from './fields.js';
import { droppedNews } from './move-tree.js';
import './moves-editor.js';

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
    const { desk } = this;
    return html`<div class="kind">${kindFields(desk)}</div>
      ${
        desk.chapter.kind === 'text'
          ? ''
          : html`${this.#board()}
              <div class="details">${boardFields(desk)}</div>`
      }`;
  }

  #board(): TemplateResult {
    const { chapter, say } = this.desk;
    const { kind, position, rules, record } = chapter;
    return html`<div class="board">
      <div class="tabs">
        ${TABS[kind].map((tab) => button(say(tab), () => (this.tab = tab), { pressed: tab === this.tab }))}
      </div>
      ${this.tab === 'position' ? this.#positionTab() : this.tab === 'moves' ? this.#movesTab() : this.#previewTab()}
      ${guard([kind, position, rules, record, say, this.tab], () => this.#misfitWarning())}
    </div>`;
  }

  #positionTab(): unknown {
    const { position, rules, marks } = this.#opened as Start;
    const { orientation = 'normal' } = this.desk.chapter.options;
    return keyed(
      this.#opened,
      html`<siga-board
        id="editor"
        mode="edit"
        hide="export analysis flip"
        position=${position}
        rules=${rules}
        marks=${marks}
        theme=${this.theme}
        orientation=${orientation}
        @siga-edit=${this.#onEdit}
      ></siga-board>`,
    );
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
    return html`<siga-builder-moves
      .desk=${this.desk}
      .theme=${this.theme}
      .addChapter=${this.addChapter}
    ></siga-builder-moves>`;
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
      <div class="buttons">
        ${button(say('restore'), restore)} ${button(say('keep-legal'), keepLegal, { enabled: !!refit })}
      </div>
    </div>`;
  }
}

customElements.define('siga-builder-board', BoardEditor);
