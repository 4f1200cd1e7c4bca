import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { startServer } from '../../../tools/server.mjs';
import { launchWebKit } from '../../../tools/webkit.ts';
import { serving } from '../harness.js';
import { policy } from '../snippets.js';
import { allReady, assertPlaysComputer, assertPlaysWholeGame, fileOnDisk, heard, opening } from '../watched.js';

const BOARD = '<siga-board ai="white" level="1"></siga-board>';

let page, site, other;
before(async () => {
  site = serving(await startServer());
  other = await startServer();
  page = await launchWebKit();
});
after(async () => {
  site.server.close();
  other.close();
  await page?.close();
});

async function open(url, engine) {
  await page.goto(url);
  await allReady(page);
  assert.deepEqual(
    (await heard(page, 'ready')).map((event) => event.engine),
    [engine],
  );
}

test('a whole game by real clicks', async () => {
  await open(site.serve(`${opening(site)}<siga-board></siga-board>`), 'worker');
  await assertPlaysWholeGame(page);
});

const HOSTS = {
  'a file on disk': (t) => [fileOnDisk(t, BOARD), 'worker'],
  'another origin': () => [
    site.serve(opening(site, `<script src="${other.origin}/dist/siga-board.js"></script>`) + BOARD),
    'worker',
  ],
  'default-src self': () => [
    site.serve(opening(site) + BOARD, { headers: policy('The script on your own origin') }),
    'worker',
  ],
  'Trusted Types': () => [site.serve(opening(site) + BOARD, { headers: policy('Trusted Types') }), 'worker'],
  'no workers': () => [site.serve(opening(site) + BOARD, { headers: policy('No workers') }), 'page'],
};

for (const [name, host] of Object.entries(HOSTS)) {
  test(`plays the computer: ${name}`, async (t) => {
    await open(...host(t));
    await assertPlaysComputer(page);
  });
}
