import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stateOf, tapActions, useSite } from './harness.js';
import {
  CAPTURE,
  OPEN,
  SCRIPT,
  afterFrames,
  assertNoErrors,
  everyMode,
  heard,
  openBoards,
  until,
  untilPly,
} from './watched.js';

const LONG = '<div style="height: 3000px"></div>';

const site = useSite({ reusesTab: true });
const holdings = (page) => page.evaluate(() => window.workers[0].holdings());

test('no worker starts before there is a board, and fifty boards share one', async () => {
  const page = await openBoards(site, '');
  await afterFrames(page, 6);
  assert.equal(await page.evaluate(() => window.workers.length), 0);
  const positions = await page.evaluate(async () => {
    document.body.innerHTML = '<siga-board size="9" controls="none"></siga-board>'.repeat(50);
    await Promise.all([...document.body.children].map(({ ready }) => ready));
    return Promise.all(
      [...document.body.children].map(async (board, index) => (await board.play(board.state.legal[index])).position),
    );
  });
  assert.equal(new Set(positions).size, 50);
  assert.deepEqual(
    (await heard(page, 'ready')).map(({ engine }) => engine),
    Array(50).fill('worker'),
  );
  assert.deepEqual([await page.evaluate(() => window.workers.length), await holdings(page)], [1, 50]);
});

test('only a board in sight animates', async () => {
  const board = `<siga-board style="--siga-duration: 60s" position="${CAPTURE}"></siga-board>`;
  const page = await openBoards(site, `${board}<div hidden>${board}</div>${LONG}${board}`);
  await afterFrames(page);
  const animates = await page.$$eval('siga-board', (boards) =>
    Promise.all(
      boards.map(async (each) => {
        await each.play('b2-c2');
        return each.shadowRoot.getAnimations().length > 0;
      }),
    ),
  );
  assert.deepEqual(animates, [true, false, false]);
});

test('the computer plays itself only in sight', async () => {
  const board = (id) =>
    `<siga-board id="${id}" size="9" ai="both" level="1" style="--siga-duration: 20ms"></siga-board>`;
  const page = await openBoards(site, board('top') + LONG + board('bottom'));
  await untilPly(page, 6, '#top');
  assert.equal((await stateOf(page, '#bottom')).ply, 0);
  await page.$eval('#bottom', (element) => element.scrollIntoView());
  await untilPly(page, 1, '#bottom');
  const { ply } = await stateOf(page, '#top');
  await untilPly(page, 8, '#bottom');
  assert.ok((await stateOf(page, '#top')).ply <= ply + 1, 'at most the action that it had begun');
  await page.evaluate(() => scrollTo(0, 0));
  await untilPly(page, ply + 4, '#top');
});

test('the computer stops playing itself in a hidden tab, and goes on when it is shown', async () => {
  const board = '<siga-board size="9" ai="both" level="1" style="--siga-duration: 20ms"></siga-board>';
  const page = await openBoards(site, board);
  await untilPly(page, 1);
  const front = await openBoards(site, board);
  await front.bringToFront();
  await until(page, () => document.hidden);
  const { ply } = await stateOf(page);
  await untilPly(front, (await stateOf(front)).ply + 8);
  assert.ok((await stateOf(page)).ply <= ply + 1, 'at most the action that it had begun');
  await page.bringToFront();
  await untilPly(page, ply + 4);
});

test('removing a board stops its search', async () => {
  const page = await openBoards(site, `<siga-board position="${OPEN}" level="8"></siga-board>`);
  const held = await page.$eval('siga-board', async (board) => {
    board.ai = 'black';
    await new Promise((resolve) => board.addEventListener('siga-thinking', resolve));
    const thinking = await window.workers[0].holdings();
    board.remove();
    let reports = 0;
    board.addEventListener('siga-thinking', () => reports++);
    while (await window.workers[0].holdings());
    return { thinking, reports, ply: board.state.ply };
  });
  assert.deepEqual(held, { thinking: 2, reports: 0, ply: 0 });
});

/** In the page: the timers that are running, in `timers`. */
function countTimers() {
  window.timers = new Set();
  for (const kind of ['Timeout', 'Interval']) {
    const [set, clear] = [window[`set${kind}`], window[`clear${kind}`]];
    window[`set${kind}`] = (callback, ms) => {
      const id = set(() => {
        if (kind === 'Timeout') window.timers.delete(id);
        callback();
      }, ms);
      window.timers.add(id);
      return id;
    };
    window[`clear${kind}`] = (id) => window.timers.delete(id) && clear(id);
  }
}

test('a thousand boards, made and removed, leave nothing on the page or in the worker', async () => {
  const page = await openBoards(site, '<siga-board></siga-board><div hidden></div>', {
    head: `<script>(${countTimers})()</script>${SCRIPT}`,
  });
  const busy = [
    'ai="black" level="8"',
    'ai="both"',
    'size="6"',
    `src="${site.serve('1. a4 a5')}"`,
    'storage-key="game"',
  ].map((attributes) => `<siga-board ${attributes}></siga-board>`);
  await page.$eval(
    'div',
    async (holder, markup) => {
      window.removed = [];
      for (let batch = 0; batch < 20; batch++) {
        holder.innerHTML = markup;
        holder.hidden = batch < 19;
        const boards = [...holder.children];
        // Half of the batches go before they are ready.
        await (batch % 2 ? Promise.all(boards.map(({ ready }) => ready)) : boards[0].updateComplete);
        if (batch === 19) await window.afterFrames(3);
        window.removed.push(...boards.map((board) => new WeakRef(board)));
        holder.replaceChildren();
      }
    },
    everyMode() + busy.join('') + '<siga-board controls="none"></siga-board>'.repeat(40),
  );
  assert.equal(await page.evaluate(() => window.removed.length), 1000);
  await until(page, async () => (await window.workers[0].holdings()) === 1);
  await until(page, () => window.timers.size === 0);
  let alive = Infinity;
  for (let attempt = 0; alive && attempt < 5; attempt++) {
    await afterFrames(page);
    await site.collectGarbage(page);
    const modes = await page.evaluate(() => window.removed.flatMap((reference) => reference.deref()?.mode ?? []));
    // Chromium's autofill sometimes holds the last <select> that it saw, and with it one editor.
    alive = modes.length - Number(site.kind === 'chrome' && modes.includes('edit'));
  }
  assert.equal(alive, 0);
  await page.evaluate(() => void (window.heard.length = 0));
  await tapActions(page, 'a1');
  await untilPly(page, 1);
  await assertNoErrors(page);
});
