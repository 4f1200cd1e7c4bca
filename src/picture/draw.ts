import { SQUARE_WIDTH, spotsOf } from './geometry.js';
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

/** A standalone SVG file on one line: line art, which prints well, on the theme's ground. */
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
    `<rect x="${-margin}" y="${-margin}" width="${width}" height="${height}" fill="${board}"/>`,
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

function drawGrid({ size, safeCentre, theme }: Picture): string {
  const side = size * SQUARE_WIDTH;
  let lines = '';
  for (let at = 0; at <= side; at += SQUARE_WIDTH) lines += `M0 ${at}H${side}M${at} 0V${side}`;
  // The cross reaches the corners, so that it shows around a stone or a mark. A safe centre has a second wall.
  const middle = `M${side / 2} ${side / 2}`;
  const centre = `${middle}m-5-5 10 10m0-10-10 10${safeCentre ? `${middle}m-4.3-4.3h8.6v8.6h-8.6z` : ''}`;
  return `<path d="${lines}${centre}" fill="none" stroke="${THEMES[theme].ink}" stroke-width=".2"/>`;
}

function drawStones({ size, cells, orientation, theme }: Picture): string {
  const { ink, paper } = THEMES[theme];
  const stones = spotsOf(size, orientation)
    .filter(({ index }) => cells[index] !== '.')
    .map(({ x, y, index }) => `<circle cx="${x}" cy="${y}" r="3.5" fill="${cells[index] === 'b' ? ink : paper}"/>`);
  return `<g stroke="${ink}" stroke-width=".35">${stones.join('')}</g>`;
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
