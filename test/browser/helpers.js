import { resetMouse, sendKeys, sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';

export { expect };

const EVENT_TYPES = [
  'ready',
  'before-action',
  'action',
  'place',
  'remove',
  'move',
  'capture',
  'phase',
  'turn',
  'end',
  'offer',
  'change',
  'puzzle',
  'hint',
  'solution',
  'goal',
  'edit',
  'error',
].map((name) => `siga-${name}`);

/** The classic game's placing, and the positions before and after its removal. */
export const PLACING = 'a4 a5 c1 d1 e1 e2 c2 d2 b4 b5 d3 e3 d4 e4 a2 d5 b2 c5 b3 c4 a1 b1 a3 e5';
export const BLOCKED = 'bbbww/bbwbb/ww1ww/wbwwb/bbwwb w remove';
export const FREED = 'bbbww/bbwbb/ww1ww/wb1wb/bbwwb b move';

let stage;
const uncaught = [];
addEventListener('unhandledrejection', ({ reason }) => uncaught.push(String(reason)));

beforeEach(() => {
  stage = document.body.appendChild(document.createElement('main'));
  // No animation and no pauses, unless a test asks for them.
  stage.style.setProperty('--siga-duration', '0ms');
});

afterEach(async () => {
  stage.remove();
  await resetMouse();
  expect(uncaught.splice(0), 'unhandled rejections').to.eql([]);
});

/** Puts markup on the page and returns its first board, not yet ready. `events` collects what the boards fire. */
export function insert(markup) {
  const holder = stage.appendChild(document.createElement('div'));
  const events = [];
  for (const type of EVENT_TYPES) holder.addEventListener(type, ({ detail }) => events.push({ type, ...detail }));
  holder.innerHTML = markup;
  return Object.assign(holder.querySelector('siga-board'), { events });
}

/** A ready board, with the events of its start cleared. */
export async function mount(attributes = '', text = '') {
  const board = insert(`<siga-board ${attributes}>${text}</siga-board>`);
  await board.ready;
  board.events.length = 0;
  return board;
}

export const find = (board, selector) => board.shadowRoot.querySelector(selector);
export const findAll = (board, selector) => [...board.shadowRoot.querySelectorAll(selector)];
export const square = (board, name) => find(board, `[part~="square"][data-square="${name}"]`);
export const squaresThatAre = (board, part) =>
  findAll(board, `[part~="square"][part~="${part}"]`)
    .map(({ dataset }) => dataset.square)
    .sort();
export const textOf = (board, part) => find(board, `[part~="${part}"]`)?.textContent.trim();
export const status = (board) => textOf(board, 'status');
export const eventsOf = (board, name) => board.events.filter(({ type }) => type === `siga-${name}`);
export const buttonNamed = (board, name) =>
  [...findAll(board, '.sheet button'), ...findAll(board, 'button')].find(
    (button) => button.textContent.trim() === name,
  );
export const entry = (board, text) => findAll(board, '[part=move]').find((move) => move.textContent === text);
/** A record without its tags and line breaks. */
export const actionsOf = async (board) => (await board.toRecord()).split('\n\n')[1].trim().replaceAll('\n', ' ');
export const fetchCase = async (name) => (await fetch(`/test/cases/${name}`)).text();
export const casesIn = async (name) =>
  (await fetchCase(name))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Waits for all that the board has been asked so far. */
export async function settled(board) {
  await board.toSvg().catch(() => undefined);
  await board.updateComplete;
}

export async function until(condition, ms = 60_000) {
  for (const deadline = performance.now() + ms; !condition(); await new Promise((resolve) => setTimeout(resolve))) {
    if (performance.now() > deadline) throw new Error(`Never came true: ${condition}`);
  }
}

/**
 * For showing that a board does nothing by itself. Boards share a worker and a clock, so when one that starts later
 * has had the computer act twice, an earlier board with the same `attributes` has had its chance.
 */
export async function afterAChanceToAct(attributes = 'level="1"') {
  const witness = await mount(`ai="black" ${attributes}`);
  await until(() => witness.state.ply === 2);
  witness.parentNode.remove();
}

export async function refusalOf(promise) {
  return promise.then(
    (value) => expect.fail(`Resolved to ${JSON.stringify(value)}`),
    (error) => error,
  );
}

export function centreOf(element) {
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

export async function click(element) {
  // The move list scrolls to its present entry in the frame after a change, so aim only then.
  if (element.closest('[part=moves]')) await new Promise(requestAnimationFrame);
  await sendMouse({ type: 'click', position: centreOf(element) });
}

/** Presses a button, in the menu if it is nowhere else. */
export async function press(board, name) {
  if (!buttonNamed(board, name) && find(board, '[name=menu][aria-expanded=false]'))
    await press(board, find(board, '[name=menu]').textContent);
  expect(buttonNamed(board, name), `a button named ${name}`).to.exist;
  await click(buttonNamed(board, name));
  await settled(board);
}

/** Picks values in a form's lists, by their names. */
export async function choose(board, values) {
  for (const [name, value] of Object.entries(values)) {
    Object.assign(find(board, `select[name=${name}]`), { value }).dispatchEvent(new Event('change'));
    await settled(board);
  }
}

export async function showEntry(board, text) {
  await click(entry(board, text));
  await settled(board);
}

/** Taps every square that `text` names: `a4 b2-c2 xc2`. */
export async function tap(board, text) {
  for (const name of text.match(/[a-i]\d/g)) await click(square(board, name));
  await settled(board);
}

export async function drag(board, from, to) {
  await sendMouse({ type: 'move', position: centreOf(square(board, from)) });
  await sendMouse({ type: 'down' });
  await sendMouse({ type: 'move', position: centreOf(square(board, to)) });
  await sendMouse({ type: 'up' });
  await settled(board);
}

export async function keys(board, ...names) {
  for (const name of names) {
    const [modifier, key] = name.split('+');
    if (key) await sendKeys({ down: modifier });
    await sendKeys({ press: key ?? name });
    if (key) await sendKeys({ up: modifier });
  }
  await settled(board);
}

export const focusedSquare = (board) => board.shadowRoot.activeElement?.dataset.square;

/** Walks to each square that `text` names with the arrow keys, and presses Enter on it. */
export async function type(board, text) {
  for (const name of text.match(/[a-i]\d/g)) {
    const [right, up] = [0, 1].map((index) => name.charCodeAt(index) - focusedSquare(board).charCodeAt(index));
    const arrows = (count, more, less) => Array(Math.abs(count)).fill(count > 0 ? more : less);
    await keys(board, ...arrows(right, 'ArrowRight', 'ArrowLeft'), ...arrows(up, 'ArrowUp', 'ArrowDown'), 'Enter');
  }
}
