// The manual's snippets for pages that are written by hand.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stateOf, useSite } from '../pages/harness.js';
import { snippet } from '../pages/snippets.js';
import { EVERY_MODE, openBoards } from '../pages/watched.js';
import { PHONE } from './helpers.js';
import { DESK, assertHoldsItsPlace, pageOf } from './shift.js';

const site = useSite();
const HEADING = "Holding the board's place";
const HEAD = `<style>${snippet('blogs', HEADING, 'css')}</style><script defer src="/dist/siga-board.js"></script>`;

for (const [mode, [attributes, text]] of Object.entries(EVERY_MODE)) {
  for (const viewport of [PHONE, DESK]) {
    test(`the manual’s CSS holds the place of a board in ${mode} mode at ${viewport.width} px`, (t) => {
      const url = site.serve(pageOf(HEAD, `<siga-board mode="${mode}" ${attributes}>${text}</siga-board>`));
      return assertHoldsItsPlace(t, site, url, viewport);
    });
  }
}

test('a fallback shows with scripts off, and gives way to the board', async () => {
  const url = site.serve(pageOf(HEAD, snippet('blogs', HEADING, 'html')));
  for (const hasScripts of [false, true]) {
    const page = await site.newPage();
    await page.setJavaScriptEnabled(hasScripts);
    await page.goto(url);
    assert.equal(await page.$eval('img', (image) => image.checkVisibility()), !hasScripts);
  }
});

test('the manual’s links show the main line and the variation', async () => {
  const page = await openBoards(site, snippet('blogs', 'Links in prose', 'html'));
  const positions = [];
  for (const link of await page.$$('siga-link')) {
    await link.click();
    positions.push((await stateOf(page)).position);
  }
  assert.deepEqual(positions, ['b4/b4/5/5/2ww1 b place', 'b4/b4/5/4w/4w b place']);
});
