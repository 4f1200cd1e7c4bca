import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import { axeViolations, hurry, openAfresh, play, pressNamed, untilPly, untilText } from './demo-helpers.js';
import { stateOf, useSite } from '../pages/harness.js';

const site = useSite({ reusesTab: true });
const onDisk = (page) => new URL(`../../demo/${page}`, import.meta.url).href;

describe('the classic game', () => {
  it('shows each slip, also from within a try, which it keeps through a reload, and is played on from its end', async () => {
    const page = await openAfresh(site, 'classic.html');
    await play(page, 'e1');
    const links = await page.$$('siga-link');
    for (const slip of ['first', 'second', 'third']) {
      await links.shift().click();
      await untilText(page, 'siga-board >>> [part=comment]', `The ${slip} slip`);
    }
    await links.shift().click();
    await untilPly(page, 51);
    assert.equal((await stateOf(page)).position, '1bbw1/bb1w1/1w1w1/w4/3w1 b move');
    await page.reload();
    await untilPly(page, 51);
    assert.match(await page.$eval('siga-board', (board) => board.toRecord()), /\(1\. e1\b/);
    await hurry(page);
    await pressNamed(page, 'menu');
    await pressNamed(page, 'play-on');
    await play(page, 'b5-a5');
    await page.waitForFunction(() => document.querySelector('siga-board').state.turn === 33);
  });
});

describe('every page', () => {
  it('works from disk, fits 320 px, names nothing from outside and passes axe', async () => {
    const page = await site.newPage({ width: 320, height: 700 });
    for (const file of readdirSync(new URL(onDisk(''))).filter((name) => name.endsWith('.html'))) {
      const name = file === 'view.html' ? `${file}#mode=replay&record=a1+b1` : file;
      await page.goto(onDisk(name));
      const facts = await page.evaluate(async () => {
        const boards = [...document.querySelectorAll('siga-board')].filter((board) => board.checkVisibility());
        await Promise.all(boards.map(({ ready }) => ready));
        return {
          working: boards.length > 0 && boards.every(({ state }) => state),
          overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
          outside: [...document.querySelectorAll('[src], [href]')]
            .map(({ src, href }) => src || href)
            .filter((url) => !url.startsWith('file:')),
        };
      });
      const faults = [...(await axeViolations(page)), ...page.errors];
      assert.deepEqual({ name, ...facts, faults }, { name, working: true, overflow: 0, outside: [], faults: [] });
    }
  });
});
