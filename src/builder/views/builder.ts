import { type TemplateResult, html, nothing } from 'lit';
import { Draft } from '../drafts/draft.js';
import { Shelf } from '../drafts/shelf.js';
import type { Addresses } from '../formats/addresses.js';
import { openFile, openText } from '../formats/open.js';
import { explain } from '../messages/explain.js';
import { LANGUAGE_NAMES, type Say, speaking } from '../messages/words.js';
import { writeJson } from '../unit/json.js';
import { obstacleOf } from '../unit/moves.js';
import {
  LANGUAGES,
  type Language,
  type Unit,
  blankUnit,
  directionOf,
  isSingleBoard,
  languageOf,
} from '../unit/unit.js';
import { chapterName } from './chapter-list.js';
import { PageElement } from './desk.js';
import { saveWorkingCopy } from './downloads.js';
import { button, choiceField } from './fields.js';
import { workingCopy } from './hand-out.js';
import './trial.js';
import { unitsView } from './units.js';
import { writingView } from './writing.js';

/** Each is a fragment of the page's address, so that the browser's Back works. */
const STEPS = ['units', 'write', 'try', 'publish'] as const;

type Step = (typeof STEPS)[number];

interface News {
  text: string;
  kind: 'plain' | 'undoable' | 'refusal';
}

/** The lesson builder: the open draft, the step that is shown, and what the author was last told. */
export class SigaBuilder extends PageElement {
  readonly #shelf = new Shelf(window);
  #language = languageOf(this.#shelf.preferences.language || navigator.language);
  #say: Say = speaking(this.#language);
  #draft = this.#resume();
  /** Read after the draft, whose migration may bring some. They are held here too, since storage may be refused. */
  #addresses: Addresses = this.#shelf.preferences;
  #news?: News;
  /** The draft whose titles and text are shown, though it may be a single board. */
  #unfolded?: Draft;
  /** The draft of which the author has read that it is not saved. */
  #knownUnsaved?: Draft;
  #revealed = '';

  constructor() {
    super();
    addEventListener('hashchange', () => this.requestUpdate());
    for (const type of ['storage', 'pageshow']) addEventListener(type, () => this.#catchUp());
    addEventListener('pagehide', () => this.#draft.keepPlace());
    addEventListener('beforeunload', (event) => this.#draft.unsaved && event.preventDefault());
    addEventListener('keydown', (event) => this.#onKey(event));
    addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
    addEventListener('drop', (event) => this.#onDrop(event));
  }

  get #step(): Step {
    return STEPS.find((step) => location.hash === `#${step}`) ?? 'write';
  }

  protected override willUpdate(): void {
    Object.assign(this, { lang: this.#language, dir: directionOf(this.#language) });
  }

  protected override render(): TemplateResult {
    const [draft, say] = [this.#draft, this.#say];
    return html`
      <div class="masthead">
        <div><h1>${say('builder')}</h1><p class="hint">${say('lead')}</p></div>
        ${choiceField(
          { id: 'language', label: say('builder-language') },
          { values: LANGUAGES, chosen: this.#language, nameOf: (language) => LANGUAGE_NAMES[language] },
          (language) => this.#speak(language),
        )}
      </div>
      <div class="desk-bar">
        <nav aria-label=${say('steps')}>
          ${STEPS.map((step) => html`<a href="#${step}" aria-current=${step === this.#step ? 'step' : nothing}>${say(step)}</a>`)}
        </nav>
        <span id="saved" class=${draft.unsaved ? 'alarm' : 'hint'}>${draft.unsaved ? say('not-saved') : draft.isShelved ? say('saved') : ''}</span>
        ${button(say('undo'), () => this.#edit(() => draft.undo()), { icon: 'undo', enabled: draft.canUndo })}
        ${button(say('redo'), () => this.#edit(() => draft.redo()), { icon: 'redo', enabled: draft.canRedo })}
      </div>
      ${this.#stepView()} ${this.#newsView()}
    `;
  }

  protected override updated(): void {
    const place = `${this.#step} ${this.#draft.id} ${this.#draft.at}`;
    if (place === this.#revealed) return;
    this.#revealed = place;
    const list = this.querySelector('#chapters ol');
    const entry = list?.querySelector('[aria-current]')?.getBoundingClientRect();
    if (!list || !entry) return;
    // Only the list scrolls, and no further than it must.
    const { top, bottom, left, right } = list.getBoundingClientRect();
    const beyond = (start: number, end: number): number => Math.min(start, Math.max(end, 0));
    list.scrollBy(beyond(entry.left - left, entry.right - right), beyond(entry.top - top, entry.bottom - bottom));
  }

  #stepView(): TemplateResult {
    const [draft, say, step] = [this.#draft, this.#say, this.#step];
    if (step === 'write') return this.#writingView();
    if (step === 'units') return this.#unitsView();
    if (draft.unit.chapters.some(obstacleOf)) return this.#unfinishedView();
    if (step === 'try') return html`<siga-builder-trial .unit=${draft.unit} .say=${say}></siga-builder-trial>`;
    const setAddress = (name: keyof Addresses, address: string): void => {
      this.#addresses = { ...this.#addresses, [name]: address };
      this.#shelf.prefer({ [name]: address });
      this.requestUpdate();
    };
    return html`<siga-builder-hand-out .unit=${draft.unit} .say=${say} .addresses=${this.#addresses} .setAddress=${setAddress}
      .attempt=${(work: () => unknown) => this.#edit(work)}></siga-builder-hand-out>`;
  }

  #writingView(): TemplateResult {
    const draft = this.#draft;
    // Once out, the fields stay, also when their last letter is deleted.
    if (!isSingleBoard(draft.unit)) this.#unfolded = draft;
    const unfold = (): void => {
      this.#edit(() => (this.#unfolded = draft));
      document.getElementById('chapter-title')?.focus();
    };
    const edit = this.#edit.bind(this);
    return writingView({ draft, say: this.#say, edit, unfold: this.#unfolded === draft ? undefined : unfold });
  }

  #unfinishedView(): TemplateResult {
    const [draft, say] = [this.#draft, this.#say];
    const entries = draft.unit.chapters.map((chapter, index) => {
      const obstacle = obstacleOf(chapter);
      const link = html`<a href="#write" @click=${() => draft.turnTo(index)}><bdi>${chapterName(chapter, index, say)}</bdi></a>`;
      return obstacle && html`<li>${link}: ${say(`obstacle-${obstacle}`)}</li>`;
    });
    return html`<div class="problem" id="unfinished"><p>${say('not-ready')}</p><ul>${entries}</ul></div>
      <div class="ways">${workingCopy(draft.unit, say)}</div>`;
  }

  #unitsView(): TemplateResult {
    const [shelf, say] = [this.#shelf, this.#say];
    return unitsView({
      drafts: shelf.list(),
      openId: this.#draft.id,
      language: this.#language,
      say,
      create: () =>
        this.#turnTo(blankUnit(this.#language), { news: this.#draft.isShelved ? say('new-unit-made') : '' }),
      resume: ({ id, unit }) =>
        id === this.#draft.id ? (location.hash = 'write') : this.#turnTo(unit as Unit, { id }),
      duplicate: (unit) => this.#edit(() => this.#turnTo(unit, { save: true })),
      remove: (id) => {
        shelf.remove(id);
        if (id === this.#draft.id) this.#draft = new Draft(shelf, blankUnit(this.#language));
        this.#tell();
      },
      open: (source, { append }) => this.#open(source, append),
    });
  }

  #newsView(): TemplateResult {
    const [draft, say, news] = [this.#draft, this.#say, this.#news];
    const notice = (kind: News['kind'], text: string, offer: unknown, close: () => void): TemplateResult =>
      html`<div class="notice ${kind}"><p>${text}</p>${offer} ${button(say('close'), close, { icon: 'close' })}</div>`;
    const save = button(say('save-working-copy'), () => saveWorkingCopy(draft.unit));
    const undo = news?.kind === 'undoable' ? button(say('undo'), () => this.#edit(() => draft.undo())) : '';
    const isWarned = draft.unsaved && this.#knownUnsaved !== draft;
    const acknowledge = (): void => this.#edit(() => (this.#knownUnsaved = draft));
    return html`<div class="notices">
      <div id="unsaved" role="alert">${isWarned ? notice('refusal', say('unsaved'), save, acknowledge) : ''}</div>
      <div id="news" role="status">${news ? notice(news.kind, news.text, undo, () => this.#tell()) : ''}</div>
    </div>`;
  }

  /** The draft that was just taken over from the first format, or this tab's own, or the latest. */
  #resume(): Draft {
    const shelf = this.#shelf;
    const { tab } = shelf;
    const found = shelf.migrate(this.#language) ?? (tab ? shelf.get(tab.id) : shelf.list().find(({ unit }) => unit));
    return found?.unit ? new Draft(shelf, found.unit, found.id) : new Draft(shelf, blankUnit(this.#language));
  }

  #tell(text: string = '', kind: News['kind'] = 'plain'): void {
    this.#news = text ? { text, kind } : undefined;
    this.requestUpdate();
  }

  /** Runs what the author asked for, which may be refused at once or later, and draws what came of it. */
  #edit(edit: () => unknown, news: string = ''): void {
    const refuse = (error: unknown): void => this.#tell(explain(error, this.#say), 'refusal');
    const { id } = this.#draft;
    this.#tell(news, 'undoable');
    try {
      void Promise.resolve(edit()).catch(refuse);
    } catch (error) {
      refuse(error);
    }
    if (this.#draft.forked && this.#draft.id !== id) this.#tell(this.#say('forked'));
    this.performUpdate();
  }

  #turnTo(unit: Unit, { id, save, news }: { id?: string; save?: boolean; news?: string }): void {
    const json = writeJson(unit);
    if (this.#draft.unsaved && !confirm(this.#say('leave-unsaved'))) return;
    this.#draft = new Draft(this.#shelf, unit, id);
    if (save) this.#draft.save(json);
    location.hash = 'write';
    this.#tell(news);
  }

  #open(source: Blob | string, append: boolean): void {
    this.#edit(async () => {
      const unit = await (typeof source === 'string'
        ? openText(source, this.#language)
        : openFile(source, this.#language));
      const news = this.#say('opened', { count: unit.chapters.length });
      if (!append) return this.#turnTo(unit, { save: true, news });
      const { chapters } = this.#draft.unit;
      this.#draft.change({ chapters: [...chapters, ...unit.chapters] }, { at: chapters.length });
      location.hash = 'write';
      this.#tell(news, 'undoable');
    });
  }

  #speak(language: Language): void {
    this.#language = language;
    this.#say = speaking(language);
    this.#shelf.prefer({ language });
    // A unit that has not been begun is for pupils of the same language.
    if (!this.#draft.isShelved && !this.#draft.canUndo) this.#draft = new Draft(this.#shelf, blankUnit(language));
    this.#tell();
  }

  #catchUp(): void {
    if (this.#draft.catchUp()) this.#tell(this.#say('caught-up'));
    this.requestUpdate();
  }

  /** In a text field, the browser's own undo stays. */
  #onKey(event: KeyboardEvent): void {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
    if ((key !== 'z' && key !== 'y') || (event.target as Element).matches('textarea, [type=text]')) return;
    event.preventDefault();
    this.#edit(() => (key === 'y' || event.shiftKey ? this.#draft.redo() : this.#draft.undo()));
  }

  #onDrop(event: DragEvent): void {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    this.#open(file, false);
  }
}
