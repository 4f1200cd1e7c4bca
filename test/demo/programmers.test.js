import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { axeViolations, openAfresh, play, untilPly, untilText } from './demo-helpers.js';
import { stateOf, useSite } from '../pages/harness.js';
import { snippet } from '../pages/snippets.js';

const site = useSite();
const rowsOf = (page) =>
  page.$$eval('#moves div', (rows) =>
    rows.map((row) => '>'.repeat(row.style.getPropertyValue('--depth')) + row.textContent),
  );

describe('the page for programmers', () => {
  it('has under 150 lines, and keeps out of the shadow root', () => {
    const source = ['html', 'js'].map((type) => readFileSync(`demo/programmers.${type}`, 'utf8')).join('');
    assert.ok(source.split('\n').length < 150);
    assert.doesNotMatch(source, /shadowRoot|renderRoot|\.panel\b/);
  });

  it('draws its own moves, buttons, refusals and evaluation, and ends the game by its own clock', async () => {
    const page = await openAfresh(site, 'programmers.html');
    await untilText(page, '#moves', 'e1');
    assert.deepEqual(await rowsOf(page), ['1. a1e5', '2. b3d3', '>2. c4', '>3. b2d4', '3. c2a5', '4. c4e1']);
    await page.waitForFunction(() => document.querySelector('progress').value !== 1);
    await play(page, 'c3');
    await untilText(page, '#status', 'centre');

    await page.click('#moves button::-p-text(d4)');
    await untilPly(page, 6);
    assert.equal((await stateOf(page)).position, '4b/2wb1/1w3/1b3/b4 w place');
    assert.equal(await page.evaluate(() => document.activeElement.textContent), 'd4');
    await page.click('[name=return]');
    await untilPly(page, 8);
    await page.click('[name=hint]');
    await page.waitForFunction(() => document.querySelector('siga-board').view.marks);
    await play(page, 'a2 a3');
    await untilPly(page, 12);
    await page.waitForSelector('.running[slot=black]');
    assert.deepEqual(await axeViolations(page), []);

    await page.evaluate(
      () =>
        void (Date.now = (
          (now) => () =>
            now() + 300_000
        )(Date.now)),
    );
    await untilText(page, '[slot=black]', '0:00');
    assert.deepEqual((await stateOf(page)).outcome, { winner: 'white', reason: 'timeout' });
    await page.click('#restart');
    await untilText(page, '[slot=black]', '5:00');
    assert.deepEqual([await rowsOf(page), page.errors], [[], []]);
  });
});

it('the manual’s own panel shows the status and takes an action back', async () => {
  const panel = snippet('view', 'A panel of your own', 'html');
  const page = await site.open(site.serve(`<!doctype html><script src="/dist/siga-board.js"></script>${panel}`));
  await untilText(page, 'output', 'Place');
  assert.equal(await page.$eval('button', ({ disabled }) => disabled), true);
  await play(page, 'a1');
  await page.click('button');
  await untilPly(page, 0);
  assert.deepEqual(page.errors, []);
});
