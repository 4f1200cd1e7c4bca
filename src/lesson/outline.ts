import type { SigaBoard } from '../element/siga-board.js';
import { readSettings } from '../notation/settings.js';

/** A lesson's chapters and tasks. Progress is stored under their names. */
export interface Outline {
  chapters: { section: HTMLElement; name: string; title: string }[];
  tasks: { board: SigaBoard; name: string; title: string; chapter: number }[];
}

/** Reads a lesson's markup as it stands. */
export function outlineOf(lesson: HTMLElement): Outline {
  const chapters: Outline['chapters'] = [];
  const tasks: Outline['tasks'] = [];
  lesson.querySelectorAll<HTMLElement>(':scope>section').forEach((section, chapter) => {
    const title = section.querySelector('h1,h2,h3,h4,h5,h6')?.textContent ?? String(chapter + 1);
    chapters.push({ section, name: nameOf(section, chapters), title });
    for (const board of section.querySelectorAll('siga-board')) {
      const { mode, goal } = readSettings(board).settings;
      if (mode === 'puzzle' || (mode === 'play' && goal !== 'none'))
        tasks.push({ board, name: nameOf(board, tasks), title, chapter });
    }
  });
  return { chapters, tasks };
}

/** An element's `id`, or its place if it has none or has a copy of an earlier one's. */
function nameOf({ id }: Element, earlier: { name: string }[]): string {
  return id && !earlier.some(({ name }) => name === `#${id}`) ? `#${id}` : String(earlier.length);
}
