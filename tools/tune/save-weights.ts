import { writeFileSync } from 'node:fs';
import { MOVING_WEIGHTS, PLACING_WEIGHTS } from '../../src/ai/weights.js';
import { SIZES } from '../../src/rules/squares.js';

const LETTERS_PER_LINE = 110;

/** Writes the weights in force as the source of src/ai/weights.ts. */
export function saveWeights(path: string): void {
  const moving = SIZES.map((size) => `  ${size}: [${MOVING_WEIGHTS[size].join(', ')}],\n`);
  const placing = SIZES.map((size) => {
    const lines = split([...PLACING_WEIGHTS[size]], LETTERS_PER_LINE).map(
      (line) => `'${line.join('').replaceAll('\\', '\\\\')}'`,
    );
    return `  ${size}: ${lines.join('\n    + ')},\n`;
  });
  writeFileSync(
    path,
    `// Written by \`npm run tune\`.
import type { Size } from '../rules/squares.js';

/** Three for each count of the evaluation. */
export const MOVING_WEIGHTS: Record<Size, number[]> = {
${moving.join('')}};

/** For each unit of the placing network, a weight for each square, packed as placing.ts describes. */
export const PLACING_WEIGHTS: Record<Size, string> = {
${placing.join('')}};
`,
  );
}

function split<Item>(items: Item[], length: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / length) }, (_, line) =>
    items.slice(line * length, (line + 1) * length),
  );
}
