import type { SigaBoard } from '../element/siga-board.js';
import { fingerprint } from '../game/task-fingerprint.js';
import { taskIdentity } from '../game/task-identity.js';
import { readSettings, usersOf } from '../notation/settings.js';
import type { BoardGames } from './board-games.js';

export interface OutlineTask {
  board: SigaBoard;
  name: string;
  /** The name that it has for as long as its game is not known, as when its file has not come. */
  interimName: string;
  /** What it asks, which takes reading its record. */
  identify: () => string;
  /** Its chapter's title. */
  title: string;
  chapter: number;
}

/** A lesson's chapters and tasks. Progress is stored under their names. */
export interface Outline {
  chapters: { section: HTMLElement; name: string; title: string }[];
  tasks: OutlineTask[];
}

/** Which chapter is open: the one with that name, or else the one that now stands at that place. */
export interface Bookmark {
  chapter?: string;
  place?: number;
}

/** Stands where a chapter's name would, for the page after the last chapter. */
const SUMMARY = 'summary';

/** Reads a lesson's markup as it stands. */
export function outlineOf(lesson: HTMLElement, games: BoardGames): Outline {
  const outline: Outline = { chapters: [], tasks: [] };
  const [nameChapter, nameTask, nameForNow] = [namer(), namer(), namer()];
  // Boards that came from `innerHTML` are not yet boards.
  customElements.upgrade(lesson);
  lesson.querySelectorAll<HTMLElement>(':scope>section').forEach((section, chapter) => {
    const heading = section.querySelector('h1,h2,h3,h4,h5,h6')?.textContent.replace(/\s+/g, ' ').trim();
    const title = heading || String(chapter + 1);
    const tasks = [...section.querySelectorAll('siga-board')].flatMap((board) => {
      const goal = goalOf(board);
      if (goal === undefined) return [];
      const interimName = nameForNow('', () => `?${fingerprint([board.src, board.game])}`);
      const identify = (): string => {
        const game = games.gameOf(board);
        return game ? taskIdentity(game, goal) : interimName;
      };
      return { board, name: nameTask(board.id, identify), interimName, identify, title, chapter };
    });
    const name = nameChapter(section.id, () => `@${tasks[0]?.name ?? fingerprint(heading)}`);
    outline.chapters.push({ section, name, title });
    outline.tasks.push(...tasks);
  });
  return outline;
}

/** The names that `tasks` would have if none had an `id`. */
export function namesWithoutIds(tasks: OutlineTask[]): string[] {
  const name = namer();
  return tasks.map(({ identify }) => name('', identify));
}

export function bookmarkAt(chapters: string[], place: number): Bookmark {
  return { chapter: chapters[place] ?? SUMMARY, place };
}

/** From 0. The summary comes after the last chapter. A bookmark that was stored by place has that as its name. */
export function placeOf(chapters: string[], { chapter, place = Number(chapter) }: Bookmark): number {
  const named = [...chapters, SUMMARY].indexOf(chapter as string);
  return named < 0 ? Math.max(0, Math.min(Math.floor(place) || 0, chapters.length - 1)) : named;
}

/** '' for a puzzle, and undefined for a board that sets no task. To win as White is not to win as Black. */
function goalOf(board: SigaBoard): string | undefined {
  const { settings } = readSettings(board);
  const { mode, goal, start } = settings;
  if (mode === 'puzzle') return '';
  return mode === 'play' && goal !== 'none' ? [goal, start, ...usersOf(settings)].join(' ') : undefined;
}

/** Names things by their `id`, or by what they are if they have none of their own. Twins are numbered. */
function namer(): (id: string, identify: () => string) => string {
  const counts = new Map<string, number>();
  return (id, identify) => {
    const name = id && !counts.has(`#${id}`) ? `#${id}` : identify();
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count > 1 ? `${name}.${count}` : name;
  };
}
