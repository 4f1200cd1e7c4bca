// The links and the storage of the demo's games by link, as commit ca56ed5 wrote them.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { useSite } from '../pages/harness.js';
import { fixture, unwrapped } from './helpers.js';

const site = useSite();
const { links, stored } = fixture('ca56ed5/games-by-link.json');
const playPage = () => `${site.server.origin}/demo/index.html`;

async function assertShows(page, { player, position, outcome, record }) {
  const wanted = JSON.stringify([player, position, outcome]);
  await page.waitForFunction(
    (text) => {
      const board = document.querySelector('siga-board');
      return JSON.stringify([board.player, board.state?.position, board.state?.outcome]) === text;
    },
    {},
    wanted,
  );
  assert.equal(unwrapped(await page.$eval('siga-board', (board) => board.toRecord())), unwrapped(record));
}

it('opens each link to a game, for the side that it was sent to', async () => {
  const page = await site.open(playPage());
  for (const link of links) {
    await page.evaluate(() => localStorage.clear());
    await page.goto(playPage() + link.fragment);
    await assertShows(page, link);
  }
});

it('lists each stored game, opens it whole, and knows a link that its owner sent', async () => {
  const page = await site.open(playPage());
  await page.evaluate((games) => {
    localStorage.clear();
    for (const { key, value } of games) localStorage.setItem(key, value);
  }, stored);
  await page.reload();
  const inListOrder = stored.toSorted((one, other) => (one.key < other.key ? -1 : 1));
  for (const [index, game] of inListOrder.entries()) {
    const item = `siga-match >>>> li:nth-child(${index + 1}) [name=open]`;
    await (await page.waitForSelector(item, { visible: true })).click();
    await assertShows(page, game);
    await page.goBack();
  }
  await page.goto(playPage() + links[0].fragment);
  await assertShows(page, stored[0]);
});
