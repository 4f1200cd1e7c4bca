import { type TemplateResult, html, nothing } from 'lit';
import type { Player } from '../../game/state.js';
import { describeMark } from '../../picture/describe.js';
import type { Picture } from '../../picture/draw.js';
import { type DrawnSquare, SQUARE_WIDTH, rowsOf } from '../../picture/geometry.js';
import type { ActionFacts } from '../../worker/action-facts.js';
import type { Say } from '../messages/translator.js';
import { drawMarks } from './marks.js';

const COLOURS: Partial<Record<string, Player>> = { b: 'black', w: 'white' };

/** The position, and what can be done in it. */
export interface BoardScene {
  picture: Picture;
  /** Whether it is an image that takes no input. */
  isStill: boolean;
  /** How the keys work, for a screen reader. */
  keys: string;
  choices: ActionFacts[];
  /** The grid's one tab stop, if it has been moved from the centre. */
  cursor: string;
  selected: string;
  dragged: string;
  droppedOn: string;
  /** The action that led here. */
  last?: ActionFacts;
  /** An action to draw as played, though the picture is from before it. */
  ahead?: ActionFacts;
  animated?: ActionFacts;
  /** What a mode draws over the squares, in the coordinates of the marks. */
  overlay?: unknown;
  listener: EventListenerObject;
}

export function boardView(scene: BoardScene, say: Say): TemplateResult {
  const { picture, isStill, choices, selected, dragged, listener } = scene;
  const { size, cells } = picture;
  const rows = rowsOf(size, picture.orientation);
  const squares = rows.flat();
  const named = (name: string): DrawnSquare | undefined => squares.find(({ square }) => square === name);
  const cursor = named(scene.cursor) ?? squares[squares.length >> 1];
  const isCapturing = !selected && choices.every(({ to, captured }) => captured.length || !to);
  const due = choices[0]?.kind === 'place' ? 'placing' : isCapturing ? 'capturing' : '';
  const edge = (names: string[], side: string): unknown =>
    html`<div part="coordinates" class=${side} aria-hidden="true">${names.map((name) => html`<span>${name}</span>`)}</div>`;
  const files = rows[0].map(({ square }) => square[0]);
  const ranks = rows.map(([{ square }]) => square[1]);
  const row = (inRow: DrawnSquare[]): unknown =>
    html`<div role=${isStill ? nothing : 'row'}>${inRow.map((one) => squareView(scene, one, one === cursor, say))}</div>`;
  const carried = named(dragged);
  return html`<div class="ground"><div part="board" dir="ltr" translate="no" data-size=${size} class=${due}><div class="grid"
    role=${isStill ? 'img' : 'grid'} aria-label=${isStill ? picture.description : say('board', { size })}
    aria-description=${isStill ? nothing : scene.keys} @click=${isStill ? nothing : listener} @keydown=${listener}
    @focusin=${listener} @pointerdown=${listener} @pointermove=${listener} @pointerup=${listener} @pointercancel=${listener}
    >${rows.map(row)}${carried && html`<i class="carried" part="stone ${COLOURS[cells[carried.index]]}"></i>`}</div><svg
    part="marks" viewBox="0 0 ${size * SQUARE_WIDTH} ${size * SQUARE_WIDTH}" aria-hidden="true"
    >${scene.overlay}${drawMarks(picture)}</svg>${picture.coordinates === 'shown' ? [edge(files, 'files'), edge(ranks, 'ranks')] : ''}</div></div>`;
}

function squareView(scene: BoardScene, { square, index }: DrawnSquare, isCursor: boolean, say: Say): TemplateResult {
  const { picture, isStill, choices, dragged, ahead, animated } = scene;
  const colour = colourAfter(ahead, square, COLOURS[picture.cells[index]]);
  const held = dragged || scene.selected;
  const steps = held ? choices.filter(({ from }) => from === held) : [];
  const step = steps.find(({ to }) => to === square);
  const last = isStill ? undefined : (ahead ?? scene.last);
  const isCentre = index * 2 + 1 === picture.cells.length;
  // Each of these is a part's name for the eye, and a message for the ear.
  const spoken = namesOf({
    centre: isCentre,
    safe: isCentre && picture.safeCentre,
    movable: choices.some(({ from }) => from === square),
    removable: choices.some(({ kind, to }) => kind === 'remove' && to === square),
    target: !!step,
    victim: steps.some(({ captured }) => captured.includes(square)),
  });
  const seen = namesOf({
    selected: square === held,
    last: square === last?.to || square === last?.from,
    emptied: isEmptiedBy(last, square),
  });
  const label = (): string =>
    [
      square,
      say(colour ? `${colour}-stone` : 'empty'),
      ...spoken.map((name) => say(`is-${name}`)),
      ...(step?.captured.length ? [say('takes', { squares: step.captured.join(', ') })] : []),
      ...picture.marks.filter((mark) => mark.square === square).map((mark) => describeMark(mark, say)),
    ].join(', ');
  const leaving = (animated?.player === 'black') === (animated?.kind === 'remove') ? 'black' : 'white';
  const stone = colour
    ? html`<i part="stone ${colour}" class=${square === dragged ? 'lifted' : arrival(scene, square)}></i>`
    : isEmptiedBy(animated, square)
      ? html`<i class="leaving ${leaving}"></i>`
      : nothing;
  return html`<div part=${['square', ...spoken, ...seen].join(' ')} data-square=${square} role=${isStill ? nothing : 'gridcell'}
    aria-label=${isStill ? nothing : label()} aria-selected=${square === held || nothing}
    tabindex=${isStill ? nothing : isCursor ? 0 : -1}>${stone}</div>`;
}

function namesOf<Name extends string>(states: Record<Name, boolean>): Name[] {
  return (Object.keys(states) as Name[]).filter((name) => states[name]);
}

/** The stone on `square` once `action`, if there is one, has been played. */
function colourAfter(action: ActionFacts | undefined, square: string, before: Player | undefined): Player | undefined {
  if (square === action?.from || isEmptiedBy(action, square)) return undefined;
  return square === action?.to ? action.player : before;
}

function isEmptiedBy(action: ActionFacts | undefined, square: string): boolean {
  return !!action && (action.captured.includes(square) || (action.kind === 'remove' && action.to === square));
}

/** The class that animates a stone onto `square`. */
function arrival({ animated, droppedOn, picture }: BoardScene, square: string): string {
  if (animated?.to !== square) return '';
  const { from } = animated;
  if (!from || droppedOn === square) return 'dropping';
  const forward = square > from === (picture.orientation === 'normal');
  return `sliding ${from[0] === square[0] ? (forward ? 'up' : 'down') : forward ? 'right' : 'left'}`;
}
