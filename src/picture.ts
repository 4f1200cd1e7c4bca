/**
 * Pictures of positions, with no DOM: for build scripts and servers.
 * @module siga-board/picture
 */
import { SigaError } from './notation/siga-error.js';
import { type PictureOptions, readDiagram } from './picture/diagram.js';
import { drawPicture } from './picture/draw.js';

export type { PictureOptions };

/** The text of an SVG file, the same as a board's `toSvg()` gives. Throws a `SigaError` if an option cannot be read. */
export function toSvg(options: PictureOptions = {}): string {
  if (!options || typeof options !== 'object')
    throw new SigaError('bad-argument', 'toSvg takes an object, such as { position } or { record }');
  return drawPicture(readDiagram(options));
}
