import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stateOf, tapActions, useSite } from './harness.js';
import {
  JAVASCRIPT,
  OPEN,
  SCRIPT,
  actionsHeard,
  allReady,
  assertNoErrors,
  opening,
  errorsHeard,
  heard,
  openBoards,
  until,
  untilPly,
} from './watched.js';

/** The real worker, but an empty message makes it throw and stop. */
const FRAGILE = `importScripts('/dist/siga-board.js');
  addEventListener('message', ({ data }) => {
    if (data) return;
    self.postMessage = () => undefined;
    throw new Error('The worker broke');
  });`;

/** In the page: the watchdog's clock runs only by `passTime`, and a worker hears nothing between `hold` and `release`. */
function takeControl() {
  const intervals = new Map();
  let lastId = 0;
  let held;
  window.setInterval = (callback, ms) => intervals.set(++lastId, { callback, ms }) && lastId;
  window.clearInterval = (id) => intervals.delete(id);
  window.isWatching = () => intervals.size > 0;
  window.passTime = (total) => {
    for (const [id, { callback, ms }] of intervals) {
      for (let passed = ms; passed <= total && intervals.has(id); passed += ms) callback();
    }
  };
  window.hold = () => void (held = []);
  window.isHolding = () => held.length > 0;
  window.release = () => {
    for (const post of held) post();
    held = undefined;
  };
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...message) {
    if (held) held.push(() => postMessage.apply(this, message));
    else postMessage.apply(this, message);
  };
  window.killSilently = () => {
    const worker = window.workers.at(-1);
    worker.terminate();
    // Time passes once the board waits for the dead worker, and not for the one that replaces it.
    worker.postMessage = () => {
      delete worker.postMessage;
      queueMicrotask(() => window.passTime(10_000));
    };
    window.passTime(10_000);
  };
}

const CONTROLLED = { head: `<script>(${takeControl})()</script>${SCRIPT}` };
const DEATHS = { 'by an error': 'workers.at(-1).postMessage(null)', silently: 'killSilently()' };

const site = useSite({ reusesTab: true });

function openFragile(attributes, more = '') {
  return openBoards(
    site,
    `<siga-board worker-src="${site.serve(FRAGILE, { headers: JAVASCRIPT })}" ${attributes}></siga-board>${more}`,
    CONTROLLED,
  );
}

async function assertReplacedOnce(page, boards) {
  assert.deepEqual(await errorsHeard(page), Array(boards).fill('worker-lost'));
  assert.deepEqual(await page.evaluate(() => [window.workers.length, window.uncaught]), [2, []]);
}

for (const [how, kill] of Object.entries(DEATHS)) {
  test(`a worker that dies ${how} mid-game is replaced, and no board loses anything`, async () => {
    const page = await openFragile(
      '',
      '<siga-board id="other" mode="replay" ply="2">1. a1 a2 {A comment} 2. b1 (b2) b3</siga-board>',
    );
    const records = () => page.$$eval('siga-board', (boards) => Promise.all(boards.map((board) => board.toRecord())));
    await tapActions(page, 'a4 a5 c1');
    await page.$eval('siga-board', (board) => board.undo());
    const before = await records();
    await page.evaluate(kill);
    assert.equal(await page.$eval('siga-board', async (board) => (await board.redo()).ply), 3);
    assert.deepEqual(await records(), before);
    await tapActions(page, 'd1 e1');
    await untilPly(page, 5);
    assert.equal(await actionsHeard(page), 'a4 a5 c1 d1 e1');
    assert.equal(await page.$eval('#other', async (board) => (await board.redo()).ply), 3);
    await assertReplacedOnce(page, 2);
  });

  test(`a worker that dies ${how} mid-search is replaced, and the computer acts once`, async () => {
    const page = await openFragile(`position="${OPEN}" ai="white" level="8"`);
    await page.evaluate(`addEventListener('siga-thinking', () => ${kill}, { once: true })`);
    await tapActions(page, 'a2-a3');
    await untilPly(page, 2);
    assert.deepEqual(
      (await heard(page, 'action')).map(({ source }) => source),
      ['user', 'ai'],
    );
    assert.equal(await page.$eval('siga-board', async (board) => (await board.undo()).position), OPEN);
    await assertReplacedOnce(page, 1);
  });
}

test('after six workers the engine moves to the page, with the game', async () => {
  const page = await openFragile('');
  const squares = ['a1', 'a2', 'a3', 'a4', 'a5', 'b1'];
  for (const [index, square] of squares.entries()) {
    await until(page, (count) => window.workers.length === count, index + 1);
    await page.evaluate(DEATHS['by an error']);
    await page.$eval('siga-board', (board, action) => board.play(action), square);
  }
  await page.evaluate(() => document.body.appendChild(document.createElement('siga-board')).ready);
  assert.deepEqual(
    (await heard(page, 'ready')).map(({ engine }) => engine),
    ['worker', 'page'],
  );
  assert.equal(await actionsHeard(page), squares.join(' '));
  assert.equal((await stateOf(page)).ply, 6);
});

test('a tap is drawn before the worker answers, and taken back if every worker dies of it', async () => {
  const allergic = `addEventListener('message', ({ data }) => {
      if (!JSON.stringify(data).includes('["play","a1"]')) return;
      self.postMessage = () => undefined;
      throw new Error('The worker broke');
    });
    importScripts('/dist/siga-board.js');`;
  const page = await openBoards(
    site,
    `<siga-board worker-src="${site.serve(allergic, { headers: JAVASCRIPT })}"></siga-board>`,
  );
  await page.$eval('siga-board', ({ shadowRoot }) => {
    const square = shadowRoot.querySelector('[data-square=a1]');
    window.drawn = [];
    new MutationObserver(() => window.drawn.push(square.getAttribute('aria-label'))).observe(square, {
      childList: true,
    });
  });
  await tapActions(page, 'a1');
  await until(page, () => window.drawn.length === 2);
  assert.deepEqual(await page.evaluate(() => window.drawn), ['a1, black stone', 'a1, empty']);
  assert.deepEqual(await errorsHeard(page), Array(3).fill('worker-lost'));
  await tapActions(page, 'a2');
  await untilPly(page, 1);
  assert.equal(await actionsHeard(page), 'a2');
});

test('a worker that takes half a minute over 30,000 actions is not taken for dead, but a silent one then is', async () => {
  const record = '[Setup "b4/5/5/5/4w b move"] a5-a4 e1-e2 a4-a3 e2-e3 a3-a2 e3-e4 '.repeat(5000);
  const page = await openBoards(site, '<siga-board controls="minimal"></siga-board>', CONTROLLED);
  const slowly = async (method, argument) => {
    await page.$eval(
      'siga-board',
      (board, name, value) => {
        window.hold();
        window.answer = board[name](value);
      },
      method,
      argument,
    );
    await until(page, () => window.isHolding());
    return page.evaluate(async () => {
      window.passTime(30_000);
      window.release();
      return (await window.answer).ply;
    });
  };
  // Each Setup is a ply too.
  assert.deepEqual([await slowly('load', record), await slowly('undo')], [35_000, 34_999]);
  await assertNoErrors(page);
  await page.$eval('siga-board', (board) => board.newGame());
  await page.evaluate(DEATHS.silently);
  await page.$eval('siga-board', (board) => board.play('a1'));
  await assertReplacedOnce(page, 1);
});

test('the download of a worker-src does not count against the worker', async () => {
  const asked = new Promise((resolve) => site.server.routes.set('/slow.js', (_, response) => resolve(response)));
  const page = await site.newPage();
  await page.goto(site.serve(`${opening(site, CONTROLLED.head)}<siga-board worker-src="/slow.js"></siga-board>`), {
    waitUntil: 'domcontentloaded',
  });
  const response = await asked;
  assert.equal(await page.evaluate(() => window.isWatching()), true);
  await page.evaluate(() => window.passTime(30_000));
  response.writeHead(200, JAVASCRIPT).end(FRAGILE);
  await allReady(page);
  assert.deepEqual(await page.evaluate(() => window.workers.map(({ url }) => url)), ['/slow.js']);
  await assertNoErrors(page);
});

test('a game that cannot be brought back says so, and is still there for the next try', async () => {
  const page = await openBoards(site, '<siga-board>1. a4 a5</siga-board>');
  const [refusal, record] = await page.$eval('siga-board', async (board) => {
    const [worker] = window.workers;
    worker.postMessage = (message) =>
      Worker.prototype.postMessage.call(worker, JSON.parse(JSON.stringify(message).replace('a4 a5', 'a4 a4')));
    board.remove();
    while (await worker.holdings());
    document.body.append(board);
    const { code } = await board.play('c1').catch((error) => error);
    delete worker.postMessage;
    await board.play('c1');
    return [code, await board.toRecord()];
  });
  assert.equal(refusal, 'restore-failed');
  assert.deepEqual([...new Set(await errorsHeard(page))], ['restore-failed']);
  assert.match(record, /1\. a4 a5 2\. c1\n/);
});
