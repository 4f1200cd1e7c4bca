// What users of other embedded boards complain of. Transforms and a script included twice are in pages.test.js, leaks
// in test/pages, and servers and React in test/package.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stateOf, tap, tapActions, useSite } from '../pages/harness.js';
import {
  CAPTURE,
  actionsHeard,
  afterFrames,
  assertNoErrors,
  centreOf,
  everyMode,
  openBoards,
  readCase,
  textOf,
  until,
  untilPly,
} from '../pages/watched.js';

const PHONE = { width: 380, height: 640, hasTouch: true };
const LONG = '<div style="height: 3000px"></div>';
const BOARD = `<siga-board position="${CAPTURE}"></siga-board>`;

const site = useSite({ reusesTab: true });
const scrollOf = (page) => page.evaluate(() => scrollY);

async function swipe(page, [x, y], [toX, toY]) {
  const touch = await page.touchscreen.touchStart(x, y);
  for (let step = 1; step <= 6; step++) await touch.move(x + ((toX - x) * step) / 6, y + ((toY - y) * step) / 6);
  // A finger that rests before it lifts starts no fling.
  await afterFrames(page, 8);
  await touch.end();
  await afterFrames(page);
}

test('the wheel scrolls the page over the board, over a stone that can move too', async () => {
  const page = await openBoards(site, BOARD + LONG);
  await page.mouse.move(...(await centreOf(page, 'b2')));
  await page.mouse.wheel({ deltaY: 120 });
  await until(page, () => scrollY > 0);
});

test('a finger scrolls the page from anywhere but a stone that can move', async (t) => {
  const page = await openBoards(site, BOARD + LONG, { viewport: PHONE });
  const scrollsFrom = async (square) => {
    await page.evaluate(() => scrollTo(0, 0));
    await afterFrames(page);
    const [x, y] = square ? await centreOf(page, square) : [3, 500];
    await swipe(page, [x, y], [x, y - 130]);
    return (await scrollOf(page)) > 0;
  };
  if (!(await scrollsFrom()) && site.kind === 'firefox')
    return t.skip('Firefox’s driver makes touches that scroll no page, even beside the board');
  assert.deepEqual(
    {
      movable: await scrollsFrom('b2'),
      empty: await scrollsFrom('c2'),
      stuck: await scrollsFrom('a1'),
      enemy: await scrollsFrom('d2'),
    },
    { movable: false, empty: true, stuck: true, enemy: true },
  );
  assert.equal(await actionsHeard(page), '');
});

test('a finger plays by tap, tap, and by dragging', async () => {
  const page = await openBoards(site, BOARD + LONG, { viewport: PHONE });
  await page.evaluate(() => addEventListener('pointerdown', ({ pointerType }) => (window.pointerType = pointerType)));
  for (const square of ['b2', 'c2']) await page.touchscreen.tap(...(await centreOf(page, square)));
  await untilPly(page, 1);
  await swipe(page, await centreOf(page, 'e2'), await centreOf(page, 'd2'));
  await untilPly(page, 2);
  assert.equal(await actionsHeard(page), 'b2-c2 e2-d2');
  assert.equal(await page.evaluate(() => window.pointerType), 'touch');
  assert.equal(await scrollOf(page), 0);
});

test('taps find their squares after a resize, a layout shift, a scroll and a spell in a hidden tab', async () => {
  const page = await openBoards(site, `<siga-board style="width: 50vw"></siga-board>${LONG}`);
  const upsets = {
    a1: () => undefined,
    e5: () => page.setViewport({ width: 640, height: 900 }),
    b4: () => page.$eval('siga-board', (board) => void (board.style.margin = '200px 130px')),
    d2: () => page.evaluate(() => scrollTo(0, 150)),
    a5: async () => {
      await (await site.newPage()).bringToFront();
      await page.$eval('siga-board', (board) => void (board.style.width = '250px'));
      await page.bringToFront();
    },
  };
  for (const [square, upset] of Object.entries(upsets)) {
    await upset();
    await tap(page, square);
  }
  await untilPly(page, 5);
  assert.equal(await actionsHeard(page), 'a1 e5 b4 d2 a5');
});

test('an unsized board keeps its size in any parent', async () => {
  const parents = [
    'display: flex',
    'display: grid; place-items: center',
    'float: left',
    'display: inline-block',
    'display: table',
    'position: absolute',
    'width: fit-content',
  ];
  const page = await openBoards(
    site,
    parents.map((style) => `<div style="${style}"><siga-board></siga-board></div>`).join(''),
  );
  const sizes = await page.$$eval('siga-board', (boards) =>
    boards.map((board) => window.partOf('board', board)).map((part) => [part.offsetWidth, part.offsetHeight]),
  );
  sizes.forEach(([width, height], index) =>
    assert.ok(width === 440 && Math.abs(height - width) <= 1, `${parents[index]}: ${width} by ${height}`),
  );
});

test('the page does not jump when the engine answers', async () => {
  const page = await openBoards(site, '');
  const uncommented = everyMode().replaceAll(/\{.*?\}/g, '');
  const jumps = await page.evaluate(
    async (markup) => {
      document.body.innerHTML = markup;
      const boards = [...document.body.children];
      await Promise.all(boards.map(({ updateComplete }) => updateComplete));
      const before = boards.map(({ offsetHeight, state }) => (state ? NaN : offsetHeight));
      await Promise.all(boards.map(({ ready }) => ready));
      return boards.flatMap(({ mode, offsetHeight }, index) =>
        offsetHeight === before[index] ? [] : `${index}, ${mode}: ${offsetHeight - before[index]} px`,
      );
    },
    `<siga-board size="9" ai="white"></siga-board><siga-board controls="none"></siga-board>${(everyMode() + uncommented).replaceAll(/\[Title.*/g, '')}`,
  );
  assert.deepEqual(jumps, []);
});

for (const width of [320, 1000]) {
  test(`a whole game neither moves the page nor takes the focus, at ${width} px`, async () => {
    const page = await openBoards(site, `<input autofocus><siga-board></siga-board>${LONG}`, {
      viewport: { width, height: 400 },
    });
    const { actions } = JSON.parse(readCase('games.jsonl').split('\n')[0]);
    await page.focus('input');
    const seen = await page.$eval(
      'siga-board',
      async (board, game) => {
        const sights = new Set();
        for (const action of game.split(' ')) {
          await board.play(action);
          sights.add(
            `${board.offsetHeight} px high, scrolled by ${scrollY}, focus on ${document.activeElement.localName}`,
          );
        }
        await window.afterFrames(2);
        return { sights: [...sights], pageScroll: scrollY, listScrolled: window.partOf('moves').scrollTop > 0 };
      },
      actions,
    );
    assert.equal(seen.sights.length, 1, seen.sights.join('; '));
    assert.match(seen.sights[0], /by 0, focus on input/);
    assert.deepEqual([seen.pageScroll, seen.listScrolled], [0, true]);
  });
}

test('arrow keys drive only the focused board, and scroll the page only when none has the focus', async () => {
  const replay = (id) =>
    `<siga-board id="${id}" mode="replay" controls="none" style="width: 240px">${readCase('classic.siga')}</siga-board>`;
  const page = await openBoards(site, replay('first') + replay('second') + LONG);
  const plies = async () => [(await stateOf(page, '#first')).ply, (await stateOf(page, '#second')).ply];
  await page.$eval('#second', (board) => board.focus());
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'PageDown'])
    await page.keyboard.press(key);
  await afterFrames(page, 6);
  assert.deepEqual([await plies(), await scrollOf(page)], [[0, 2], 0]);
  await page.mouse.click(800, 100);
  for (const key of ['ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
  await until(page, () => scrollY > 0);
  assert.deepEqual(await plies(), [0, 2]);
});

test('boards do not affect each other, and one that is moved keeps its game', async () => {
  const page = await openBoards(
    site,
    `<style>siga-board { float: left; width: 300px }</style>
    <siga-board id="first" position="${CAPTURE}"></siga-board><siga-board id="second" position="${CAPTURE}"></siga-board><siga-board id="broken" size="6"></siga-board>`,
  );
  await tap(page, 'b2', '#first');
  await tap(page, 'c2', '#second');
  await tap(page, 'c2', '#first');
  await untilPly(page, 1, '#first');
  await page.$eval('#first', (board) => document.body.append(board));
  await page.$eval('#broken', (board) => board.remove());
  await tapActions(page, 'e2-d2', '#first');
  assert.deepEqual([(await stateOf(page, '#first')).ply, (await stateOf(page, '#second')).position], [2, CAPTURE]);
});

test('a right-to-left page mirrors neither the grid nor the notation', async () => {
  const page = await openBoards(site, '<div dir="rtl" lang="ar"><siga-board>1. a4 a5 2. c1</siga-board></div>');
  assert.ok((await centreOf(page, 'a1'))[0] < (await centreOf(page, 'e1'))[0]);
  const fromLeft = (selector) =>
    page.$eval(
      'siga-board',
      ({ shadowRoot }, which) =>
        [...shadowRoot.querySelectorAll(which)]
          .sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x)
          .map(({ textContent }) => textContent)
          .join(' '),
      selector,
    );
  assert.equal(await fromLeft('.files b'), 'a b c d e');
  assert.equal(await fromLeft('[part~="move"]'), 'a4 a5 c1');
  assert.equal(await page.evaluate(() => getComputedStyle(window.partOf('status')).direction), 'rtl');
});

test('a record that WordPress has rewritten reads as the clean one', async () => {
  const page = await openBoards(
    site,
    `<siga-board id="rewritten">${readCase('typed/wordpress.txt')}</siga-board><siga-board id="clean">${readCase('typed/clean.txt')}</siga-board>`,
  );
  await assertNoErrors(page);
  assert.ok((await stateOf(page, '#clean')).ply > 24);
  assert.deepEqual(await stateOf(page, '#rewritten'), await stateOf(page, '#clean'));
});

test('text that comes after the element has connected is read', async () => {
  const page = await openBoards(site, '<siga-board></siga-board>');
  await page.$eval('siga-board', (board) => board.append('1. a4 a5'));
  await untilPly(page, 2);
  await page.$eval('siga-board', (board) => board.firstChild.appendData(' 2. c1'));
  await untilPly(page, 3);
});

test('a screen reader counts the rows as the ranks are numbered, either way up', async () => {
  const page = await openBoards(site, `${BOARD}<siga-board orientation="flipped"></siga-board>`);
  const { children } = await page.accessibility.snapshot({ interestingOnly: false });
  const within = (nodes, role) =>
    nodes.flatMap((node) => (node.role === role ? node : within(node.children ?? [], role)));
  const ranks = within(children, 'row').map((row) => within(row.children, 'gridcell')[0].name[1]);
  assert.equal(ranks.join(''), '1234512345');
});

test('a screen reader finds a grid of named squares, and hears each action', async () => {
  const page = await openBoards(site, BOARD);
  const board = await page.$('siga-board >>> [part~="board"]');
  assert.ok(await board.$('::-p-aria([name="Siga board, 5 by 5"][role="grid"])'));
  assert.ok(await board.$('::-p-aria([name="b2, black stone, can move"][role="gridcell"])'));
  await page.keyboard.press('Tab');
  for (const key of ['ArrowDown', 'ArrowLeft', 'Enter', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await untilPly(page, 1);
  assert.match(
    await page.$eval('siga-board >>> [aria-live]', ({ textContent }) => textContent),
    /Black stepped from b2 to c2.*d2/,
  );
  assert.match(await textOf(page, 'status'), /Keep capturing/);
});
