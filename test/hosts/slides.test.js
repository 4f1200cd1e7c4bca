// Hosts that listen for keys and drags of their own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stateOf, tap, useSite } from '../pages/harness.js';
import { snippet } from '../pages/snippets.js';
import { SCRIPT, actionsHeard, afterFrames, centreOf, openBoards, until, untilPly } from '../pages/watched.js';
import { drag, load } from './helpers.js';

const site = useSite();
/** Black's stone on d2 may step to the left, the way that a swipe to the next slide goes. */
const BOARD = '<siga-board controls="minimal" position="w3w/5/5/3b1/b4 b move"></siga-board>';
const TOUCH_SCREEN = { width: 1000, height: 800, hasTouch: true };

const focusBoard = (page) => page.focus('siga-board >>> [data-square][tabindex="0"]');

async function swipe(page, [x, y], [toX]) {
  await page.touchscreen.touchStart(x, y);
  for (let step = 1; step <= 8; step++) await page.touchscreen.touchMove(x + ((toX - x) * step) / 8, y);
  await page.touchscreen.touchEnd();
}

async function openDeck(slide) {
  const head = SCRIPT + load(site, 'reveal.js/dist/reveal.css', 'reveal.js/dist/reveal.js');
  const deck = `<div class="reveal"><div class="slides">${slide}<section>The end</section></div></div>`;
  const page = await openBoards(site, deck, { head, viewport: TOUCH_SCREEN });
  await page.evaluate(async () => void (await window.Reveal.initialize({ transition: 'none' })));
  return page;
}

const slideOf = (page) =>
  page.evaluate(() => (window.swiper ? window.swiper.activeIndex : window.Reveal.getIndices().h));

test('reveal.js: the keys of a replay step through it, and other keys turn the slide', async () => {
  const page = await openDeck(snippet('blogs', 'Slides', 'html'));
  await focusBoard(page);
  for (const [key, ply] of Object.entries({ ArrowRight: 1, End: 4, ArrowLeft: 3 })) {
    await page.keyboard.press(key);
    assert.deepEqual([(await stateOf(page)).ply, await slideOf(page)], [ply, 0]);
  }
  await page.keyboard.press('n');
  assert.equal(await slideOf(page), 1);
});

test('reveal.js: a game is played by keys, and Space presses a button', async () => {
  const page = await openDeck(`<section>${BOARD}</section>`);
  await tap(page, 'd2');
  for (const key of ['ArrowRight', 'Space']) await page.keyboard.press(key);
  await untilPly(page, 1);
  await page.focus('siga-board >>> button[name=undo]');
  await page.keyboard.press('Space');
  assert.equal(await slideOf(page), 0);
  await until(page, () => document.querySelector('siga-board').state.ply === 0);
});

test('reveal.js: a finger drags a stone, and turns the slide from an empty square', async () => {
  const page = await openDeck(`<section>${BOARD}</section>`);
  await swipe(page, await centreOf(page, 'd2'), await centreOf(page, 'c2'));
  assert.equal(await slideOf(page), 0);
  await untilPly(page, 1);
  await swipe(page, await centreOf(page, 'e3'), await centreOf(page, 'a3'));
  assert.equal(await slideOf(page), 1);
});

for (const [pointer, move] of Object.entries({
  'a mouse': drag,
  'a finger': async (page, from, to) => swipe(page, await centreOf(page, from), await centreOf(page, to)),
})) {
  test(`Swiper: ${pointer} drags a stone, and the slide from an empty square`, async () => {
    const head = SCRIPT + load(site, 'swiper/swiper-bundle.min.css', 'swiper/swiper-bundle.min.js');
    const slides = `<div class="swiper-slide">${BOARD}</div><div class="swiper-slide">The end</div>`;
    const start = "window.swiper = new Swiper('.swiper', { on: { sliderMove: () => (window.hasSlid = true) } })";
    const body = `<div class="swiper" style="width: 440px"><div class="swiper-wrapper">${slides}</div></div><script>${start}</script>`;
    const page = await openBoards(site, body, { head, viewport: TOUCH_SCREEN });
    await move(page, 'd2', 'c2');
    assert.equal(await page.evaluate(() => window.hasSlid), undefined);
    await untilPly(page, 1);
    assert.equal(await actionsHeard(page), 'd2-c2');
    await move(page, 'e3', 'a3');
    await until(page, () => window.swiper.activeIndex === 1);
  });
}

test('Bootstrap: Escape puts a stone down, and only then closes the modal', async () => {
  const head = SCRIPT + load(site, 'bootstrap/dist/css/bootstrap.min.css', 'bootstrap/dist/js/bootstrap.min.js');
  const modal = `<div class="modal" tabindex="-1"><div class="modal-dialog"><div class="modal-content">${BOARD}</div></div></div>`;
  const page = await openBoards(site, modal, { head });
  await page.evaluate(() => new window.bootstrap.Modal('.modal').show());
  await page.waitForSelector('.modal.show');
  await tap(page, 'd2');
  await page.waitForSelector('siga-board >>> [part~=selected]');
  await page.keyboard.press('Escape');
  await afterFrames(page);
  assert.equal(await page.$('siga-board >>> [part~=selected]'), null);
  assert.ok(await page.$('.modal.show'));
  await page.keyboard.press('Escape');
  await page.waitForSelector('.modal:not(.show)');
});
