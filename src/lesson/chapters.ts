import type { SigaBoard } from '../element/siga-board.js';
import { readSettings } from '../notation/settings.js';

/** A board that sets a task. */
export interface TaskBoard {
  board: SigaBoard;
  /** What its progress is stored under. */
  name: string;
  /** Its chapter's title, with a number if the chapter has several tasks. */
  title: string;
}

export interface Chapter {
  section: HTMLElement;
  /** What the reader's place is stored under. */
  name: string;
  title: string;
  tasks: TaskBoard[];
}

function setsTask(board: SigaBoard): boolean {
  const { mode, goal } = readSettings(board).settings;
  return mode === 'puzzle' || (mode === 'play' && goal !== 'none');
}

/** Names elements by their `id`. One that has none, or a copy of an earlier one's, is named by its place. */
function namer(): (element: Element) => string {
  const names = new Set<string>();
  return ({ id }) => {
    const name = id && !names.has(`#${id}`) ? `#${id}` : String(names.size);
    names.add(name);
    return name;
  };
}

/** Reads a lesson's chapters from its markup as it stands. */
export function chaptersOf(lesson: HTMLElement): Chapter[] {
  const nameChapter = namer();
  const nameTask = namer();
  return [...lesson.querySelectorAll<HTMLElement>(':scope > section')].map((section, index) => {
    const title = section.querySelector('h1, h2, h3, h4, h5, h6')?.textContent.trim() || String(index + 1);
    const boards = [...section.querySelectorAll('siga-board')].filter(setsTask);
    const tasks = boards.map((board, place) => ({
      board,
      name: nameTask(board),
      title: boards.length > 1 ? `${title} (${place + 1})` : title,
    }));
    return { section, name: nameChapter(section), title, tasks };
  });
}
