import type { Mark } from '../notation/marks.js';
import { spotsOf } from './geometry.js';
import type { MarkedBoard } from './marks.js';

/** Gives one of a description's words, in the reader's language. `board` is a phrase that tells the size. */
export type Vocabulary = (word: 'board' | 'black' | 'white' | 'ring' | 'arrow' | 'label') => string;

/** The whole position in words, for someone who cannot see the picture. */
export function describeBoard({ size, cells, marks }: Omit<MarkedBoard, 'orientation'>, say: Vocabulary): string {
  const squares = spotsOf(size, 'normal');
  const stones = (['black', 'white'] as const).map((colour) => {
    const held = squares.filter(({ index }) => cells[index] === colour[0]).map(({ square }) => square);
    return `${say(colour)}: ${held.sort().join(', ') || 0}`;
  });
  return [say('board'), ...stones, ...marks.map((mark) => describeMark(mark, say))].join('. ');
}

export function describeMark({ square, to, label }: Mark, say: Vocabulary): string {
  if (to) return `${say('arrow')} ${square}-${to}`;
  return label ? `${say('label')} ${square} ${label}` : `${say('ring')} ${square}`;
}
