// What each kind of page loads of the split build, and what happens when a part does not come.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { stateOf, tapActions, useSite } from './harness.js';
import {
  CAPTURE,
  SCRIPT,
  afterFrames,
  errorsHeard,
  heard,
  openBoards,
  opening,
  textOf,
  until,
  untilPly,
} from './watched.js';

const SPLIT = '<script type="module" src="/dist/split/siga-board.js"></script>';
const DIAGRAM = `<siga-board mode="diagram" position="${CAPTURE}" marks="c3 b2-c2 d4=A"></siga-board>`;
const PARTS = readdirSync('dist/split').filter((name) => name.endsWith('.js'));
const site = useSite();

/** The gzipped bytes of all that the server is asked for during `visit`. */
async function bytesOf(t, visit) {
  site.requests.length = 0;
  await visit();
  const paths = site.requests.filter((path) => path.startsWith('/dist/'));
  const bytes = paths.reduce((sum, path) => sum + gzipSync(readFileSync(`.${path}`), { level: 9 }).length, 0);
  t.diagnostic(`${bytes} bytes: ${paths.join(' ')}`);
  return bytes;
}

/** Has the server answer for some parts with `answer`, until the test ends or the result is called. */
function intercept(t, pattern, answer) {
  const paths = PARTS.filter((name) => pattern.test(name)).map((name) => `/dist/split/${name}`);
  assert.ok(paths.length, `no part is ${pattern}`);
  for (const path of paths) site.server.routes.set(path, answer);
  const mend = () => paths.forEach((path) => site.server.routes.delete(path));
  t.after(mend);
  return mend;
}

const lose = (t, pattern) => intercept(t, pattern, (_, response) => response.writeHead(404).end());
const retry = async (page) => (await page.waitForSelector('siga-board >>> button[name=retry]')).click();

test('a diagram loads 20 kB at most', async (t) => {
  assert.ok((await bytesOf(t, async () => afterFrames(await openBoards(site, DIAGRAM, { head: SPLIT })))) <= 20_000);
});

for (const [build, head] of Object.entries({ 'the split build': SPLIT, 'the one file': SCRIPT })) {
  test(`a diagram starts no worker in ${build}, until it is played on`, async () => {
    const counting = '<script>window.started = 0; Worker = class extends Worker { count = started++ }</script>';
    const page = await openBoards(site, DIAGRAM, { head: counting + head });
    assert.deepEqual([(await stateOf(page)).legal, await page.evaluate('started')], [['b2-c2'], 0]);
    await page.$eval('siga-board', (board) => Object.assign(board, { mode: 'play' }).ready);
    await tapActions(page, 'b2-c2');
    await untilPly(page, 1);
    assert.deepEqual([(await heard(page, 'ready')).length, await page.evaluate('started')], [1, 1]);
  });
}

test('a playable board is painted from 25 kB at most, and keeps a tap that is made meanwhile', async (t) => {
  const waiting = [];
  const mend = intercept(t, /^(?!siga-board\.js)/, (request, response) => waiting.push([request.url, response]));
  const page = await site.newPage();
  await page.goto(site.serve(`${opening(site, SPLIT)}<siga-board position="${CAPTURE}"></siga-board>`), {
    waitUntil: 'domcontentloaded',
  });
  await tapActions(page, 'b2-c2');
  assert.equal(await page.$$eval('siga-board >>> [part~=stone]', (stones) => stones.length), 23);
  assert.ok(gzipSync(readFileSync('dist/split/siga-board.js'), { level: 9 }).length <= 25_000);
  // All four were asked for before any had come.
  assert.deepEqual(waiting.map(([url]) => /(\w+)-\w+\.js/.exec(url)[1]).sort(), ['en', 'play', 'session', 'worker']);
  mend();
  for (const [url, response] of waiting) response.writeHead(307, { location: url }).end();
  await untilPly(page, 1);
});

test('a diagram keeps its own language beside a board in another', async () => {
  const page = await openBoards(site, `<siga-board lang="pl"></siga-board>${DIAGRAM}`, { head: SPLIT });
  await page.$eval('[mode=diagram]', (board) => Object.assign(board, { theme: 'flat' }).updateComplete);
  assert.match(await page.$eval('[mode=diagram] >>> [role=img]', (grid) => grid.ariaLabel), /^Siga board/);
});

test('a game of two people loads 70 kB at most', async (t) => {
  const visit = async () => {
    const page = await openBoards(site, '<siga-board></siga-board>', { head: SPLIT });
    await tapActions(page, 'a1 a2 b1');
    await untilPly(page, 3);
  };
  assert.ok((await bytesOf(t, visit)) <= 70_000);
});

for (const part of ['session', 'play', 'en', 'worker']) {
  test(`without its ${part} a board says so, and starts at the next try`, async (t) => {
    const mend = lose(t, new RegExp(`^${part}-`));
    const page = await openBoards(site, '<siga-board></siga-board>', { head: SPLIT });
    assert.match(await textOf(page, 'error'), /could not be loaded/);
    assert.deepEqual(await errorsHeard(page), ['fetch-failed']);
    mend();
    await retry(page);
    await until(page, () => document.querySelector('siga-board').state);
    await tapActions(page, 'a1');
    await untilPly(page, 1);
  });
}

for (const [part, change, isDone] of [
  ['thinking', { ai: 'white' }, () => document.querySelector('siga-board').state.ply === 4],
  ['analysis', { mode: 'analysis' }, () => window.partOf('analysis')],
  ['pl', { lang: 'pl' }, () => window.partOf('status').textContent.includes('Białe')],
]) {
  test(`a game whose ${part} cannot be loaded says so, stays, and goes on at the next try`, async (t) => {
    const mend = lose(t, new RegExp(`^${part}-`));
    const page = await openBoards(site, '<siga-board level="1" controls="minimal"></siga-board>', { head: SPLIT });
    await tapActions(page, 'a1 a2');
    await page.$eval(
      'siga-board',
      (board, values) => board.toSvg().then(() => void Object.assign(board, values)),
      change,
    );
    await until(page, () => /could not be loaded/.test(window.partOf('status').textContent));
    assert.equal((await stateOf(page)).ply, 2);
    mend();
    await retry(page);
    await until(page, isDone);
    assert.match(await page.$eval('siga-board', (board) => board.toRecord()), /1\. a1 a2/);
  });
}

test('the boards of a lesson that cannot be loaded say so, and it comes at the next try', async (t) => {
  const mend = lose(t, /^siga-lesson-/);
  const page = await site.open(
    site.serve(`${opening(site, SPLIT)}<siga-lesson><section><siga-board></siga-board></section></siga-lesson>`),
  );
  await page.waitForSelector('siga-board >>> [part=error]');
  mend();
  await retry(page);
  await until(page, () => document.querySelector('siga-lesson').progress && document.querySelector('siga-board').state);
});
