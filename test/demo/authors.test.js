import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { openAfresh, play, press, untilPly, untilText } from './demo-helpers.js';
import { stateOf, useSite } from '../pages/harness.js';

const site = useSite({ reusesTab: true });
const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

/** The manual's snippets, each with the heading that it stands under. */
const [[, script], ...snippets] = read('docs/authors.md')
  .split(/^#+ /m)
  .flatMap((section) => [...section.matchAll(/```html\n(.*?)```/gs)].map(([, html]) => [section.split('\n')[0], html]));

const part = (name) => `siga-board >>> [part=${name}]`;

const CHECKS = {
  async 'A diagram'(page) {
    await untilText(page, part('caption'), 'Black traps the ringed stone');
    assert.match(
      await page.$eval('siga-board >>> [role=img]', ({ ariaLabel }) => ariaLabel),
      /Black: b4, d3\. White: a1, c3, e5\..*c3.*b4.*b3.*A/,
    );
  },
  async 'A replay'(page) {
    await press(page, 'Forward', 'siga-board');
    await untilText(page, part('comment'), 'The right order.');
    await press(page, 'Last', 'siga-board');
    assert.deepEqual((await stateOf(page)).stones, { black: 3, white: 1 });
    await press(page, 'c1-c2xb2?', 'siga-board');
    await untilText(page, part('comment'), 'Now b1 is safe.');
  },
  async 'A puzzle'(page) {
    await play(page, 'd1-d2');
    await untilText(page, part('comment'), 'two ways out');
    await untilPly(page, 2);
    await press(page, 'Try again', 'siga-board');
    await untilPly(page, 0);
    await play(page, 'b3-b4');
    await untilText(page, part('comment'), 'Too slow.');
    await play(page, 'e4-e3');
    await untilPly(page, 2);
    await play(page, 'd1-e1');
    await untilText(page, part('status'), 'Solved!');
  },
  async 'A game to play'(page) {
    await play(page, 'a1 b1');
    await untilPly(page, 4);
    const { position } = await stateOf(page);
    await page.reload();
    assert.equal((await stateOf(page)).position, position);
  },
  async 'A game with a goal'(page) {
    await play(page, 'c4-c3');
    await untilText(page, part('status'), 'Goal met!');
  },
  async 'An editor'(page) {
    await play(page, 'g7');
    await press(page, 'White', 'siga-board');
    await play(page, 'a1');
    await untilText(page, part('position'), '6b/7/7/7/7/7/w6 b move');
  },
  async 'A record in a file'(page) {
    assert.equal((await stateOf(page)).position, '1bbw1/bb1w1/1w1w1/w4/3w1 b move');
    await untilText(page, part('caption'), 'The classic game');
  },
  async Captions(page) {
    assert.ok(await page.$('siga-board >>> [data-square=c3] [part~=white]'));
    assert.ok(
      await page.$eval(
        'em',
        (emphasis) => emphasis.checkVisibility() && emphasis.parentNode.assignedSlot.name === 'caption',
      ),
    );
  },
  async Printing(page) {
    const look = await page.$eval(part('board'), (board) => [
      Math.round((board.getRootNode().host.offsetWidth * 2.54) / 96),
      getComputedStyle(board).backgroundColor,
    ]);
    assert.deepEqual(look, [6, 'rgb(255, 255, 255)']);
  },
  async 'A picture for a worksheet'(page) {
    await page.waitForSelector('#save[href]');
    const width = await page.$eval('#save', async ({ href }) => {
      const picture = Object.assign(new Image(), { src: href });
      await picture.decode();
      return picture.naturalWidth;
    });
    assert.ok(width > 0);
  },
};

describe('the snippets of the authors’ manual', () => {
  it('each have a check', () =>
    assert.deepEqual(
      snippets.map(([heading]) => heading),
      Object.keys(CHECKS),
    ));

  for (const [heading, html] of snippets) {
    it(heading, async () => {
      site.serve(read('dist/siga-board.js'), {
        path: '/siga-board.js',
        headers: { 'content-type': 'text/javascript' },
      });
      site.serve(read('test/cases/classic.siga'), { path: '/classic.siga', headers: { 'content-type': 'text/plain' } });
      const page = await openAfresh(site, site.serve(`<!doctype html>${script}${html}`));
      await stateOf(page);
      await CHECKS[heading](page);
      assert.deepEqual(page.errors, []);
    });
  }
});
