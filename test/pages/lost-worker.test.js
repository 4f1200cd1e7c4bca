import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stateOf, tapActions, useSite } from './harness.js';
import { JAVASCRIPT, OPEN, actionsHeard, errorsHeard, heard, openBoards, until, untilPly } from './watched.js';

/** The real worker, but an empty message makes it throw and stop. */
const FRAGILE = `importScripts('/dist/siga-board.js');
  addEventListener('message', ({ data }) => {
    if (data) return;
    self.postMessage = () => undefined;
    throw new Error('The worker broke');
  });`;

const DEATHS = { 'by an error': 'workers.at(-1).postMessage(null)', silently: 'workers.at(-1).terminate()' };

const site = useSite({ reusesTab: true });

function openFragile(attributes, more = '') {
  return openBoards(
    site,
    `<siga-board worker-src="${site.serve(FRAGILE, { headers: JAVASCRIPT })}" ${attributes}></siga-board>${more}`,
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
