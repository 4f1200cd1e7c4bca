import { type TemplateResult, html, nothing } from 'lit';
import type { Player } from '../../game/state.js';
import type { Mark } from '../../notation/marks.js';
import { describeMark } from '../../picture/describe.js';
import { parseSquare } from '../../worker/core.js';
import type { ActionFacts } from '../../worker/protocol.js';
import type { Context } from '../context.js';
import { drawMarks } from './marks.js';
import { pictureOf } from './picture.js';

const COLOURS: Record<string, Player | undefined> = { b: 'black', w: 'white' };

/** What is worked out once for all the squares. */
interface Scene {
  size: number;
  cursor: string;
  /** The square of the stone in hand, or ''. */
  held: string;
  choices: ActionFacts[];
  marks: Mark[];
}

export function boardView(context: Context): TemplateResult {
  const { input, mode, settings, session, size, words } = context;
  const { rows, cursor } = input;
  const { still } = mode;
  const held = session.ahead ? '' : input.dragged || input.selected;
  const scene: Scene = { size, cursor, held, choices: session.ahead ? [] : mode.choices(), marks: mode.marks() };
  const picture = pictureOf(context);
  const [first] = scene.choices;
  const isCapturing =
    !input.selected && scene.choices.every(({ kind, captured }) => captured.length || kind === 'pass');
  const edge = (names: string[], side: string): unknown =>
    settings.coordinates === 'shown'
      ? html`<div part="coordinates" class=${side} aria-hidden="true">${names.map((name) => html`<span>${name}</span>`)}</div>`
      : '';
  return html`
    <div part="board" dir="ltr" data-size=${size} class=${first?.kind === 'place' ? 'placing' : isCapturing ? 'capturing' : ''}>
      <div class="grid" role=${still ? 'img' : 'grid'} aria-label=${still ? picture.description : words.say('board', { size })}
        aria-description=${still ? nothing : words.say(settings.mode === 'replay' ? 'keys-replay' : 'keys')}
        @click=${still ? nothing : input} @keydown=${input} @focusin=${input}
        @pointerdown=${input} @pointermove=${input} @pointerup=${input} @pointercancel=${input}>
        ${rows.map(
          (row) => html`
          <div role=${still ? nothing : 'row'}>${row.map(({ square, index }) => squareView(context, scene, square, index))}</div>
        `,
        )}
        ${input.dragged ? html`<i class="carried" part="stone ${COLOURS[session.view?.cells[parseSquare(input.dragged, size)] ?? '']}"></i>` : ''}
      </div>
      <svg part="marks" viewBox="0 0 ${size * 10} ${size * 10}" aria-hidden="true">${drawMarks(picture)}</svg>
      ${edge(
        rows[0].map(({ square }) => square[0]),
        'files',
      )}
      ${edge(
        rows.map(([{ square }]) => square[1]),
        'ranks',
      )}
    </div>
  `;
}

function squareView(
  context: Context,
  { size, cursor, held, choices, marks }: Scene,
  square: string,
  index: number,
): TemplateResult {
  const {
    input,
    mode: { still },
    session: { view, game, animated, ahead },
    words,
  } = context;
  const colour = colourAfter(ahead, square, COLOURS[view?.cells[index] ?? '']);
  const steps = held ? choices.filter(({ from }) => from === held) : [];
  const step = steps.find(({ to }) => to === square);
  const last = still ? undefined : (ahead ?? game?.last);
  const isCentre = index * 2 + 1 === size * size;
  // Each state is a part's name for the eye, and all but the last three a message for the ear.
  const states = {
    centre: isCentre,
    safe: isCentre && view?.rules.centre === 'safe',
    movable: choices.some(({ from }) => from === square),
    removable: choices.some(({ kind, to }) => kind === 'remove' && to === square),
    target: !!step,
    victim: steps.some(({ captured }) => captured.includes(square)),
    selected: square === held,
    last: square === last?.to || square === last?.from,
    emptied: isEmptiedBy(last, square),
  };
  const names = (Object.keys(states) as (keyof typeof states)[]).filter((name) => states[name]);
  const label = (): string =>
    [
      square,
      words.say(colour ? `${colour}-stone` : 'empty'),
      ...names.flatMap((name) =>
        name === 'selected' || name === 'last' || name === 'emptied' ? [] : words.say(`is-${name}`),
      ),
      ...(step?.captured.length ? [words.say('takes', { squares: step.captured.join(', ') })] : []),
      ...marks.filter((mark) => mark.square === square).map((mark) => describeMark(mark, (word) => words.say(word))),
    ].join(', ');
  const leaving = animated?.kind === 'remove' ? animated.player : animated?.player === 'black' ? 'white' : 'black';
  const stone = colour
    ? html`<i part="stone ${colour}" class=${square === input.dragged ? 'lifted' : arrival(context, square)}></i>`
    : isEmptiedBy(animated, square)
      ? html`<i class="leaving ${leaving}"></i>`
      : '';
  return html`
    <div part=${['square', ...names].join(' ')} data-square=${square} role=${still ? nothing : 'gridcell'} aria-label=${still ? nothing : label()}
      aria-selected=${states.selected || nothing} tabindex=${still ? nothing : square === cursor ? 0 : -1}>${stone}</div>
  `;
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
function arrival({ session: { animated }, input, settings }: Context, square: string): string {
  if (animated?.to !== square) return '';
  const { from } = animated;
  if (!from || input.droppedOn === square) return 'dropping';
  const forward = square > from === (settings.orientation === 'normal');
  return `sliding ${from[0] === square[0] ? (forward ? 'up' : 'down') : forward ? 'right' : 'left'}`;
}
