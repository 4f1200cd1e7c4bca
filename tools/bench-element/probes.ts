// The benchmark's side in the page, where it is the global `probes`.
import type { State } from '../../src/game/state.js';

type Board = HTMLElement & {
  ready?: Promise<void>;
  updateComplete?: Promise<unknown>;
  state?: State;
  undo?(): Promise<State>;
};

const board = (): Board => document.body.firstElementChild as Board;
const squareOf = (name: string): Element => board().shadowRoot?.querySelector(`[data-square="${name}"]`) as Element;

/** Resolves once the next frame has had its style, layout and paint. */
export function painted(): Promise<number> {
  return new Promise((resolve) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      port2.postMessage(0);
    }),
  );
}

export interface Start {
  /** Until the first frame that shows the first board with its pieces. */
  paintedMs: number;
  readyMs: number;
}

/** From asking for the script until `count` boards are painted, and until they are ready too. */
export async function timeStart(src: string, markup: string, count: number): Promise<Start> {
  const type = src.startsWith('/split') ? 'module' : '';
  const start = await painted();
  await new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement('script'), { src, type, onload, onerror })),
  );
  document.body.innerHTML = markup.repeat(count);
  const boards = [...document.body.children] as Board[];
  const ready = Promise.all(boards.map(({ ready, updateComplete }) => ready ?? updateComplete)).then(painted);
  await board().updateComplete;
  const hasPieces = (): boolean => !!board().shadowRoot?.querySelector('[part~=stone], [part*=piece]');
  const first = await (hasPieces() ? painted() : ready);
  const end = await ready;
  if (!hasPieces() || boards.some(({ state }) => state === null)) throw new Error(`Not drawn: ${markup}`);
  return { paintedMs: first - start, readyMs: end - start };
}

/** Where to press for the next move. A Siga board takes its last one back, and a chess knight goes to and fro. */
export async function nextMove(index: number): Promise<[x: number, y: number][]> {
  const state = await board().undo?.();
  const squares = state?.legal[0].split('-') ?? (index % 2 ? ['f3', 'g1'] : ['g1', 'f3']);
  return squares.map((square) => {
    const { x, y, width, height } = squareOf(square).getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });
}

let move: Promise<[heard: number, painted: number]>;

/** Times the next move from the release of the button: until the board's event, and until the first frame that shows it. */
export function watchMove(moveEvent: string): void {
  let released = 0;
  // A move may take two releases, and the last one counts.
  const onRelease = ({ timeStamp }: Event): unknown => (released = timeStamp);
  addEventListener('pointerup', onRelease, true);
  const heard = new Promise<number>((resolve) =>
    board().addEventListener(moveEvent, () => resolve(performance.now()), { once: true }),
  );
  // A chess board draws with its event. A Siga board draws the stone first.
  const drawn = board().state ? stoneArrives() : heard;
  move = Promise.all([heard, drawn.then(painted)]).then(([event, frame]) => {
    removeEventListener('pointerup', onRelease, true);
    return [event - released, frame - released];
  });
}

function stoneArrives(): Promise<void> {
  const target = squareOf(board().state?.legal[0].split('-')[1] as string);
  return new Promise((resolve) =>
    new MutationObserver((_, observer) => {
      if (!target.querySelector('[part~=stone]')) return;
      observer.disconnect();
      resolve();
    }).observe(target, { childList: true }),
  );
}

export const timedMove = (): typeof move => move;

/** The longest that a chain of timers waits while the computer plays both sides. No task can have been longer. */
export async function longestWait(ms: number): Promise<number> {
  let longest = 0;
  let reports = 0;
  board().addEventListener('siga-thinking', () => reports++);
  board().setAttribute('ai', 'both');
  for (let last = performance.now(), end = last + ms; last < end; last = performance.now()) {
    await new Promise((resolve) => setTimeout(resolve));
    longest = Math.max(longest, performance.now() - last);
  }
  if (!reports) throw new Error('The computer never thought');
  return longest;
}
