import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pressNamed } from '../demo/demo-helpers.js';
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

async function openAnother(page) {
  const another = await site.open(page.url());
  await allReady(another);
  return another;
}

test('a tab that only looks takes no save over, and follows the tab that plays', async () => {
  const player = await openBoards(site, '<siga-board storage-key="looking"></siga-board>');
  await play(player, 'a4 a5');
  const looker = await openAnother(player);
  await looker.$eval('siga-board', (board) => board.goTo(1));
  const played = await play(player, 'c1');
  await untilPly(looker, 3);
  await looker.$eval('siga-board', (board) => board.goTo(0));
  const url = player.url();
  await Promise.all([player.close(), looker.close()]);
  const later = await site.open(url);
  assert.deepEqual(await later.$eval('siga-board', (board) => board.goTo('end')), played);
});

test('a page that comes back from the back-forward cache follows what was played meanwhile', async () => {
  const page = await openBoards(site, '<siga-board storage-key="cached"></siga-board>');
  await page.evaluate(() => addEventListener('pageshow', ({ persisted }) => (window.wasCached = persisted)));
  const other = await openAnother(page);
  await page.goto(site.serve('<p>Elsewhere'));
  await play(other, 'a4 a5');
  await page.bringToFront();
  // Firefox's driver would wait for a load, which a cached page does not have.
  await page.evaluate(() => history.back());
  await page.waitForFunction(() => window.wasCached);
  await untilPly(page, 2);
  const played = await play(page, 'c1');
  assert.deepEqual(await stateOf(await openAnother(other)), played);
});

test('a tab that has played follows another that plays on, and then plays on itself', async () => {
  const first = await openBoards(site, '<siga-board storage-key="overtaken"></siga-board>');
  await play(first, 'a4 a5');
  const second = await openAnother(first);
  await play(second, 'e1');
  await first.bringToFront();
  await untilPly(first, 3);
  const played = await play(first, 'e2');
  assert.equal(played.position, 'b4/b4/5/4w/4w b place');
  assert.deepEqual(await stateOf(await openAnother(first)), played);
});

test('two tabs whose games have parted keep both, also once they are closed', async () => {
  const first = await openBoards(site, '<siga-board storage-key="tabs"></siga-board>');
  await play(first, 'a4 a5');
  const second = await openAnother(first);
  await second.$eval('siga-board', (board) => board.newGame());
  const [ofSecond, ofFirst] = [await play(second, 'e1'), await play(first, 'c1')];
  assert.deepEqual([ofFirst.position, ofSecond.position], ['b4/b4/5/5/2w2 w place', '5/5/5/5/4b b place']);
  assert.deepEqual([await reload(first), await reload(second)], [ofFirst, ofSecond]);
  await first.close();
  const later = await openAnother(second);
  assert.deepEqual(await stateOf(later), ofSecond);
  await pressNamed(later, 'open-saved');
  assert.deepEqual(await stateOf(later), ofFirst);
  await pressNamed(later, 'save-over');
  assert.deepEqual(await stateOf(await openAnother(later)), ofFirst);
});
