import type { Settings } from '../notation/settings.js';
import { describeBoard } from '../picture/describe.js';
import type { Picture } from '../picture/draw.js';
import { Lazy } from '../worker/lazy.js';
import { type Markup, previewOf } from './markup.js';
import type { Say } from './messages/translator.js';
import type { Stage } from './stage.js';

const drawing = new Lazy(() => import('../picture/draw.js'));

/** What a board shows: its `subject`, or until it has one, what its markup gives. */
export function pictureOf(
  { marks, caption }: Record<'marks' | 'caption', unknown>,
  subject: Stage['subject'],
  markup: Markup | undefined,
  { theme, orientation, coordinates }: Settings,
  say: Say,
): Picture {
  const board = subject ?? { ...previewOf(markup, String(marks ?? '')), safeCentre: false };
  return {
    ...board,
    theme,
    orientation,
    coordinates,
    caption: String(caption ?? ''),
    // A board that takes input seldom needs it.
    get description(): string {
      return describeBoard(board, (word) => say(word, { size: board.size }));
    },
  };
}

export async function svgOf(picture: Picture): Promise<string> {
  return (await drawing.load()).drawPicture(picture);
}
