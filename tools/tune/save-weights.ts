import { writeFileSync } from 'node:fs';
import { MOVING_WEIGHTS, PLACING_WEIGHTS, SHAPE_WEIGHTS } from '../../src/ai/weights.js';
import { SIZES } from '../../src/rules/squares.js';

const LETTERS_PER_LINE = 100;

/** Writes the weights in force as the source of src/ai/weights.ts. */
export function saveWeights(path: string, shapes: string = SHAPE_WEIGHTS): void {
  const moving = SIZES.map((size) => `  ${size}: [${MOVING_WEIGHTS[size].join(', ')}],\n`);
  const placing = SIZES.map((size) => `  ${size}:\n${quote(PLACING_WEIGHTS[size], '    ')},\n`);
  writeFileSync(
    path,
    `// Written by the tools \`tune\` and \`tune-exact\`. The letters are packed as network.ts describes.
import type { Size } from '../rules/squares.js';

/** Three for each count of the evaluation. */
export const MOVING_WEIGHTS: Record<Size, number[]> = {
${moving.join('')}};

/** For each unit of the placing network, a weight for each square. */
export const PLACING_WEIGHTS: Record<Size, string> = {
${placing.join('')}};

/** For each unit of the network of 5×5 shapes, a weight for each input. */
export const SHAPE_WEIGHTS: string =
${quote(shapes, '  ')};
`,
  );
}

function quote(letters: string, indent: string): string {
  const lines = [];
  for (let at = 0; at < letters.length; at += LETTERS_PER_LINE)
    lines.push(`${indent}'${letters.slice(at, at + LETTERS_PER_LINE).replaceAll('\\', '\\\\')}'`);
  return lines.join(' +\n');
}
