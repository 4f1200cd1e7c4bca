import type { State } from '../game/state.js';
import type { Picture } from '../picture/draw.js';
import type { Failure } from '../worker/failure.js';
import type { View } from './view/view.js';
import type { Dressing } from './views/frame.js';

/** What stands on a board once it has loaded: a still position, or a session with the engine. */
export interface Stage {
  readonly state: State | null;
  /** Null until it is ready. */
  readonly view: View | null;
  /** What is wrong with the markup, to be shown in the board's place. */
  readonly fault?: Failure;
  /** Whether the markup has yet to be opened. */
  readonly isStarting: boolean;
  /** The stones and marks. Left out until there are some to show. */
  readonly subject?: Pick<Picture, 'size' | 'cells' | 'marks' | 'safeCentre'>;
  /** All that is drawn besides the picture. */
  dress?(picture: Picture): Dressing | undefined;
  /** Catches up with the element before it is drawn. */
  update(): void;
}
