import { type TemplateResult, html, nothing } from 'lit';
import { Register } from '../class/register.js';
import { Draft } from '../drafts/draft.js';
import { Shelf } from '../drafts/shelf.js';
import type { Addresses } from '../formats/addresses.js';
import { openFile, openText } from '../formats/open.js';
import type { Opening } from '../formats/opening.js';
import { readRecords } from '../formats/read-records.js';
import { explain } from '../messages/explain.js';
import { type Say, speaking } from '../messages/words.js';
import { isUnchanged, writeJson } from '../unit/json.js';
import { obstacleOf } from '../unit/obstacles.js';
import { type Unit, blankUnit, isSingleBoard, languageOf, newChapter } from '../unit/unit.js';
import { revealOpenChapter } from './chapter-list.js';
import './class-sheet.js';
import type { ClassDesk, ClassSheet } from './class-sheet.js';
import { PageElement } from './desk.js';
import { saveWorkingCopy } from './downloads.js';
import { button } from './fields.js';
import './hand-out.js';
import { lookOverView } from './look-over.js';
import { type News, noticesView } from './notices.js';
import './trial.js';
import { unfinishedView } from './unfinished.js';
import { unitsView } from './units.js';
import { writingView } from './writing.js';

/** Each is a fragment of the page's address, so that the browser's Back works. */
const STEPS = ['units', 'write', 'try', 'publish', 'class'] as const;

type Step = (typeof STEPS)[number];

/** What was opened, and waits for the author to look it over. */
interface Awaiting {
  opening: Opening;
  /** Whether its chapters are to join the open draft. */
  append: boolean;
  /** Whether the author has corrected its text. */
  isRevised?: boolean;
}

/** The lesson builder: the open draft, the step that is shown, and what the author was last told. */
export class SigaBuilder extends PageElement {
  readonly #shelf = new Shelf(window);
  readonly #register = new Register(window);
  readonly #language = languageOf(document.documentElement.lang);
  readonly #say: Say = speaking(this.#language);
  #draft = this.#resume();
  /** Read after the draft, whose migration may bring some. They are held here too, since storage may be refused. */
  #addresses: Addresses = this.#shelf.preferences;
  #news?: News;
  #awaiting?: Awaiting;
  /** The draft whose titles and text are shown, though it may be a single board. */
  #unfolded?: Draft;
  /** The draft of which the author has read that it is not saved. */
  #knownUnsaved?: Draft;
  #revealed = '';

  constructor() {
    super();
    addEventListener('hashchange', () => {
      this.requestUpdate();
      scrollTo(0, 0);
    });
    for (const type of ['storage', 'pageshow']) addEventListener(type, () => this.#catchUp());
    addEventListener('pagehide', () => this.#draft.keepPlace());
    addEventListener('beforeunload', (event) => this.#hasUnsavedWork && event.preventDefault());
    addEventListener('keydown', (event) => this.#onKey(event));
    addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
    addEventListener('drop', (event) => this.#onDrop(event));
  }

  get #step(): Step {
    return STEPS.find((step) => location.hash === `#${step}`) ?? 'write';
  }

  get #hasUnsavedWork(): boolean {
    return this.#draft.unsaved || this.#register.hasUnsaved || !!this.#awaiting?.isRevised;
  }

  protected override render(): TemplateResult {
    const [draft, say] = [this.#draft, this.#say];
    const link = (step: Step): TemplateResult =>
      html`<a href="#${step}" aria-current=${step === this.#step ? 'step' : nothing}>${say(step)}</a>`;
    const saving = draft.unsaved ? say('not-saved') : draft.isShelved ? say('saved') : '';
    const warning = {
      save: () => saveWorkingCopy(draft.unit),
      acknowledge: () => this.#edit(() => (this.#knownUnsaved = draft)),
    };
    const unsaved = draft.unsaved && this.#knownUnsaved !== draft ? warning : undefined;
    return html`
      <div class="desk-bar">
        <h1>${say('builder')}</h1>
        <nav aria-label=${say('steps')}>${STEPS.map(link)}</nav>
        <span id="saved" class=${draft.unsaved ? 'alarm' : 'hint'}>${saving}</span>
        ${button(say('undo'), () => this.#edit(() => draft.undo()), { icon: 'undo', enabled: draft.canUndo })}
        ${button(say('redo'), () => this.#edit(() => draft.redo()), { icon: 'redo', enabled: draft.canRedo })}
      </div>
      ${this.#stepView()} ${noticesView({ say, news: this.#news, closeNews: () => this.#tell(), unsaved })}
    `;
  }

  protected override updated(): void {
    const place = `${this.#step} ${this.#draft.id} ${this.#draft.at} ${!!this.#awaiting}`;
    if (place === this.#revealed) return;
    this.#revealed = place;
    revealOpenChapter();
    this.querySelector<HTMLElement>('#look-over h2')?.focus();
  }

  #stepView(): TemplateResult {
    const [draft, say, step] = [this.#draft, this.#say, this.#step];
    if (step === 'write') return this.#writingView();
    if (step === 'units') return this.#awaiting ? this.#lookOverView(this.#awaiting) : this.#unitsView();
    if (step === 'class') return this.#classView();
    if (draft.unit.chapters.some(obstacleOf)) return unfinishedView(draft.unit, say, (index) => draft.turnTo(index));
    if (step === 'try') return html`<siga-builder-trial .unit=${draft.unit} .say=${say}></siga-builder-trial>`;
    const setAddress = (name: keyof Addresses, address: string): void => {
      this.#addresses = { ...this.#addresses, [name]: address };
      this.#shelf.prefer({ [name]: address });
      this.requestUpdate();
    };
    const setPassMark = (passMark: number): void => this.#edit(() => draft.change({ passMark }));
    return html`<siga-builder-hand-out
      .unit=${draft.unit}
      .say=${say}
      .addresses=${this.#addresses}
      .setAddress=${setAddress}
      .setPassMark=${setPassMark}
      .attempt=${this.#edit}
    ></siga-builder-hand-out>`;
  }

  #writingView(): TemplateResult {
    const draft = this.#draft;
    // Once out, the fields stay, also when their last letter is deleted.
    if (!isSingleBoard(draft.unit)) this.#unfolded = draft;
    const unfold = (): void => {
      this.#edit(() => (this.#unfolded = draft));
      document.getElementById('chapter-title')?.focus();
    };
    return writingView({
      draft,
      say: this.#say,
      edit: this.#edit,
      unfold: this.#unfolded === draft ? undefined : unfold,
    });
  }

  #classView(): TemplateResult {
    const desk: ClassDesk = {
      unit: this.#draft.unit,
      register: this.#register,
      say: this.#say,
      language: this.#language,
      units: () => this.#shelf.units(),
      attempt: this.#edit,
      tell: (text, undo) => this.#tell({ text, undo: () => this.#edit(undo) }),
    };
    return html`<siga-builder-class .desk=${desk}></siga-builder-class>`;
  }

  #unitsView(): TemplateResult {
    const [shelf, say] = [this.#shelf, this.#say];
    return unitsView({
      drafts: shelf.list(),
      openId: this.#draft.id,
      language: this.#language,
      say,
      create: () => {
        const text = this.#draft.isShelved ? say('new-unit-made') : '';
        if (this.#turnTo(blankUnit(this.#language))) this.#tell({ text });
      },
      resume: ({ id, unit }) => this.#turnTo(unit as Unit, id),
      duplicate: (unit) => this.#edit(() => this.#shelve(unit)),
      remove: ({ id, unit }) => {
        shelf.remove(id);
        if (unit) this.#register.forget(unit, shelf.units());
        if (id === this.#draft.id) this.#draft = new Draft(shelf, blankUnit(this.#language));
        this.#tell();
      },
      open: (source, { append }) => this.#open(source, append),
    });
  }

  #lookOverView({ opening, append }: Awaiting): TemplateResult {
    const reread = (text: string): Awaiting => ({
      opening: readRecords(text, this.#language),
      append,
      isRevised: true,
    });
    return lookOverView({
      opening,
      draft: append ? undefined : this.#shelf.draftOf(opening.unit),
      say: this.#say,
      language: this.#language,
      accept: (accepted) => this.#edit(() => this.#accept(accepted, append)),
      revise: (text) => this.#edit(() => (this.#awaiting = reread(text))),
      cancel: () => this.#edit(() => (this.#awaiting = undefined)),
    });
  }

  /** The draft that was just taken over from the first format, or this tab's own, or the latest. */
  #resume(): Draft {
    const shelf = this.#shelf;
    const { tab } = shelf;
    const found = shelf.migrate(this.#language) ?? (tab ? shelf.get(tab.id) : shelf.list().find(({ unit }) => unit));
    return found?.unit ? new Draft(shelf, found.unit, found.id) : new Draft(shelf, blankUnit(this.#language));
  }

  #tell(news?: News): void {
    this.#news = news?.text ? news : undefined;
    this.requestUpdate();
  }

  #tellUndoable(text: string): void {
    this.#tell({ text, undo: () => this.#edit(() => this.#draft.undo()) });
  }

  /** Runs what the author asked for, which may be refused at once or later, and draws what came of it. */
  readonly #edit = (edit: () => unknown, news: string = ''): void => {
    const refuse = (error: unknown): void => this.#tell({ text: explain(error, this.#say), isRefusal: true });
    const { id } = this.#draft;
    this.#tellUndoable(news);
    try {
      void Promise.resolve(edit()).catch(refuse);
    } catch (error) {
      refuse(error);
    }
    if (this.#draft.forked && this.#draft.id !== id) this.#tell({ text: this.#say('forked') });
    this.performUpdate();
  };

  /** Goes to write the draft of that `id`, or else a new one. False if the author would rather stay. */
  #turnTo(unit: Unit, id?: string): boolean {
    if (id !== this.#draft.id) {
      if (this.#draft.unsaved && !confirm(this.#say('leave-unsaved'))) return false;
      this.#draft = new Draft(this.#shelf, unit, id);
    }
    location.hash = 'write';
    this.#tell();
    return true;
  }

  #shelve(unit: Unit): boolean {
    const json = writeJson(unit);
    if (!this.#turnTo(unit)) return false;
    this.#draft.save(json);
    return true;
  }

  #open(source: Blob | string, append: boolean): void {
    this.#edit(async () => {
      const language = this.#language;
      const opening = await (typeof source === 'string' ? openText(source, language) : openFile(source, language));
      const draft = append ? undefined : this.#shelf.draftOf(opening.unit);
      const isWhole = !opening.losses.length && !opening.source?.problems.length;
      if (isWhole && (!draft || isUnchanged(draft.unit, opening.unit))) return this.#accept(opening, append);
      this.#awaiting = { opening, append };
      location.hash = 'units';
      this.requestUpdate();
    });
  }

  #accept({ unit, handIns = [] }: Opening, append: boolean): void {
    const text = this.#say('opened', { count: unit.chapters.length });
    const draft = this.#shelf.draftOf(unit);
    if (append) {
      const { chapters } = this.#draft.unit;
      this.#draft.change({ chapters: [...chapters, ...unit.chapters.map(newChapter)] }, { at: chapters.length });
      location.hash = 'write';
      this.#tellUndoable(text);
    } else {
      if (!(draft ? this.#turnTo(draft.unit, draft.id) : this.#shelve(unit))) return;
      this.#register.add(unit.id, handIns);
      this.#tell({ text });
      if (!isUnchanged(this.#draft.unit, unit)) this.#edit(() => this.#draft.change(unit), this.#say('draft-updated'));
    }
    this.#awaiting = undefined;
  }

  #catchUp(): void {
    if (this.#draft.catchUp()) this.#tell({ text: this.#say('caught-up') });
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
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length) return;
    event.preventDefault();
    const sheet = this.querySelector<ClassSheet>('siga-builder-class');
    if (sheet) this.#edit(() => sheet.takeFiles(files));
    else if (files.length > 1) this.#tell({ text: this.#say('one-at-a-time'), isRefusal: true });
    else this.#open(files[0], false);
  }
}
