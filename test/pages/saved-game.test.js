import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stateOf, tapActions, useSite } from './harness.js';
import { OPEN, allReady, assertNoErrors, heard, openBoards, untilPly } from './watched.js';

const site = useSite();

async function reload(page) {
  await page.bringToFront();
  await page.reload();
  await allReady(page);
  return stateOf(page);
}

async function play(page, actions) {
  await page.bringToFront();
  await tapActions(page, actions);
  return stateOf(page);
}

test('a reload brings back the game, and what an undo had taken', async () => {
  const page = await openBoards(
    site,
    '<siga-board storage-key="reload"></siga-board><siga-board id="other" storage-key="other"></siga-board>',
  );
  const played = await play(page, 'a4 a5 c1');
  const undone = await page.$eval('siga-board', (board) => board.undo());
  assert.deepEqual(await reload(page), undone);
  assert.deepEqual(await page.$eval('siga-board', (board) => board.redo()), played);
  assert.equal((await stateOf(page, '#other')).ply, 0);
  await assertNoErrors(page);
});

test('after a reload in the middle of its search, the computer acts once', async () => {
  const page = await openBoards(site, `<siga-board storage-key="search" position="${OPEN}" level="8"></siga-board>`);
  await play(page, 'a2-a3');
  await page.$eval(
    'siga-board',
    (board) =>
      new Promise((resolve) =>
        Object.assign(board, { ai: 'white' }).addEventListener('siga-thinking', () => resolve()),
      ),
  );
  await page.goto(site.serve((await (await fetch(page.url())).text()).replace('level="8"', 'ai="white" level="1"')));
  await untilPly(page, 2);
  assert.deepEqual(
    (await heard(page, 'action')).map(({ source }) => source),
    ['ai'],
  );
});

test('two tabs never overwrite each other’s game, until the reader asks', async () => {
  const first = await openBoards(site, '<siga-board storage-key="tabs"></siga-board>');
  const common = await play(first, 'a4 a5');
  const openAnother = async () => {
    const page = await site.open(first.url());
    await allReady(page);
    return page;
  };
  const second = await openAnother();
  assert.deepEqual(await stateOf(second), common);
  const [ofFirst, ofSecond] = [await play(first, 'c1'), await play(second, 'e1 e2')];
  assert.deepEqual([ofFirst.ply, ofSecond.ply], [3, 4]);
  assert.deepEqual(
    [await reload(first), await reload(second), await stateOf(await openAnother())],
    [ofFirst, ofSecond, ofFirst],
  );
  await second.bringToFront();
  await (await second.$('siga-board >>> .side > .row:last-child button')).click();
  await stateOf(second);
  assert.deepEqual(await stateOf(await openAnother()), ofSecond);
});
