import { type TemplateResult, html, nothing } from 'lit';
import type { Player } from '../../game/state.js';
import type { Picture } from '../../picture/draw.js';
import { type DrawnSquare, SQUARE_WIDTH, rowsOf } from '../../picture/geometry.js';
import { drawMarks } from './marks.js';

export const COLOURS: Partial<Record<string, Player>> = { b: 'black', w: 'white' };

/** What a square shows besides its place. */
interface SquareLook {
  parts: string[];
  stone: unknown;
  label?: string;
}

/** What makes a picture a board that is played on. */
export interface Grid {
  label: string;
  /** What a screen reader says on entering the board. */
  summary: string;
  /** The rows' ids from rank 1 up, so that a screen reader's "row 4" is rank 4. */
  rowOrder: string;
  /** The one tab stop, if it has been moved from the centre. */
  cursor: string;
  look(square: DrawnSquare, colour: Player | undefined, parts: string[]): SquareLook;
  /** The stone that is being dragged. */
  carried: unknown;
  /** Drawn over the squares, in the coordinates of the marks. */
  overlay: unknown;
}

export function stoneView(colour: Player, motion: string = ''): TemplateResult {
  return html`<i part="stone ${colour}" class=${motion}></i>`;
}

/** With no `grid` it is one image. `tapEarly` then takes any taps for the grid that is to come. */
export function boardView(picture: Picture, grid?: Grid, tapEarly?: (square: string) => void): TemplateResult {
  const { size, cells, safeCentre } = picture;
  const rows = rowsOf(size, picture.orientation);
  const squares = rows.flat();
  const centre = squares[squares.length >> 1];
  const cursor = squares.find(({ square }) => square === grid?.cursor) ?? centre;
  const onEarlyClick = ({ target }: Event): unknown => tapEarly?.((target as HTMLElement).dataset.square ?? '');

  const squareView = (drawn: DrawnSquare): TemplateResult => {
    const colour = COLOURS[cells[drawn.index]];
    const own = drawn === centre ? ['centre', ...(safeCentre ? ['safe'] : [])] : [];
    const { parts, stone, label } = grid?.look(drawn, colour, own) ?? {
      parts: own,
      stone: colour && stoneView(colour),
    };
    // A square with no stone must stay `:empty`.
    return html`<div
      part=${['square', ...parts].join(' ')}
      data-square=${drawn.square}
      role=${grid ? 'gridcell' : nothing}
      aria-label=${label ?? nothing}
      aria-selected=${parts.includes('selected') || nothing}
      tabindex=${tapEarly && drawn === cursor ? 0 : grid ? -1 : nothing}
    >
      ${stone}
    </div>`;
  };
  const rowView = (row: DrawnSquare[]): TemplateResult =>
    html`<div id=${row[0].square[1]} role=${grid ? 'row' : nothing}>${row.map(squareView)}</div>`;
  const edge = (side: string, names: string[]): TemplateResult =>
    html`<div part="coordinates" class=${side} aria-hidden="true">${names.map((name) => html`<b>${name}</b>`)}</div>`;
  const edges = [
    edge(
      'files',
      rows[0].map(({ square }) => square[0]),
    ),
    edge(
      'ranks',
      rows.map(([{ square }]) => square[1]),
    ),
  ];

  return html`<div class="ground">
    <div
      part="board"
      dir="ltr"
      translate="no"
      data-size=${size}
      role=${grid ? 'group' : nothing}
      aria-label=${grid?.summary ?? nothing}
    >
      <div
        class="grid"
        role=${grid ? 'grid' : 'img'}
        aria-label=${grid?.label ?? picture.description}
        aria-owns=${grid?.rowOrder ?? nothing}
        @click=${tapEarly && !grid ? onEarlyClick : nothing}
      >
        ${rows.map(rowView)}${grid?.carried}
      </div>
      <svg part="marks" viewBox="0 0 ${size * SQUARE_WIDTH} ${size * SQUARE_WIDTH}" aria-hidden="true">
        ${grid?.overlay}${drawMarks(picture)}
      </svg>
      ${picture.coordinates === 'shown' ? edges : ''}
    </div>
  </div>`;
}
