// Pages that load watch.js, and what tests ask of them. A `page` may be a frame too.
import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { tap } from './harness.js';

export const BUILT = new URL('../../dist/siga-board.js', import.meta.url);
export const WATCH = readFileSync(new URL('watch.js', import.meta.url), 'utf8');
export const SCRIPT = '<script src="/dist/siga-board.js"></script>';
export const JAVASCRIPT = { 'content-type': 'text/javascript' };

/** Black's one step is b2-c2, which takes d2. */
export const CAPTURE = 'bbbww/bbwbb/ww1ww/wb1wb/bbwwb b move';
/** Nothing is forced or decided, so the computer takes all of its time. */
export const OPEN = 'wwwwwww/wwwwwww/7/7/7/bbbbbbb/bbbbbbb b move';

export const readCase = (name) => readFileSync(new URL(`../cases/${name}`, import.meta.url), 'utf8');

/** A board's attributes and text in each mode. */
export const EVERY_MODE = {
  play: ['evaluation="shown"', readCase('classic.siga')],
  diagram: [`position="${CAPTURE}" marks="c3 b2-c2 d4=A" caption="A diagram"`, ''],
  replay: ['ply="25"', readCase('classic.siga')],
  puzzle: [`position="${CAPTURE}"`, 'b2-c2xd2 e2-d2xd3'],
  edit: [`position="${CAPTURE}"`, ''],
};

export function everyMode(more = '') {
  return Object.entries(EVERY_MODE)
    .map(
      ([mode, [attributes, text]]) =>
        `<siga-board id="${mode}" mode="${mode}" ${attributes} ${more}>${text}</siga-board>`,
    )
    .join('');
}

/** The start of a page, up to its body. */
export function opening(site, head = SCRIPT) {
  site.serve(WATCH, { path: '/watch.js', headers: JAVASCRIPT });
  return `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><script src="/watch.js" nonce="RANDOM"></script>${head}<body>`;
}

/** The URL of a page in a folder that lasts as long as the test `t`, with the script and `game.siga` beside it. */
export function fileOnDisk(t, body) {
  const folder = mkdtempSync(join(tmpdir(), 'siga ż '));
  t.after(() => rmSync(folder, { recursive: true }));
  copyFileSync(BUILT, join(folder, 'siga-board.js'));
  writeFileSync(join(folder, 'game.siga'), '1. a4 a5');
  writeFileSync(join(folder, 'game.html'), `<script>${WATCH}</script><script src="siga-board.js"></script>${body}`);
  return pathToFileURL(join(folder, 'game.html')).href;
}

/** Opens a page, and waits for the boards in `body`. */
export async function openBoards(site, body, { head, headers, viewport } = {}) {
  const page = await site.open(site.serve(opening(site, head) + body, { headers }), viewport);
  await allReady(page);
  return page;
}

export async function allReady(page) {
  await until(
    page,
    () =>
      customElements.get('siga-board') &&
      Promise.all([...document.querySelectorAll('siga-board')].map(({ ready }) => ready)),
  );
}

/** Polls from outside, since a page's policy may forbid the `eval` that Puppeteer's own waiting needs. */
export async function until(page, condition, ...args) {
  for (const deadline = Date.now() + 30_000; !(await page.evaluate(condition, ...args)); await sleep(15)) {
    if (Date.now() > deadline) assert.fail(`Never came true: ${condition} (${args})`);
  }
}

export const untilPly = (page, ply, selector = 'siga-board') =>
  until(page, (which, least) => document.querySelector(which).state?.ply >= least, selector, ply);
export const heard = (page, name) =>
  page.evaluate((wanted) => window.heard.filter((event) => event.name === wanted), name);
export const actionsHeard = async (page) => (await heard(page, 'action')).map(({ action }) => action).join(' ');
export const errorsHeard = async (page) => (await heard(page, 'error')).map(({ code }) => code);
export const afterFrames = (page, count = 3) => page.evaluate((frames) => window.afterFrames(frames), count);
export const textOf = (page, part, selector = 'siga-board') =>
  page.$eval(selector, (board, name) => window.partOf(name, board).textContent.trim(), part);

/** Where a square's centre is in the window. */
export function centreOf(page, square, selector = 'siga-board') {
  return page.evaluate(
    (which, name) => {
      const { x, y, width, height } = document
        .querySelector(which)
        .shadowRoot.querySelector(`[data-square="${name}"]`)
        .getBoundingClientRect();
      return [Math.round(x + width / 2), Math.round(y + height / 2)];
    },
    selector,
    square,
  );
}

export async function assertNoErrors(page) {
  assert.deepEqual(await heard(page, 'error'), []);
  assert.deepEqual(await page.evaluate(() => window.uncaught), []);
}

/** On an empty board where the computer is White: real clicks place two stones, and it answers with two. */
export async function assertPlaysComputer(page) {
  for (const square of ['a4', 'e2'])
    await (page.mouse ? page.mouse.click(...(await centreOf(page, square))) : tap(page, square));
  await untilPly(page, 4);
  const actions = await heard(page, 'action');
  assert.deepEqual(
    actions.map(({ source, action }) => (source === 'user' ? action : source)),
    ['a4', 'e2', 'ai', 'ai'],
  );
  assert.deepEqual(await page.evaluate(() => document.querySelector('siga-board').state.stones), {
    black: 2,
    white: 2,
  });
  const stone = await page.evaluate(() => ({
    width: window.partOf('black').offsetWidth,
    colour: getComputedStyle(window.partOf('black')).backgroundColor,
  }));
  assert.ok(
    stone.width > 20 && stone.colour !== 'rgba(0, 0, 0, 0)',
    `the board's styles apply: ${JSON.stringify(stone)}`,
  );
  await assertNoErrors(page);
}

/** On an empty 5×5 board for two people: real clicks play the shortest of the known games to its end. */
export async function assertPlaysWholeGame(page) {
  const games = readCase('games.jsonl')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ size }) => size === 5);
  const [{ actions, final, outcome }] = games.sort((a, b) => a.actions.length - b.actions.length);
  for (const square of actions.match(/[a-e]\d/g)) await page.mouse.click(...(await centreOf(page, square)));
  await untilPly(page, actions.split(' ').length);
  assert.equal(await actionsHeard(page), actions);
  assert.equal(await page.evaluate(() => document.querySelector('siga-board').state.position), final);
  assert.deepEqual(
    (await heard(page, 'end')).map(({ winner, reason }) => ({ winner, reason })),
    [outcome],
  );
  await assertNoErrors(page);
}
