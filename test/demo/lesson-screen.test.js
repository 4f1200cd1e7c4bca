import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useSite } from '../pages/harness.js';
import { axeViolations, openAfresh, play, press, untilPly } from './demo-helpers.js';
import { LESSON, PHONE, THREE, TRAP, boardOf, chapter, pageOf, progressOf } from './lesson-helpers.js';

const site = useSite({ reusesTab: true });
const rectOf = (page, selector) => page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());

describe('a lesson’s frame', () => {
  it('gives a screen reader the title and the task after Next, once', async () => {
    const task = `<section><h2>The trap</h2><p>Capture one stone.</p>
      <siga-board ${TRAP}</siga-board><p>More.</p></section>`;
    const page = await openAfresh(site, site.serve(pageOf([THREE[0], task])));
    await press(page, 'Next', LESSON);
    assert.equal(
      await page.$eval(LESSON, ({ shadowRoot }) => shadowRoot.activeElement.ariaLabel.trim()),
      'Chapter 2 of 2. The trap. Capture one stone. Black to play. Take it.',
    );
    await untilPly(page, 0, 'section + section siga-board');
    await page.keyboard.press('Tab');
    assert.ok(await page.$('section + section siga-board:focus-within'));
    assert.doesNotMatch(await page.$eval(LESSON, ({ shadowRoot }) => shadowRoot.innerHTML), /Capture one/);
  });

  it('has a grid that shows what is done among 60 puzzles, and somewhere to go at the end', async () => {
    const chapters = [...Array(60).fill(chapter('Any')), '<a slot="end" href="/more">More</a>'];
    const page = await openAfresh(site, site.serve(pageOf(chapters, '')), PHONE);
    await page.$eval(LESSON, (lesson) => (lesson.progress = { tasks: [{ status: 'solved' }, { status: 'shown' }] }));
    await page.click(`${LESSON} >>> summary`);
    const cells = await page.$$eval(`${LESSON} >>> ol button`, (all) =>
      all.slice(0, 3).map(({ innerText, ariaLabel }) => [innerText, ariaLabel]),
    );
    assert.deepEqual(cells, [
      ['1 ✓', '1. Any Solved!'],
      ['2 ✗', '2. Any Solution shown'],
      ['3', '3. Any'],
    ]);
    assert.ok((await rectOf(page, `${LESSON} >>> ol`)).height < PHONE.height);
    assert.deepEqual(await axeViolations(page), []);
    const showsEnd = () => page.$eval('[slot=end]', (link) => link.checkVisibility());
    assert.equal(await showsEnd(), false);
    await press(page, 'Summary', LESSON);
    assert.equal(await showsEnd(), true);
  });

  it('turns right to left in Arabic, and leaves the chapters as the page has them', async () => {
    const page = await openAfresh(site, site.serve(pageOf(THREE, 'lang="ar"')));
    const [previous, next] = [
      await rectOf(page, `${LESSON} >>> .pager [name=previous]`),
      await rectOf(page, `${LESSON} >>> .pager [name=next]`),
    ];
    assert.ok(next.right < previous.left);
    const directionOf = (selector) => page.$eval(selector, (element) => getComputedStyle(element).direction);
    assert.deepEqual([await directionOf(`${LESSON} >>> summary`), await directionOf('section')], ['rtl', 'ltr']);
  });
});

describe('the course on a small screen', () => {
  /** The parts of the open chapter that are not wholly on the screen. */
  const outOfSight = (page, board) =>
    page.$eval(board, ({ shadowRoot, previousElementSibling: task }) =>
      [task, ...shadowRoot.querySelectorAll('[part=board], [part=status], [part=comment]')].flatMap((part) => {
        const { top, bottom, right } = part.getBoundingClientRect();
        return top < -1 || bottom > innerHeight + 1 || right > innerWidth
          ? `${part.textContent.trim()} ${top} ${bottom}`
          : [];
      }),
    );

  for (const [width, height, language] of [
    [360, 640, 'pl'],
    [390, 720, 'ar'],
    [844, 390, 'en'],
  ]) {
    it(`has the task, the board and the answer in sight together at ${width}×${height}`, async () => {
      const page = await openAfresh(site, `learn.html?lang=${language}`, { width, height });
      const { total } = await progressOf(page);
      for (let place = 1; place < total; place++) {
        await page.click(`${LESSON} >>> .pager [name=next]`);
        const board = await boardOf(page);
        await untilPly(page, 0, board);
        await page.evaluate(() => new Promise(requestAnimationFrame));
        assert.deepEqual(await outOfSight(page, board), [], `chapter ${place + 1}`);
        if (place > 1) continue;
        await play(page, 'e3-d3', board);
        assert.deepEqual(await outOfSight(page, board), [], 'after a mistake');
      }
    });
  }

  it('brings a verdict into sight that the reader has not scrolled to', async () => {
    const html = pageOf(THREE).replace('<h1>', '<h1 style="height: 300px">');
    const page = await openAfresh(site, site.serve(html), PHONE);
    await play(page, 'b4-a4');
    await page.waitForFunction(
      () => document.querySelector('siga-board').getBoundingClientRect().bottom < innerHeight + 1,
    );
  });
});
