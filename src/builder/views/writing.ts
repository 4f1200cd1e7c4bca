import { type TemplateResult, html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Draft } from '../drafts/draft.js';
import { LANGUAGE_NAMES, type Say } from '../messages/words.js';
import { chapterName } from '../unit/chapter-name.js';
import { THEME_NAMES } from '../unit/json.js';
import { emptyPosition, sizeOf } from '../unit/start.js';
import { type Chapter, LANGUAGES, type Start, cleanLine, newChapter } from '../unit/unit.js';
import './board-editor.js';
import { chapterList } from './chapter-list.js';
import type { ChapterDesk } from './desk.js';
import { button, choiceField, field, holding, icon, singly, valueOf } from './fields.js';
import { textField } from './text-field.js';

interface Writing {
  draft: Draft;
  say: Say;
  /** Runs `edit`, and then shows what came of it. Its `news` is told with an offer to undo. */
  edit(edit: () => unknown, news?: string): void;
  /** Given while only the board is shown, as a single one needs no more. It brings out the titles and the text. */
  unfold?: () => void;
}

/** The unit's own fields, its chapters, and the one that is being written. */
export function writingView(writing: Writing): TemplateResult {
  const { draft, say, edit, unfold } = writing;
  const { unit, chapter, at } = draft;
  const desk: ChapterDesk = {
    chapter,
    say,
    change: (changes, how) => edit(() => draft.changeChapter(changes, how?.typedInto), how?.news),
    attempt: edit,
  };
  const addChapter = (start: Partial<Start>): void => {
    insert(writing, { rules: chapter.rules, ...start });
    document.getElementById('chapter-title')?.focus();
  };
  const add = (): void => addChapter({ position: emptyPosition(sizeOf(chapter)) });
  const list = {
    owner: draft,
    unit,
    at,
    say,
    add,
    move: (from: number, to: number) => move(writing, from, to),
    turnTo: (index: number) => edit(() => draft.turnTo(index)),
  };
  const board = keyed(
    `${draft.id} ${chapter.id}`,
    html`<siga-builder-board .desk=${desk} .theme=${unit.theme} .addChapter=${addChapter}></siga-builder-board>`,
  );
  const growth = html`<div class="buttons">
    <button type="button" class="add" @click=${unfold}>${icon('text')} ${say('add-text')}</button>
    <button type="button" class="add" @click=${add}>${icon('plus')} ${say('add-chapter')}</button>
  </div>`;
  const outline = html`<div class="unit-fields">${titleField(writing)} ${lookFields(writing)}</div>
    ${chapterList(list)}`;
  return html`<div class=${unfold ? 'single' : 'writing'}>
    ${unfold ? '' : outline}
    <div id="chapter" class="sheet ${chapter.kind === 'text' ? '' : 'with-board'}">
      <div class="words">${unfold ? growth : html`${chapterHead(writing, desk)} ${textField(desk, 'text')}`}</div>
      ${board}
      <div class="closing">${unfold ? html`<div class="fields">${lookFields(writing)}</div>` : textAfter(desk)}</div>
    </div>
  </div>`;
}

/** It is open at first only where it has been used. */
function textAfter(desk: ChapterDesk): unknown {
  const { chapter, say } = desk;
  if (chapter.kind === 'text') return '';
  return keyed(
    chapter.id,
    html`<details ?open=${guard([], () => !!chapter.textAfter)}>
      <summary>${say('text-after')}</summary>
      ${textField(desk, 'textAfter')}
    </details>`,
  );
}

function titleField({ draft, say, edit }: Writing): TemplateResult {
  const { title } = draft.unit;
  const onInput = (event: Event): void =>
    edit(() => draft.change({ title: cleanLine(valueOf(event)) }, { typedInto: 'unit-title' }));
  return field(
    say('unit-title'),
    html`<input
      type="text"
      id="unit-title"
      class="naming"
      dir=${title ? 'auto' : nothing}
      autocomplete="off"
      ${holding(title, cleanLine)}
      @input=${onInput}
    />`,
  );
}

function lookFields({ draft, say, edit }: Writing): TemplateResult[] {
  return [
    choiceField(
      { id: 'unit-language', label: say('unit-language') },
      {
        values: LANGUAGES,
        chosen: draft.unit.language,
        nameOf: (language) => LANGUAGE_NAMES[language],
        areLanguages: true,
      },
      (language) => edit(() => draft.change({ language })),
    ),
    choiceField(
      { id: 'theme', label: say('theme') },
      { values: THEME_NAMES, chosen: draft.unit.theme, nameOf: (theme) => say(`theme-${theme}`) },
      (theme) => edit(() => draft.change({ theme })),
    ),
  ];
}

function chapterHead(writing: Writing, { chapter, say, change }: ChapterDesk): TemplateResult {
  const { draft, edit } = writing;
  const { unit, at } = draft;
  const remove = singly(() => {
    const chapters = unit.chapters.length > 1 ? unit.chapters.toSpliced(at, 1) : [newChapter()];
    edit(() => draft.change({ chapters }), say('chapter-deleted', { name: chapterName(chapter, at, say) }));
  });
  return html`
    <div class="bar">
      <h2 id="chapter-number">${say('chapter-number', { number: at + 1 })}</h2>
      ${button(say('earlier'), () => move(writing, at, at - 1), { icon: 'up', enabled: at > 0 })}
      ${button(say('later'), () => move(writing, at, at + 1), { icon: 'down', enabled: at < unit.chapters.length - 1 })}
      ${button(say('duplicate'), () => insert(writing, chapter), { icon: 'copy' })}
      ${button(say('delete-chapter'), remove, { icon: 'bin' })}
    </div>
    <input
      type="text"
      id="chapter-title"
      class="naming"
      dir=${chapter.title ? 'auto' : nothing}
      autocomplete="off"
      aria-label=${say('chapter-title')}
      placeholder=${say('chapter-title')}
      ${holding(chapter.title, cleanLine)}
      @input=${(event: Event) => change({ title: cleanLine(valueOf(event)) }, { typedInto: 'title' })}
    />
  `;
}

function insert({ draft, edit }: Writing, fields: Partial<Chapter>): void {
  const at = draft.at + 1;
  edit(() => draft.change({ chapters: draft.unit.chapters.toSpliced(at, 0, newChapter(fields)) }, { at }));
}

function move({ draft, say, edit }: Writing, from: number, to: number): void {
  const { chapters } = draft.unit;
  if (from === to || !chapters[from]) return;
  const news = say('chapter-moved', { name: chapterName(chapters[from], from, say), number: to + 1 });
  edit(
    () => draft.change({ chapters: chapters.toSpliced(from, 1).toSpliced(to, 0, chapters[from]) }, { at: to }),
    news,
  );
}
