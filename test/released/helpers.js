// These tests stand alone, so that no change to another test's helpers can change what they hold the board to.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

const fixtureText = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
export const fixture = (name) => JSON.parse(fixtureText(name));

/** Where a record's lines break is no part of its meaning. */
export const unwrapped = (record) => record.replace(/\s+/g, ' ').trim();

const isObject = (value) => value !== null && typeof value === 'object';

function cutTo(actual, released) {
  if (!isObject(actual) || !isObject(released)) return actual;
  if (Array.isArray(actual)) return actual.map((item, index) => cutTo(item, released[index]));
  return Object.fromEntries(Object.keys(released).map((key) => [key, cutTo(actual[key], released[key])]));
}

/** Deep equality, but an object may have gained fields. */
export function assertKeeps(actual, released) {
  assert.deepEqual(cutTo(actual, released), released);
}

export function assertHasAll(names, released) {
  assert.deepEqual(
    released.filter((name) => !names.includes(name)),
    [],
  );
}

/** A page with the script, whose boards do not pause. `heard` collects the events that `types` names. */
export const pageListeningTo = (types) => `<!doctype html>
  <html lang="en" style="--siga-duration: 0ms">
  <meta charset="utf-8">
  <script src="/dist/siga-board.js"></script>
  <script>
    for (const type of ${JSON.stringify(types)}) {
      addEventListener(type, ({ detail, bubbles, composed, cancelable }) =>
        heard.push({ type, detail, bubbles, composed, cancelable }));
    }
    window.heard = [];
  </script>
  <body>`;

/** Replaces what the page holds with one board, and waits for it. */
export function show(page, markup) {
  return page.evaluate(async (html) => {
    window.heard = [];
    document.body.innerHTML = html;
    window.board = document.querySelector('siga-board');
    await window.board.ready;
  }, markup);
}

/** Methods run in the order called, so any answer means that all earlier work is done. */
export function settled(page) {
  return page.evaluate(async () => {
    await window.board.toSvg().catch(() => {});
    await new Promise(requestAnimationFrame);
    return window.board.state;
  });
}

/** Taps squares with the real mouse. */
export async function tap(page, squares) {
  for (const square of squares.split(' ')) {
    await settled(page);
    const { x, y, width, height } = await page.evaluate((name) => {
      const element = window.board.shadowRoot.querySelector(`[part~=square][data-square=${name}]`);
      element.scrollIntoView({ block: 'nearest' });
      return element.getBoundingClientRect().toJSON();
    }, square);
    await page.mouse.click(x + width / 2, y + height / 2);
  }
  return settled(page);
}

/** Does one step of a fixture: `{ call, with }`, `{ tap }` or `{ set }`, and then waits for `untilPly`. */
export async function perform(page, step) {
  if (step.tap) await tap(page, step.tap);
  if (step.set) await page.evaluate((values) => Object.assign(window.board, values).ready, step.set);
  const answer = step.call && (await page.evaluate(call, step));
  if (step.untilPly) await page.waitForFunction((ply) => window.board.state.ply === ply, {}, step.untilPly);
  const state = await settled(page);
  // Firefox's driver loses an object that comes twice in one answer, as a state does in an action's events.
  return { ...answer, state, events: JSON.parse(await page.evaluate(() => JSON.stringify(window.heard.splice(0)))) };
}

function call(step) {
  return window.board[step.call](...(step.with ?? [])).then(
    (resolved) => ({ resolved }),
    ({ name, code, line, column }) => JSON.parse(JSON.stringify({ rejected: { name, code, line, column } })),
  );
}
