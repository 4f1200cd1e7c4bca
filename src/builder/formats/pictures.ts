import { type PictureOptions, toSvg } from '../../picture.js';
import type { Chapter, Unit } from '../unit/unit.js';

/** Wide enough for 13 cm at 300 dots an inch. */
const PNG_WIDTH = 1600;

/** The chapter's start, as the text of an SVG file. */
export function svgOf(chapter: Chapter, { theme }: Pick<Unit, 'theme'>): string {
  const { position, rules, marks, caption } = chapter;
  const { orientation, coordinates } = chapter.options as PictureOptions;
  return toSvg({ position, rules, marks, caption, theme, orientation, coordinates });
}

export function svgAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export async function pngOf(svg: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: svgAddress(svg) });
  await image.decode();
  const canvas = new OffscreenCanvas(PNG_WIDTH, Math.round((PNG_WIDTH * image.height) / image.width));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
