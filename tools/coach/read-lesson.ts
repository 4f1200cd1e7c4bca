import { readFileSync } from 'node:fs';
import { Game } from '../../src/game/game.js';

/** A puzzle as a page of the demo has it. */
export interface WrittenPuzzle {
  id: string;
  title: string;
  grade?: string;
  /** The sentence that tells the reader what to do. */
  task: string;
  fallback: string;
  game: Game;
}

/** The puzzles of a lesson in `demo`. Throws unless it finds some, and all that the page has. */
export function readLesson(page: string): WrittenPuzzle[] {
  const html = readFileSync(`demo/${page}`, 'utf8');
  const sections = html.split('<section').filter((section) => section.includes('mode="puzzle"'));
  if (!sections.length || sections.length !== html.split('mode="puzzle"').length - 1)
    throw new Error(`${page} does not have one puzzle in each chapter`);
  return sections.map((section) => {
    const find = (pattern: RegExp): string | undefined => pattern.exec(section)?.[1];
    const attribute = (name: string): string | undefined => find(new RegExp(`<siga-board[^>]*\\s${name}="([^"]*)"`));
    return {
      id: attribute('id') ?? '',
      title: find(/<h2>([^<]*)/) ?? '',
      grade: find(/class="grade">(\w+)/),
      task: find(/class="goal">(?:<span.*<\/span> )?([^<]*)/) ?? '',
      fallback: find(/slot="fallback">([^<]*)/) ?? '',
      game: Game.fromRecord(attribute('record') ?? '', { position: attribute('position'), rules: attribute('rules') }),
    };
  });
}
