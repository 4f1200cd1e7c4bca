import { html, nothing, svg } from 'lit';
import type { Player } from '../../game/state.js';
import { describeMark } from '../../picture/describe.js';
import type { Picture } from '../../picture/draw.js';
import { type Spot, spotsOf } from '../../picture/geometry.js';
import type { ActionFacts } from '../../worker/action-facts.js';
import { squareBehind } from '../../worker/action-squares.js';
import type { Say } from '../messages/translator.js';
import { COLOURS, type Grid, stoneView } from '../views/board.js';

/** What can be done on the board, and what has just been. */
interface Play {
  choices: ActionFacts[];
  lastTurn: ActionFacts[];
  /** The square whose stone is picked up, and whether it is being dragged. */
  held: string;
  isDragged: boolean;
  droppedOn: string;
  /** An action to draw as played, though the picture is from before it. */
  ahead?: ActionFacts;
  animated?: ActionFacts;
}

/** The states of the squares, for the eye and for the ear. */
export function gridOf(picture: Picture, play: Play, say: Say): Omit<Grid, 'summary' | 'cursor'> {
  const { choices, held, isDragged, ahead, animated } = play;
  const spots = new Map(spotsOf(picture.size, picture.orientation).map((spot) => [spot.square, spot]));
  const steps = held ? choices.filter(({ from }) => from === held) : [];
  const earlier = play.lastTurn.filter(({ player }) => player === (ahead?.player ?? player));
  const lastTurn = ahead ? [...earlier, ahead] : earlier;

  const look: Grid['look'] = ({ square }, before, own) => {
    const colour = colourAfter(ahead, square, before);
    const step = steps.find(({ to }) => to === square);
    const emptier = lastTurn.find((action) => isEmptiedBy(action, square));
    // Each of these is a part's name, and a message too.
    const spoken = [
      ...own,
      choices.some(({ from }) => from === square) && 'movable',
      choices.some(({ kind, to }) => kind === 'remove' && to === square) && 'removable',
      step && 'target',
      steps.some(({ captured }) => captured.includes(square)) && 'victim',
    ].filter(Boolean) as 'centre'[];
    const seen = [
      square === held && 'selected',
      lastTurn.some(({ from, to }) => square === from || square === to) && 'last',
      emptier && 'emptied',
    ].filter(Boolean) as string[];
    const label = [
      square,
      say(colour ? `${colour}-stone` : 'empty'),
      ...spoken.map((name) => say(`is-${name}`)),
      ...(step?.captured.length ? [say('takes', { squares: step.captured.join(', ') })] : []),
      ...picture.marks.filter((mark) => mark.square === square).map((mark) => describeMark(mark, say)),
    ].join(', ');
    const lost = (emptier?.player === 'black') === (emptier?.kind === 'remove') ? 'black' : 'white';
    const stone = colour
      ? stoneView(colour, isDragged && square === held ? 'lifted' : arrival(picture, play, square))
      : emptier && html`<i class="lost ${lost} ${isEmptiedBy(animated, square) ? 'leaving' : ''}"></i>`;
    return { parts: [...spoken, ...seen], stone, label };
  };

  return {
    label: say('board', { size: picture.size }),
    rowOrder: Array.from({ length: picture.size }, (_, rank) => rank + 1).join(' '),
    look,
    carried: isDragged
      ? stoneView(COLOURS[picture.cells[(spots.get(held) as Spot).index]] as Player, 'carried')
      : nothing,
    overlay: (steps.length ? steps : lastTurn).flatMap(({ to, captured }) =>
      captured.map((victim) => trapView(spots.get(to) as Spot, spots.get(squareBehind(victim, to)) as Spot)),
    ),
  };
}

/** The class that tells the styles what is due. */
export function dueClass({ choices, held }: Play): string {
  if (choices[0]?.kind === 'place') return 'placing';
  return !held && choices.every(({ to, captured }) => captured.length || !to) ? 'capturing' : '';
}

/** Two jaws that close on the square between the stones that trapped it. */
function trapView(first: Spot, second: Spot): unknown {
  const turn = first.x === second.x ? 90 : 0;
  const place = `translate(${(first.x + second.x) / 2} ${(first.y + second.y) / 2}) rotate(${turn})`;
  return svg`<path class="trap" transform=${place} d="M-6.4-1.7-3.6 0-6.4 1.7zM6.4-1.7 3.6 0 6.4 1.7z" />`;
}

/** The stone on `square` once `action`, if there is one, has been played. */
function colourAfter(action: ActionFacts | undefined, square: string, before: Player | undefined): Player | undefined {
  if (square === action?.from || isEmptiedBy(action, square)) return undefined;
  return square === action?.to ? action.player : before;
}

function isEmptiedBy(action: ActionFacts | undefined, square: string): boolean {
  return !!action && (action.captured.includes(square) || (action.kind === 'remove' && action.to === square));
}

/** The class that animates a stone onto `square`. */
function arrival({ orientation }: Picture, { animated, droppedOn }: Play, square: string): string {
  if (animated?.to !== square) return '';
  const { from } = animated;
  if (!from || droppedOn === square) return 'dropping';
  const forward = square > from === (orientation === 'normal');
  return `sliding ${from[0] === square[0] ? (forward ? 'up' : 'down') : forward ? 'right' : 'left'}`;
}
