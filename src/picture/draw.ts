import { SQUARE_WIDTH, type Spot, spotsOf } from './geometry.js';
import { type MarkedBoard, shapesOf } from './marks.js';
import { THEMES, type Theme } from './themes.js';

export interface Picture extends MarkedBoard {
  safeCentre: boolean;
  theme: Theme;
  coordinates: 'shown' | 'hidden';
  /** Written under the board, unless it is empty. */
  caption: string;
  /** The position in words. */
  description: string;
}

const PIXELS_PER_UNIT = 6;
const CAPTION_LINE_HEIGHT = 4;
/** With no DOM, text cannot be measured. These widths leave room for capitals in a wide font, and for ideographs. */
const LETTER_WIDTH = 2;
const IDEOGRAPH_WIDTH = 3.1;

/** The light on sand, as discs over a square's middle, each shifted down and to the right. */
type Disc = [width: number, shift: number, colour: string, opacity: number];
const HOLLOW: Disc[] = [
  [8.8, 0.3, '#fff', 0.4],
  [8.8, 0, '#a8834e', 1],
  [8.2, 0.2, '#c5a26b', 1],
  [7.4, 0.5, '#d7b680', 1],
];
const SHADOW: Disc[] = [[7.5, 0.3, '#2d1a05', 0.45]];
const SHINE: Disc[] = [4, 2.8, 1.6].map((width) => [width, -1, '#fff', 0.08]);

/** A standalone SVG file on one line. Sand has hollows and pebbles, and the other themes are line art. */
export function drawPicture(picture: Picture): string {
  const { size, theme, coordinates, caption, description } = picture;
  const { board, ink, mark } = THEMES[theme];
  const side = size * SQUARE_WIDTH;
  const margin = coordinates === 'shown' ? 5 : 1;
  const width = side + 2 * margin;
  const lines = wrap(caption, width);
  const height = width + (lines.length && lines.length * CAPTION_LINE_HEIGHT + 2);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-margin} ${-margin} ${width} ${height}"`,
    ` width="${width * PIXELS_PER_UNIT}" height="${height * PIXELS_PER_UNIT}" role="img"`,
    ` font-family="sans-serif" text-anchor="middle" color="${mark}">`,
    `<title>${escapeXml(caption || description)}</title>`,
    caption && `<desc>${escapeXml(description)}</desc>`,
    `<rect x="${-margin}" y="${-margin}" width="${width}" height="${height}"`,
    ` rx="${theme === 'sand' ? 2 : 0}" fill="${board}"/>`,
    drawGrid(picture),
    drawStones(picture),
    `<g fill="${ink}" font-size="3">`,
    coordinates === 'shown' ? drawCoordinates(picture) : '',
    ...lines.map((line, index) => drawText(line, side / 2, side + margin + (index + 1) * CAPTION_LINE_HEIGHT)),
    '</g>',
    drawMarks(picture),
    '</svg>',
  ].join('');
}

function drawGrid({ size, safeCentre, theme, orientation }: Picture): string {
  const side = size * SQUARE_WIDTH;
  const middle = `M${side / 2} ${side / 2}`;
  const { ink } = THEMES[theme];
  const wall = safeCentre ? `${middle}m-4.3-4.3h8.6v8.6h-8.6z` : '';
  const drawLines = (lines: string): string =>
    `<path d="${lines}${wall}" fill="none" stroke="${ink}" stroke-width=".2"/>`;
  if (theme === 'sand')
    return drawDiscs(spotsOf(size, orientation), HOLLOW) + drawLines(`${middle}m-1.7-1.7 3.4 3.4m0-3.4-3.4 3.4`);
  let lines = '';
  for (let at = 0; at <= side; at += SQUARE_WIDTH) lines += `M0 ${at}H${side}M${at} 0V${side}`;
  // The cross reaches the corners, so that it shows around a stone or a mark.
  return drawLines(`${lines}${middle}m-5-5 10 10m0-10-10 10`);
}

function drawStones({ size, cells, orientation, theme }: Picture): string {
  const { ink, paper } = THEMES[theme];
  const spots = spotsOf(size, orientation).filter(({ index }) => cells[index] !== '.');
  const stones = spots
    .map(({ x, y, index }) => `<circle cx="${x}" cy="${y}" r="3.5" fill="${cells[index] === 'b' ? ink : paper}"/>`)
    .join('');
  if (theme === 'sand') return drawDiscs(spots, SHADOW) + stones + drawDiscs(spots, SHINE);
  return `<g stroke="${ink}" stroke-width=".35">${stones}</g>`;
}

/**
 * Each disc is a line of no length with round ends. A gradient would need an id, and many pictures may share a page.
 */
function drawDiscs(spots: Spot[], discs: Disc[]): string {
  const dots = spots.map(({ x, y }) => `M${x} ${y}h0`).join('');
  const layers = discs.map(
    ([width, shift, colour, opacity]) =>
      `<path d="${dots}" transform="translate(${shift} ${shift})" ` +
      `stroke-width="${width}" stroke="${colour}" opacity="${opacity}"/>`,
  );
  return `<g stroke-linecap="round">${layers.join('')}</g>`;
}

function drawCoordinates({ size, orientation }: Picture): string {
  const spots = spotsOf(size, orientation);
  const ranks = spots.filter(({ x }) => x < SQUARE_WIDTH).map(({ square, y }) => drawText(square[1], -2.5, y + 1));
  const files = spots.slice(-size).map(({ square, x, y }) => drawText(square[0], x, y + 8.5));
  return [...ranks, ...files].join('');
}

function drawMarks(picture: Picture): string {
  const { paths, labels } = shapesOf(picture);
  const edged = 'stroke-linejoin="round" paint-order="stroke"';
  return [
    ...paths.map(
      ({ outline, transform }) =>
        `<path d="${outline}" transform="${transform}" fill="currentColor" stroke="#fff" stroke-width=".45" ${edged}/>`,
    ),
    ...labels.map(
      ({ text, x, y, fontSize, fill, edge }) =>
        `<text x="${x}" y="${y}" dy=".35em" font-weight="700" font-size="${fontSize}" ` +
        `fill="${fill}" stroke="${edge}" ${edged}>${escapeXml(text)}</text>`,
    ),
  ].join('');
}

function drawText(text: string, x: number, y: number): string {
  return `<text x="${x}" y="${y}" unicode-bidi="plaintext">${escapeXml(text)}</text>`;
}

/** Breaks a text between words, or within one that is longer than a line. */
function wrap(text: string, width: number): string[] {
  const letters = Math.floor(width / (/[\u2e80-\u{10ffff}]/u.test(text) ? IDEOGRAPH_WIDTH : LETTER_WIDTH));
  return text.replace(/\s+/g, ' ').match(new RegExp(`\\S.{0,${letters - 1}}(?= |$)|\\S{${letters}}`, 'gu')) ?? [];
}

/** XML forbids control characters and lone surrogates even when they are escaped, so those become spaces. */
function escapeXml(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ').replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
