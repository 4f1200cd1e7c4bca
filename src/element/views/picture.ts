import { describeBoard } from '../../picture/describe.js';
import type { Picture } from '../../picture/draw.js';
import type { Size } from '../../rules/squares.js';
import type { Context } from '../context.js';

/** What the board shows now, as `drawPicture` takes it. */
export function pictureOf({ host, mode, session: { view }, settings, size, words }: Context): Picture {
  const board = { size: size as Size, cells: view?.cells ?? '.'.repeat(size * size), marks: mode.marks() };
  return {
    ...board,
    safeCentre: view?.rules.centre === 'safe',
    theme: settings.theme,
    orientation: settings.orientation,
    coordinates: settings.coordinates,
    caption: host.caption ?? '',
    description: describeBoard(board, (word) => words.say(word, { size })),
  };
}
