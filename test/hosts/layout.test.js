import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stateOf, tapActions, useSite } from '../pages/harness.js';
import { afterFrames, assertNoErrors, openBoards, textOf, until, untilPly } from '../pages/watched.js';
import { PHONE } from './helpers.js';

const site = useSite();
const BOARD = '<siga-board></siga-board>';

const measure = (page) =>
  page.evaluate(() => ({ board: window.partOf('board').offsetWidth, page: document.documentElement.scrollWidth }));

for (const [name, body] of Object.entries({
  'a table cell': `<table><tr><td>${BOARD}</td></tr></table>`,
  'a 1fr track': `<div style="display: grid; grid-template-columns: 1fr"><div>${BOARD}</div></div>`,
  'a flex item': `<div style="display: flex"><div>${BOARD}</div></div>`,
  'a fieldset': `<fieldset>${BOARD}</fieldset>`,
  'an inline block': `<div style="display: inline-block">${BOARD}</div>`,
  'a float': `<div style="float: left">${BOARD}</div>`,
  'a float, at a width of 100%': '<div style="float: left"><siga-board style="width: 100%"></siga-board></div>',
})) {
  test(`in ${name}, the board fits a phone and has its own width on a desk`, async () => {
    const page = await openBoards(site, body, { viewport: PHONE });
    const onPhone = await measure(page);
    assert.equal(onPhone.page, PHONE.width);
    assert.ok(onPhone.board > 280, `the board is ${onPhone.board} px wide`);
    await page.setViewport({ width: 1000, height: 1000 });
    assert.equal((await measure(page)).board, 440);
  });
}

test('a board that is moved into an iframe keeps its styles and its game, and is played by mouse and keys', async () => {
  const page = await openBoards(site, `${BOARD}<iframe width="600" height="900"></iframe>`);
  await tapActions(page, 'a1');
  await untilPly(page, 1);
  await page.evaluate(() => {
    window.board = document.querySelector('siga-board');
    document.querySelector('iframe').contentDocument.body.append(window.board);
  });
  const point = await page.evaluate(() => {
    const frame = document.querySelector('iframe').getBoundingClientRect();
    const { x, y } = window.board.shadowRoot.querySelector('[data-square=b1]').getBoundingClientRect();
    return [frame.x + x + 20, frame.y + y + 20];
  });
  await page.mouse.click(...point);
  for (const key of ['ArrowUp', 'Enter']) await page.keyboard.press(key);
  await until(page, () => window.board.state.position === '5/5/5/1w3/bb3 w place');
  assert.ok(await page.evaluate(() => window.partOf('black', window.board).offsetWidth > 40));
  await assertNoErrors(page);
});

/** What Chrome's translator does to a page: each text node gives way to two nested `<font>`s. */
function translate({ shadowRoot }) {
  const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(({ data, parentElement }) => data.trim() && parentElement?.translate)) {
    const outer = document.createElement('font');
    outer.appendChild(document.createElement('font')).append(text.data);
    text.replaceWith(outer);
  }
}

test('after a page translator has run, the board reads as one that was left alone', async () => {
  const record = '[Title "A game"] {Start.} a1 {First.} a2 b1 {Third.} b2';
  const boards = ['translated', 'plain'].map((id) => `<siga-board id="${id}" mode="replay">${record}</siga-board>`);
  const page = await openBoards(site, boards.join(''));
  for (const ply of [1, 3, 2, 0]) {
    await page.$eval('#translated', translate);
    await page.$$eval('siga-board', (all, to) => Promise.all(all.map((board) => board.goTo(to))), ply);
    await stateOf(page);
    await afterFrames(page);
    assert.equal(await textOf(page, 'frame', '#translated'), await textOf(page, 'frame', '#plain'));
  }
  await assertNoErrors(page);
});
