import type { Say } from '../messages/words.js';
import type { Chapter } from './unit.js';

export function chapterName({ title, caption }: Chapter, index: number, say: Say): string {
  return title.trim() || caption.trim() || say('chapter-number', { number: index + 1 });
}
