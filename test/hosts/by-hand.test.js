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
const SCRIPT = '<script defer src="/dist/siga-board.js"></script>';
const HEAD = `<link rel="stylesheet" href="/dist/siga-board.css">${SCRIPT}`;

for (const [mode, [attributes, text]] of Object.entries(EVERY_MODE)) {
  for (const viewport of [PHONE, DESK]) {
    test(`the style sheet holds the place of a board in ${mode} mode at ${viewport.width} px`, (t) => {
      const url = site.serve(pageOf(HEAD, `<siga-board mode="${mode}" ${attributes}>${text}</siga-board>`));
      return assertHoldsItsPlace(t, site, url, viewport);
    });
  }
}

test('a puzzle shows its fallback and not its solution with scripts off, and the fallback gives way to the board', async () => {
  const url = site.serve(pageOf(SCRIPT, snippet('blogs', HEADING, 'html').replace('siga-board.css', '/dist/$&')));
  for (const hasScripts of [false, true]) {
    const page = await site.newPage();
    await page.setJavaScriptEnabled(hasScripts);
    await page.goto(url);
    assert.equal(await page.$eval('img', (image) => image.checkVisibility()), !hasScripts);
    assert.doesNotMatch(await page.$eval('body', ({ innerText }) => innerText), /b4-b3|Caught/);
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
