import { type TemplateResult, html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { type PictureOptions, toSvg } from '../../picture.js';
import { svgAddress } from '../formats/pictures.js';
import type { Say } from '../messages/words.js';
import { chapterName } from '../unit/chapter-name.js';
import { obstacleOf } from '../unit/obstacles.js';
import type { Chapter, Unit } from '../unit/unit.js';
import { icon } from './fields.js';

const DRAGGED_CHAPTER = 'application/x-siga-chapter';

interface ChapterList {
  /** What the callbacks act on. An entry keeps its listeners until this or its chapter changes. */
  owner: object;
  unit: Unit;
  at: number;
  say: Say;
  turnTo(index: number): void;
  move(from: number, to: number): void;
  add(): void;
}

export function chapterList(list: ChapterList): TemplateResult {
  const { unit, at, say } = list;
  const entry = (chapter: Chapter, index: number): TemplateResult => {
    const drag = ({ dataTransfer }: DragEvent): unknown => dataTransfer?.setData(DRAGGED_CHAPTER, String(index));
    const allowDrop = (event: DragEvent): unknown =>
      event.dataTransfer?.types.includes(DRAGGED_CHAPTER) && event.preventDefault();
    const drop = ({ dataTransfer }: DragEvent): void => {
      const from = dataTransfer?.getData(DRAGGED_CHAPTER);
      if (from) list.move(Number(from), index);
    };
    return html`<li draggable="true" @dragstart=${drag} @dragover=${allowDrop} @drop=${drop}>
      <button type="button" aria-current=${index === at ? 'true' : nothing} @click=${() => list.turnTo(index)}>
        ${thumbnail(chapter, unit)}
        <span>
          <b><bdi>${chapterName(chapter, index, say)}</bdi></b>
          <small>${index + 1} · ${kindOf(chapter, say)}</small>
        </span>
      </button>
    </li>`;
  };
  const entries = unit.chapters.map((chapter, index) =>
    guard([chapter, index === at, unit.theme, say, list.owner], () => entry(chapter, index)),
  );
  return html`<nav id="chapters" aria-label=${say('chapters')}>
    <ol>
      ${entries}
    </ol>
    <button type="button" class="add" @click=${list.add}>${icon('plus')} ${say('add-chapter')}</button>
  </nav>`;
}

/** Scrolls the list, and nothing else, no further than it must to show the open chapter. */
export function revealOpenChapter(): void {
  const list = document.querySelector('#chapters ol');
  const entry = list?.querySelector('[aria-current]')?.getBoundingClientRect();
  if (!list || !entry) return;
  const { top, bottom, left, right } = list.getBoundingClientRect();
  const beyond = (start: number, end: number): number => Math.min(start, Math.max(end, 0));
  list.scrollBy(beyond(entry.left - left, entry.right - right), beyond(entry.top - top, entry.bottom - bottom));
}

export function thumbnail({ kind, position, marks, options }: Chapter, { theme }: Unit): unknown {
  if (kind === 'text') return html`<span class="thumbnail">${icon('text')}</span>`;
  const { orientation } = options as PictureOptions;
  const picture = (): string => svgAddress(toSvg({ position, marks, theme, orientation, coordinates: 'hidden' }));
  const address = guard([position, marks, theme, orientation], picture);
  return html`<img class="thumbnail" alt="" draggable="false" loading="lazy" src=${address} />`;
}

function kindOf(chapter: Chapter, say: Say): unknown {
  const kind = say(`kind-${chapter.kind}`);
  return obstacleOf(chapter) ? html`${kind} <em>${say('unfinished')}</em>` : kind;
}
