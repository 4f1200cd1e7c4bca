import { type PropertyValues, type TemplateResult, html } from 'lit';
import { download } from '../../element/download.js';
import { writeCsv } from '../class/csv.js';
import type { ReadHandIn } from '../class/find-hand-ins.js';
import { type Delivery, type Reject, sortOut } from '../class/intake.js';
import type { Register } from '../class/register.js';
import { type ClassTable, classTable } from '../class/table.js';
import type { Say } from '../messages/words.js';
import { writeJson } from '../unit/json.js';
import { assertBytes, withinLimit } from '../unit/limits.js';
import { type Language, type Unit, isSingleBoard, isTask, nameOf } from '../unit/unit.js';
import { classTableView, hardestView } from './class-table.js';
import { PageElement } from './desk.js';
import { fileNameOf } from './downloads.js';
import { button, field } from './fields.js';

const MAX_REJECTS_NAMED = 100;

/** What the class step is handed. */
export interface ClassDesk {
  unit: Unit;
  register: Register;
  say: Say;
  language: Language;
  /** All the teacher's units. */
  units(): Unit[];
  /** Runs `work`, and tells the teacher if it is refused. */
  attempt(work: () => unknown): void;
  /** Tells `news`, with an offer to `undo` it. */
  tell(news: string, undo: () => void): void;
}

/** Takes in what pupils hand in, and shows the class's results. */
export class ClassSheet extends PageElement {
  static override properties = { desk: {}, receipt: { state: true } };

  declare desk: ClassDesk;
  /** How the last delivery went. */
  declare private receipt?: { added: number; known: number; rejects: Reject[] };

  /** A line is ASCII, so it can be found in a file of any encoding. */
  async takeFiles(files: File[]): Promise<void> {
    const read = async (file: File): Promise<Delivery> => {
      assertBytes(file.size);
      return { text: await file.text(), fileName: file.name };
    };
    this.#take(await Promise.all(files.map(read)));
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('desk') && changed.get('desk')?.unit.id !== this.desk.unit.id) this.receipt = undefined;
  }

  protected override render(): TemplateResult {
    const { unit, register, say } = this.desk;
    const table = classTable(unit, register.handIns(unit.id));
    const name = nameOf(unit) || say('untitled');
    const canHandIn = table.rows.length > 0 || (!isSingleBoard(unit) && unit.chapters.some(isTask));
    return html`<section class="sheet">
        <h2>${say('class-of', { name })}</h2>
        ${canHandIn ? this.#intake() : html`<p>${say(isSingleBoard(unit) ? 'class-single' : 'class-no-tasks')}</p>`}
      </section>
      ${table.rows.length ? this.#results(table) : ''}`;
  }

  #intake(): TemplateResult {
    const { say, attempt } = this.desk;
    const input = (id: string): HTMLInputElement => this.querySelector(`#${id}`) as HTMLInputElement;
    const takePasted = (): void => {
      this.#take([{ text: withinLimit(input('thread').value) }]);
      // What was not taken stays, since it is named by its line.
      if (!this.receipt?.rejects.length) input('thread').value = '';
    };
    const takeChosen = (): void => {
      const files = [...(input('hand-in-files').files ?? [])];
      attempt(() => this.takeFiles(files));
      input('hand-in-files').value = '';
    };
    return html`<p class="hint">${say('about-class')}</p>
      ${field(
        say('thread'),
        html`<textarea id="thread" class="source" dir="ltr" rows="4" spellcheck="false" autocomplete="off"></textarea>`,
      )}
      <div class="buttons">
        ${button(say('add-pasted'), () => attempt(takePasted), { primary: true })}
        ${button(say('choose-files'), () => input('hand-in-files').click())}
        <input type="file" id="hand-in-files" multiple hidden @change=${takeChosen} />
      </div>
      <div id="receipt" role="status">${this.#receiptView()}</div>`;
  }

  #receiptView(): unknown {
    if (!this.receipt) return '';
    const { say } = this.desk;
    const { added, known, rejects } = this.receipt;
    const entry = ({ key, fileName, lineNumber, pupil, unit = '' }: Reject): TemplateResult => {
      const place = [fileName, lineNumber && say('line-number', { line: lineNumber }), pupil].filter(Boolean);
      return html`<li>${place.length ? html`<b><bdi>${place.join(', ')}</bdi>:</b>` : ''} ${say(key, { unit })}</li>`;
    };
    const refused = html`<div class="problem">
      <p>${say('not-taken', { count: rejects.length })}</p>
      <ul>
        ${rejects.slice(0, MAX_REJECTS_NAMED).map(entry)}
      </ul>
    </div>`;
    return html`<p class=${added ? 'sound' : 'hint'}>${say('taken', { added, known })}</p>
      ${rejects.length ? refused : ''}`;
  }

  #results(table: ClassTable): TemplateResult {
    const { unit, register, say, language, attempt } = this.desk;
    const name = `${fileNameOf(unit)}-${say('results').toLowerCase()}`;
    const saveCsv = (): void => download(`${name}.csv`, writeCsv(table, say, navigator.language), 'text/csv');
    const lines = linesOf(table.rows.flatMap(({ handIns }) => handIns));
    const saveCopy = (): void => download(`${name}.siga.json`, writeJson(unit, lines), 'application/json');
    return html`<section class="sheet">
      <h2>${say('pupil-count', { count: table.rows.length })}</h2>
      ${register.hasUnsaved ? html`<p class="problem" role="alert">${say('class-unsaved')}</p>` : ''}
      ${classTableView(table, { say, language, remove: (handIns) => this.#remove(handIns) })}
      ${table.rows.some(({ setAside }) => setAside.length) ? html`<p class="hint">${say('about-set-aside')}</p>` : ''}
      ${hardestView(table, say)}
      <div class="buttons">
        ${button(say('download-csv'), saveCsv, { primary: true })}
        ${button(say('save-with-results'), () => attempt(saveCopy))}
        ${button(say('empty-table'), () => this.#remove(table.rows.flatMap(({ handIns }) => handIns)))}
      </div>
      <p class="hint">${say('no-proof')}</p>
    </section>`;
  }

  #take(deliveries: Delivery[]): void {
    const { unit, register, units } = this.desk;
    const { lines, rejects } = sortOut(deliveries, unit, units());
    const added = register.add(unit.id, lines);
    this.receipt = { added, known: lines.length - added, rejects };
  }

  #remove(handIns: ReadHandIn[]): void {
    const { unit, register, say, tell } = this.desk;
    const lines = linesOf(handIns);
    register.remove(unit.id, lines);
    this.receipt = undefined;
    tell(say('hand-ins-removed', { count: lines.length }), () => register.add(unit.id, lines));
  }
}

function linesOf(handIns: ReadHandIn[]): string[] {
  return handIns.map(({ line }) => line);
}

customElements.define('siga-builder-class', ClassSheet);
