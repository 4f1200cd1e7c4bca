import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { startServer } from '../../tools/server.mjs';
import { useSite } from '../pages/harness.js';
import { policy, snippet } from '../pages/snippets.js';
import {
  BUILT,
  CAPTURE,
  JAVASCRIPT,
  OPEN,
  SCRIPT,
  allReady,
  assertNoErrors,
  assertPlaysComputer,
  errorsHeard,
  everyMode,
  fileOnDisk,
  heard,
  openBoards,
  opening,
  until,
} from '../pages/watched.js';

const BOARD = '<siga-board ai="white" level="1"></siga-board>';
const NAMING_BOARD = snippet('hosts', 'Without blob workers', 'html').replace('>', ' ai="white" level="1">');
const MODULE = '<script type="module" src="/dist/siga-board.js"></script>';

const SPLIT = '<script type="module" src="/dist/split/siga-board.js"></script>';

const site = useSite({ reusesTab: true });
let other;
before(async () => {
  other = await startServer();
  const withCors = (path, file) =>
    other.routes.set(path, (_, response) =>
      response.writeHead(200, { ...JAVASCRIPT, 'access-control-allow-origin': '*' }).end(readFileSync(file)),
    );
  withCors('/cors.js', BUILT);
  for (const name of readdirSync('dist/split')) withCors(`/cors/${name}`, `dist/split/${name}`);
});
after(() => other.close());

const fromOther = () => `<script src="${other.origin}/dist/siga-board.js"></script>`;
const moduleFromOther = () => `<script type="module" src="${other.origin}/cors.js"></script>`;

const splitFromOther = () => `<script type="module" src="${other.origin}/cors/siga-board.js"></script>`;

/** `way` is `blob`, `url` or `page`. */
async function assertRuns(page, way) {
  await allReady(page);
  assert.deepEqual(
    (await heard(page, 'ready')).map(({ engine }) => engine),
    [way === 'page' ? 'page' : 'worker'],
  );
  await assertPlaysComputer(page);
  const started = await page.evaluate(() =>
    window.workers.map(({ url }) => (url.startsWith('blob:') ? 'blob' : 'url')),
  );
  assert.deepEqual(started, way === 'page' ? [] : [way]);
}

const violationsOn = (page) => page.evaluate(() => [...new Set(window.violations)].sort());

const HOSTS = {
  'the same origin': () => ({ way: 'blob' }),
  'another origin without CORS': () => ({ way: 'blob', head: fromOther() }),
  'default-src self': () => ({ way: 'url', headers: policy('The script on your own origin'), refused: ['worker-src'] }),
  'default-src self, with worker-src': () => ({
    way: 'url',
    headers: policy('The script on your own origin'),
    body: NAMING_BOARD,
  }),
  'another origin, with blob workers allowed': () => ({
    way: 'blob',
    head: fromOther(),
    headers: policy('The script on another origin', other.origin),
  }),
  'another origin, with worker-src': () => ({
    way: 'url',
    head: fromOther(),
    headers: policy('Without blob workers', other.origin),
    body: NAMING_BOARD,
  }),
  'another origin, with neither': () => ({
    way: 'page',
    head: fromOther(),
    headers: policy('Without blob workers', other.origin),
    refused: ['worker-src'],
  }),
  'a worker-src that is not there': () => ({ way: 'blob', body: NAMING_BOARD.replace('siga-board.js', 'missing.js') }),
  'a nonce': () => ({ way: 'blob', head: SCRIPT.replace('>', ' nonce="RANDOM">'), headers: policy('A nonce') }),
  'Trusted Types, with the script twice': () => ({
    way: 'url',
    head: SCRIPT + SCRIPT,
    headers: policy('Trusted Types'),
    refused: ['worker-src'],
  }),
  'Trusted Types with any policy': () => ({
    way: 'blob',
    headers: { 'content-security-policy': "require-trusted-types-for 'script'" },
  }),
  'Trusted Types without the worker’s policy': () => ({
    way: 'page',
    headers: { 'content-security-policy': "require-trusted-types-for 'script'; trusted-types lit-html" },
    refused: ['require-trusted-types-for', 'trusted-types'],
  }),
  'worker-src none': () => ({ way: 'page', headers: policy('No workers'), refused: ['worker-src'] }),
  'a browser without Worker': () => ({ way: 'page', head: `<script>delete window.Worker</script>${SCRIPT}` }),
  'a module': () => ({ way: 'blob', head: MODULE }),
  'a module from another origin with CORS': () => ({ way: 'blob', head: moduleFromOther() }),
  'a module under default-src self': () => ({
    way: 'page',
    head: MODULE,
    headers: policy('The script on your own origin'),
    refused: ['worker-src'],
  }),
  'a module under default-src self, with worker-src': () => ({
    way: 'url',
    head: MODULE,
    headers: policy('The script on your own origin'),
    body: NAMING_BOARD,
  }),
  'split, under default-src self': () => ({
    way: 'url',
    head: SPLIT,
    headers: policy('The script on your own origin'),
  }),
  'split, from another origin with blob workers allowed': () => ({
    way: 'blob',
    head: splitFromOther(),
    headers: policy('The script on another origin', other.origin),
  }),
  'split, from another origin with the one file as worker-src': () => ({
    way: 'url',
    head: splitFromOther(),
    headers: policy('Without blob workers', other.origin),
    body: NAMING_BOARD,
  }),
  'split, from another origin with neither': () => ({
    way: 'page',
    head: splitFromOther(),
    headers: policy('Without blob workers', other.origin),
    refused: ['worker-src'],
  }),
  'split, with a nonce': () => ({
    way: 'blob',
    head: SPLIT.replace('>', ' nonce="RANDOM">'),
    headers: policy('A nonce'),
    refused: ['worker-src'],
  }),
  'split, with Trusted Types': () => ({ way: 'url', head: SPLIT, headers: policy('Trusted Types') }),
  'split, with no workers': () => ({
    way: 'page',
    head: SPLIT,
    headers: policy('No workers'),
    refused: ['worker-src'],
  }),
};

for (const [name, describeHost] of Object.entries(HOSTS)) {
  test(`plays the computer: ${name}`, async () => {
    const { way, body = BOARD, refused = [], ...options } = describeHost();
    const page = await openBoards(site, body, options);
    await assertRuns(page, way);
    // Firefox asks for an icon of its own accord.
    assert.deepEqual(
      (await violationsOn(page)).filter((directive) => directive !== 'img-src'),
      refused,
    );
  });
}

test('plays the computer: a file on disk', async (t) => {
  const page = await site.open(fileOnDisk(t, BOARD));
  await assertRuns(page, 'blob');
  await page.$eval('siga-board', (board) => Object.assign(board, { src: 'game.siga' }).ready);
  assert.deepEqual(await errorsHeard(page), ['fetch-failed']);
});

async function openSandbox(body, head) {
  const page = await site.open(
    site.serve(
      `<iframe sandbox="allow-scripts" width="600" height="900" src="${site.serve(opening(site, head) + body)}"></iframe>`,
    ),
  );
  const frame = await (await page.$('iframe')).contentFrame();
  assert.equal(await frame.evaluate(() => origin), 'null');
  return frame;
}

test('plays the computer: a sandboxed iframe', async () => assertRuns(await openSandbox(BOARD), 'blob'));

test('plays the computer: a module in a sandboxed iframe, with CORS', async () =>
  assertRuns(await openSandbox(BOARD, moduleFromOther()), 'blob'));

test('plays the computer: split, in a sandboxed iframe, with CORS', async () =>
  assertRuns(await openSandbox(BOARD, splitFromOther()), 'blob'));

test('a sandbox’s refusal of storage is told once, and the game goes on', async () => {
  const frame = await openSandbox('<siga-board storage-key="game"></siga-board>');
  await allReady(frame);
  assert.equal(
    await frame.$eval('siga-board', async (board) => ((await board.play('a1')) && (await board.play('a2'))).ply),
    2,
  );
  assert.deepEqual(await errorsHeard(frame), ['storage-failed']);
});

test('Trusted Types: a page with a Lit of its own allows duplicates', async () => {
  const [[name, value]] = Object.entries(policy('Trusted Types'));
  const ownLit = site.serve("trustedTypes.createPolicy('lit-html', {})", { headers: JAVASCRIPT });
  await assertRuns(
    await openBoards(site, BOARD, {
      head: `<script src="${ownLit}"></script>${SCRIPT}`,
      headers: { [name]: `${value} 'allow-duplicates'` },
    }),
    'url',
  );
});

test('no mode needs more of a policy than its script, for dragging and pictures either', async () => {
  const headers = {
    'content-security-policy':
      "default-src 'none'; img-src 'self'; script-src 'self'; worker-src blob:; require-trusted-types-for 'script'",
  };
  const page = await openBoards(site, `<siga-board position="${CAPTURE}"></siga-board>${everyMode()}`, { headers });
  const [from, to] = await Promise.all(
    ['b2', 'c2'].map(async (square) => (await page.$(`siga-board >>> [data-square="${square}"]`)).clickablePoint()),
  );
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
  await until(page, () => window.heard.some(({ action }) => action === 'b2-c2'));
  for (const picture of await page.$$eval('siga-board', (boards) => Promise.all(boards.map((board) => board.toSvg()))))
    assert.match(picture, /<svg/);
  assert.deepEqual(await violationsOn(page), []);
  await assertNoErrors(page);
});

test('with no worker, frames are drawn and another board plays while the computer thinks', async () => {
  const page = await openBoards(
    site,
    `<siga-board level="8" position="${OPEN}"></siga-board><siga-board></siga-board>`,
    { headers: policy('No workers') },
  );
  assert.deepEqual(
    (await heard(page, 'ready')).map(({ engine }) => engine),
    ['page', 'page'],
  );
  await page.$$eval('siga-board', async ([thinker, neighbour]) => {
    thinker.ai = 'black';
    await new Promise((resolve) => thinker.addEventListener('siga-thinking', resolve));
    await window.afterFrames(2);
    await neighbour.play('a1');
  });
  await until(page, () => window.heard.some(({ source }) => source === 'ai'));
  assert.deepEqual(
    (await heard(page, 'action')).map(({ source }) => source),
    ['api', 'ai'],
  );
});
