import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useSite } from '../pages/harness.js';
import { axeViolations, openAfresh, press, untilPly } from './demo-helpers.js';
import { LESSON, PHONE, THREE, TRAP, chapter, pageOf } from './lesson-helpers.js';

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
