import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { stateOf, tap, tapActions, useSite } from '../pages/harness.js';
import {
  BUILT,
  CAPTURE,
  JAVASCRIPT,
  SCRIPT,
  actionsHeard,
  afterFrames,
  allReady,
  assertNoErrors,
  assertPlaysComputer,
  centreOf,
  everyMode,
  heard,
  openBoards,
  opening,
  readCase,
  textOf,
  until,
  untilPly,
} from '../pages/watched.js';

const BOARD = '<siga-board ai="white" level="1"></siga-board>';

const site = useSite({ reusesTab: true });

for (const charset of ['windows-1252', 'shift_jis']) {
  test(`a page in ${charset} shows Polish and Arabic, and reads a src in UTF-8`, async () => {
    const src = site.serve('[Title "Żółć سيجة"] 1. a4 a5', { headers: { 'content-type': 'text/plain' } });
    const boards = `<siga-board lang="pl"></siga-board><siga-board lang="ar"></siga-board><siga-board id="fetched" src="${src}"></siga-board>`;
    const page = await openBoards(site, boards, { headers: { 'content-type': `text/html; charset=${charset}` } });
    assert.equal(await page.evaluate(() => document.characterSet.toLowerCase()), charset);
    assert.match(await textOf(page, 'frame', '[lang=pl]'), /Białe.*Czarne/s);
    assert.match(await textOf(page, 'frame', '[lang=ar]'), /الأبيض.*الأسود/s);
    assert.equal(await textOf(page, 'caption', '#fetched'), 'Żółć سيجة');
  });
}

test('the script is ASCII', () => {
  assert.equal(
    readFileSync(BUILT).findIndex((byte) => byte > 127),
    -1,
  );
});

test('aggressive CSS changes nothing inside the board', async () => {
  const page = await openBoards(site, `<div>${BOARD}</div>`);
  const layout = () =>
    page.$eval('siga-board', ({ shadowRoot }) => {
      const origin = window.partOf('frame').getBoundingClientRect();
      return [...shadowRoot.querySelectorAll('[part]')].map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const { font, textTransform, textShadow, backgroundColor } = getComputedStyle(element);
        return [
          element.part,
          ...[width && x - origin.x, width && y - origin.y, width, height].map(Math.round),
          font,
          textTransform,
          textShadow,
          backgroundColor,
        ].join(' ');
      });
    });
  const before = await layout();
  await page.addStyleTag({
    content: `* {
      font: italic small-caps 900 40px/3 monospace !important; letter-spacing: 9px !important; word-spacing: 30px !important; text-align: right !important;
      text-indent: 50px !important; text-transform: uppercase !important; text-shadow: 3px 3px red !important; white-space: pre !important;
      word-break: break-all !important; list-style: square inside !important; box-sizing: content-box !important; margin: 3px !important; padding: 5px !important;
      --size: 2; --margin: 90px; --board: red; --black: red; --white: red; --theme-ink: red; --theme-paper: red; --theme-accent: red; --tint: red; --shine: red; --cross: 0;
    }
    html { font-size: 4px !important; }
    div, span, p, i, b, button, svg, figure, ul, li, .grid, .row, .black { display: inline-block !important; float: left; border: 7px solid red !important; }`,
  });
  assert.deepEqual(await layout(), before);
  await assertPlaysComputer(page);
  assert.notEqual(
    await page.evaluate(() => getComputedStyle(window.partOf('black')).backgroundColor),
    'rgb(255, 0, 0)',
  );
});

for (const style of [
  'transform: translate(150px, 40px) rotate(25deg) scale(.7)',
  'transform: scale(-1.3, .6)',
  'zoom: 1.4',
]) {
  test(`taps and drags find their squares under ${style}`, async () => {
    const page = await openBoards(
      site,
      `<div style="margin: 60px 100px; width: 440px; ${style}"><siga-board controls="none" position="${CAPTURE}"></siga-board></div>`,
    );
    await tapActions(page, 'b2-c2');
    await untilPly(page, 1);
    const [from, to] = [await centreOf(page, 'e2'), await centreOf(page, 'd2')];
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 4 });
    await afterFrames(page);
    const carried = await page.$eval('siga-board', ({ shadowRoot }) =>
      shadowRoot.querySelector('.carried').getBoundingClientRect().toJSON(),
    );
    const gap = Math.hypot(carried.x + carried.width / 2 - to[0], carried.y + carried.height / 2 - to[1]);
    assert.ok(gap < 4, `the stone is carried ${gap} px from the pointer`);
    await page.mouse.up();
    await untilPly(page, 2);
    assert.equal(await actionsHeard(page), 'b2-c2 e2-d2');
  });
}

const HIDING = {
  'display: none': '<div id="parent" hidden>',
  'a closed details': '<details id="parent">',
  'a closed dialog': '<dialog id="parent">',
};
for (const [name, parent] of Object.entries(HIDING)) {
  test(`a board that starts in ${name} gets ready, and plays once shown`, async () => {
    const page = await openBoards(site, parent + BOARD);
    assert.equal((await stateOf(page)).phase, 'place');
    await page.$eval('#parent', (element) =>
      element.showModal ? element.showModal() : void Object.assign(element, { hidden: false, open: true }),
    );
    await assertPlaysComputer(page);
  });
}

const ORDERS = {
  twice: SCRIPT + BOARD + SCRIPT,
  'after the element': BOARD + SCRIPT,
  deferred: SCRIPT.replace('>', ' defer>') + BOARD,
  async: SCRIPT.replace('>', ' async>') + BOARD,
};
for (const [name, body] of Object.entries(ORDERS)) {
  test(`the script may come ${name}, and adds no global but Lit’s own`, async () => {
    const page = await openBoards(site, body, {
      head: '<script>const globalsBefore = new Set(Object.keys(window))</script>',
    });
    assert.deepEqual(
      await page.evaluate(
        'Object.keys(window).filter((name) => !globalsBefore.has(name) && !/^(lit|reactiveElement)/.test(name))',
      ),
      [],
    );
    await assertPlaysComputer(page);
    assert.equal((await heard(page, 'ready')).length, 1);
    assert.equal(await page.evaluate(() => window.workers.length), 1);
  });
}

test('properties set before the element is defined are kept, win over attributes and stay live', async () => {
  const early = `<script>
    Object.assign(document.querySelector('siga-board'), { size: 7, ai: 'white', level: 1, workerSrc: '/dist/siga-board.js' });
    window.loose = Object.assign(document.createElement('siga-board'), { size: 9 });
  </script>`;
  const page = await openBoards(site, `<siga-board size="9"></siga-board>${early}${SCRIPT}`, { head: '' });
  assert.deepEqual(
    (await heard(page, 'ready')).map(({ state }) => state.size),
    [7],
  );
  assert.deepEqual(await page.evaluate(() => window.workers.map(({ url }) => url)), ['/dist/siga-board.js']);
  await assertPlaysComputer(page);
  await page.$eval('siga-board', (board) => void (board.size = 5));
  assert.equal((await stateOf(page)).size, 5);
  assert.equal(await page.evaluate(async () => (await document.body.appendChild(window.loose).play('i9')).size), 9);
});

test('text that streams in slowly is read once, whole', async () => {
  const record = readCase('classic.siga');
  const pieces = [record.slice(0, 14), record.slice(14, 201), record.slice(201)];
  site.server.routes.set('/slow.html', async (_, response) => {
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' });
    // The rest is held back until the board has its worker, and so could have read the half that is there.
    response.write(
      `${opening(site)}<script>setInterval(() => workers.length === 1 && !window.told && (window.told = fetch('/started')), 10)</script><p><siga-board>${pieces[0]}`,
    );
    await once(signals, 'started');
    for (const piece of pieces.slice(1)) await sleep(150).then(() => response.write(piece));
    response.end('</siga-board></p>');
  });
  const signals = new EventTarget();
  site.server.routes.set('/started', (_, response) => response.end(() => signals.dispatchEvent(new Event('started'))));
  const page = await site.open(`${site.server.origin}/slow.html`);
  await allReady(page);
  const whole = await stateOf(await openBoards(site, `<siga-board>${record}</siga-board>`));
  assert.ok(whole.ply > 40);
  assert.deepEqual(
    (await heard(page, 'ready')).map(({ state }) => state),
    [whole],
  );
  await assertNoErrors(page);
});

test('a board plays inside another component’s shadow root', async () => {
  const page = await openBoards(site, `<div id="outer"><template shadowrootmode="open">${BOARD}</template></div>`);
  await until(page, () => window.heard.length);
  for (const square of ['a4', 'e2']) await tap(page, square, '#outer');
  await until(page, () => window.heard.filter(({ source }) => source === 'ai').length === 2);
  await assertNoErrors(page);
});

test('buttons inside a form do not submit it', async () => {
  const page = await openBoards(site, `<form onsubmit="window.submitted = true; return false">${BOARD}</form>`);
  await (await page.$('siga-board >>> [aria-expanded]')).click();
  await page.waitForSelector('siga-board >>> [part~="new-game"]');
  await (await page.$('siga-board >>> .sheet button')).click();
  await stateOf(page);
  assert.equal(await page.evaluate(() => 'submitted' in window), false);
  await assertNoErrors(page);
});

test('nothing is requested but the script and a src', async () => {
  const src = site.serve(readCase('classic.siga'), { path: '/game.siga', headers: { 'content-type': 'text/plain' } });
  const boards = BOARD + everyMode('lang="ar"') + everyMode('theme="flat"') + everyMode('theme="print" lang="pl"');
  // A blob worker inherits the page's policy, so the server would hear of anything that either of them tried.
  const headers = {
    'content-security-policy': `default-src 'none'; script-src 'self'; img-src 'self'; worker-src blob:; connect-src ${src}; report-uri /refused`,
  };
  site.serve('', { path: '/refused', headers: JAVASCRIPT });
  const url = site.serve(`${opening(site)}${boards}<siga-board src="${src}"></siga-board>`, {
    path: '/quiet.html',
    headers,
  });
  const page = await site.newPage();
  site.requests.length = 0;
  await page.goto(url);
  await allReady(page);
  await assertPlaysComputer(page);
  assert.deepEqual(site.requests.filter((path) => path !== '/favicon.ico').sort(), [
    '/dist/siga-board.js',
    '/game.siga',
    '/quiet.html',
    '/watch.js',
  ]);
});
