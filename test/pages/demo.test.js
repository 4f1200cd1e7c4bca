import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Game } from '../../src/engine.ts';
import { lineFrom } from '../../src/game/game-node.ts';
import { axeViolations, hurry, openAfresh, play, press, untilPly, untilText } from './demo-helpers.js';
import { stateOf, useSite } from './harness.js';

const site = useSite();
const BOARD = '.current siga-board';
const onDisk = (page) => new URL(`../../demo/${page}`, import.meta.url).href;

/** Plays the reader's part of the puzzle in view, and lets the board reply. */
async function solve(page) {
  const { record, ...options } = await page.$eval(BOARD, ({ textContent, position, rules }) => ({
    record: textContent,
    position,
    rules,
  }));
  const { tree } = Game.fromRecord(record, options);
  const playerAt = (node) => tree.stateAt(node).player;
  for (const { parent, action } of lineFrom(tree.root).slice(1)) {
    if (playerAt(parent) !== playerAt(tree.root)) continue;
    await untilPly(page, parent.ply, BOARD);
    await (action === 'pass' ? press(page, 'End turn', BOARD) : play(page, action, BOARD));
  }
}

/** Does every exercise of a page, going on by its Next link. `free` has the ways to do those that are not puzzles. */
async function workThrough(page, free = {}) {
  const ids = await page.$$eval('.step', (steps) => steps.map(({ id }) => id));
  for (const [index, id] of ids.entries()) {
    await page.waitForSelector(`#${id}.current:not(.done)`);
    await (free[id] ?? solve)(page);
    await untilText(page, '.tally', `${index + 1} of ${ids.length} done`);
    if (id !== ids.at(-1)) await page.click('.current .next');
  }
  assert.deepEqual(page.errors, []);
}

describe('the Play page', () => {
  it('logs a game against the computer, and obeys its switches', async () => {
    const page = await openAfresh(site, '');
    await play(page, 'a1 b1');
    await untilPly(page, 4);
    const log = (await page.$$eval('.log li', (entries) => entries.map(({ textContent }) => textContent))).reverse();
    assert.match(log[0], /^siga-ready /);
    assert.ok(log.includes('siga-place action: "a1", player: "black", source: "user", square: "a1"'));
    assert.equal(log.filter((entry) => /^siga-action .*"white", source: "ai"/.test(entry)).length, 2);

    await page.select('[name=theme]', 'flat');
    await page.select('[name=lang]', 'pl');
    await page.click('[name=evaluation]');
    assert.equal((await stateOf(page)).ply, 4);
    assert.ok(await page.$('siga-board >>> .flat[lang=pl] [part=evaluation]'));

    const empty = '5/5/5/5/5 b place';
    const starts = {
      seega: empty,
      'siga capture=optional': '2w2/5/b3b/5/2w2 b place',
      'siga capture=optional chain=none blocked=pass': empty,
      siga: empty,
    };
    for (const [rules, position] of Object.entries(starts)) {
      await page.select('[name=rules]', rules);
      const state = await stateOf(page);
      assert.deepEqual([state.rules, state.position], [rules, position]);
    }
    await untilText(page, '#embed', '<siga-board ai="white" theme="flat" lang="pl" evaluation="shown">');
  });
});

describe('the course', () => {
  it('can be done from start to finish', async () => {
    await workThrough(await openAfresh(site, 'learn.html'), {
      async placing(page) {
        await play(page, 'a1 b1', BOARD);
        await press(page, 'Place the rest for me', BOARD);
      },
      blocked: (page) => play(page, 'b1', BOARD),
      drawing: (page) => play(page, 'e3-d3', BOARD),
    });
  });
});

describe('the puzzles', () => {
  it('explain a foreseen mistake, can all be solved, and stay ticked after a reload', async () => {
    const page = await openAfresh(site, 'puzzles.html');
    await play(page, 'e3-e4', BOARD);
    await untilText(page, `${BOARD} >>> [part=comment]`, 'White takes one back');
    await untilText(page, '.tally', '0 of');
    await press(page, 'Try again', BOARD);
    await workThrough(page);
    await page.reload();
    assert.equal(await page.$('.step:not(.done)'), null);
    await page.waitForSelector('.step.current:last-of-type');
  });
});

describe('the classic game', () => {
  it('shows each slip, also from within a variation, and is played on from its end', async () => {
    const page = await openAfresh(site, 'classic.html');
    await press(page, 'xb3', 'siga-board');
    await untilText(page, 'siga-board >>> [part=comment]', 'A quieter way');
    for (const [turn, slip] of [
      [13, 'first'],
      [14, 'second'],
      [30, 'third'],
    ]) {
      await press(page, `Show turn ${turn}`);
      await untilText(page, 'siga-board >>> [part=comment]', `The ${slip} slip`);
    }
    await press(page, 'Go to the last position');
    assert.equal((await stateOf(page)).position, '1bbw1/bb1w1/1w1w1/w4/3w1 b move');
    await press(page, 'Play on from here', 'siga-board');
    await play(page, 'b5-a5');
    await page.waitForFunction(() => document.querySelector('siga-board').state.turn === 33);
  });
});

describe('two windows', () => {
  async function invite(black) {
    const known = await site.browser.pages();
    await black.bringToFront();
    await black.click('#invite');
    await untilText(black, '#connection', 'White is in the other window');
    const white = await (
      await site.browser.waitForTarget(
        async (target) => target.type() === 'page' && !known.includes(await target.page()),
      )
    ).page();
    await untilText(white, '#connection', 'You are White');
    await hurry(white);
    return white;
  }

  for (const [where, url] of [
    ['a server', 'two-windows.html'],
    ['disk', onDisk('two-windows.html')],
  ]) {
    it(`share one game from ${where}, each with its own side, and White can come late or come back`, async () => {
      const black = await openAfresh(site, url);
      await play(black, 'a1 b1 c1');
      assert.equal((await stateOf(black)).ply, 2);
      const first = await invite(black);
      await untilPly(first, 2);
      await play(first, 'e5 d5 c5');
      assert.equal((await stateOf(first)).ply, 4);
      await first.close();
      await untilText(black, '#connection', 'has closed');

      const white = await invite(black);
      await black.bringToFront();
      await play(black, 'a2');
      await white.bringToFront();
      await untilPly(white, 5);
      for (const page of [black, white]) assert.equal((await stateOf(page)).position, '3ww/5/5/b4/bb3 b place');
      await black.close();
      await untilText(white, '#connection', 'Black has left');
      await white.close();
    });
  }
});

describe('every page', () => {
  it('works from disk, fits 320 px, names nothing from outside and passes axe', async () => {
    const page = await site.newPage({ width: 320, height: 700 });
    for (const name of [
      'index.html',
      'learn.html',
      'classic.html',
      'puzzles.html',
      'builder.html',
      'two-windows.html',
      'view.html#mode=replay&record=a1+b1',
    ]) {
      await page.goto(onDisk(name));
      const facts = await page.evaluate(async () => {
        const boards = [...document.querySelectorAll('siga-board')];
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
