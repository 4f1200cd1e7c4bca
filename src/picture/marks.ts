import type { Mark } from '../notation/marks.js';
import type { Size } from '../rules/squares.js';
import { type Orientation, type Spot, SQUARE_WIDTH, round, spotsOf } from './geometry.js';

export interface MarkedBoard {
  size: Size;
  /** One letter a square from a1 on: `b`, `w` or `.`. */
  cells: string;
  marks: readonly Mark[];
  orientation: Orientation;
}

/** A ring or an arrow: a path to fill, with a white edge so that it shows on a black stone. */
interface MarkPath {
  outline: string;
  transform: string;
}

/** Bold text centred on a square, with an edge that parts it from whatever lies under it. */
interface MarkLabel {
  text: string;
  x: number;
  y: number;
  fontSize: number;
  fill: string;
  edge: string;
}

/** The labels are drawn last, so that nothing covers them. */
export interface MarkShapes {
  paths: MarkPath[];
  labels: MarkLabel[];
}

const LARGEST_LABEL = 4.6;
/** How far from the middle of a labelled square an arrow keeps. */
const LABEL_RADIUS = 2.9;
const ARROW = { tailGap: 2.2, tipGap: 0.6, headLength: 2.8 };
const RING = { outer: 4.7, inner: 3.9, dashes: 12 };

/** A ring is dashed: in black and white, a whole one on an empty square is a white stone. */
const RING_OUTLINE = Array.from({ length: RING.dashes }, (_, dash) => {
  const corner = (radius: number, offset: number): string => {
    const angle = (2 * Math.PI * (dash + offset)) / RING.dashes;
    return `${round(radius * Math.cos(angle))} ${round(radius * Math.sin(angle))}`;
  };
  const { outer, inner } = RING;
  return `M${corner(outer, -0.3)} ${corner(outer, 0.3)} ${corner(inner, 0.3)} ${corner(inner, -0.3)}z`;
}).join('');

/** A board's marks as shapes, in the space of `Spot`. */
export function shapesOf({ size, cells, marks, orientation }: MarkedBoard): MarkShapes {
  const spots = new Map(spotsOf(size, orientation).map((spot) => [spot.square, spot]));
  const labelled = new Set(marks.filter(({ label }) => label).map(({ square }) => square));
  const shapes: MarkShapes = { paths: [], labels: [] };
  for (const { square, to, label } of marks) {
    const spot = spots.get(square) as Spot;
    if (label) shapes.labels.push(labelOn(spot, label, cells[spot.index] === 'b'));
    else if (to) shapes.paths.push(arrowBetween(spot, spots.get(to) as Spot, labelled));
    else shapes.paths.push({ outline: RING_OUTLINE, transform: `translate(${spot.x} ${spot.y})` });
  }
  return shapes;
}

function labelOn({ x, y }: Spot, text: string, isOnBlack: boolean): MarkLabel {
  const fontSize = round(Math.min(LARGEST_LABEL, SQUARE_WIDTH / [...text].length));
  return { text, x, y, fontSize, fill: isOnBlack ? '#fff' : '#111', edge: isOnBlack ? '#111' : '#fff' };
}

function arrowBetween(from: Spot, to: Spot, labelled: Set<string>): MarkPath {
  const across = to.x - from.x;
  const down = to.y - from.y;
  const tail = labelled.has(from.square) ? LABEL_RADIUS : ARROW.tailGap;
  const tip = round(Math.hypot(across, down) - (labelled.has(to.square) ? LABEL_RADIUS : ARROW.tipGap));
  const neck = round(tip - ARROW.headLength);
  return {
    outline: `M${tail}-.6H${neck}V-1.8L${tip} 0 ${neck} 1.8V.6H${tail}z`,
    transform: `translate(${from.x} ${from.y}) rotate(${round((Math.atan2(down, across) * 180) / Math.PI)})`,
  };
}
