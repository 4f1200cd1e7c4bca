import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { Game } from '../../src/engine.ts';
import { lineFrom } from '../../src/game/game-node.ts';
import { axeViolations, hurry, openAfresh, play, press, untilPly, untilText } from './demo-helpers.js';
import { LESSON, PHONE, THREE, boardOf, chapter, pageOf, progressOf, statusesOf, untilDone } from './lesson-helpers.js';
import { useSite } from '../pages/harness.js';

const site = useSite({ reusesTab: true });

/** Plays the reader's part of the puzzle in view, and lets the board reply. */
async function solve(page) {
  const { record, ...options } = await page.$eval(await boardOf(page), ({ record, position, rules }) => ({
    record,
    position,
    rules,
  }));
  const { tree } = Game.fromRecord(record, options);
  const playerAt = (node) => tree.stateAt(node).player;
  for (const { parent, action } of lineFrom(tree.root).slice(1)) {
    if (playerAt(parent) !== playerAt(tree.root)) continue;
    await untilPly(page, parent.ply, await boardOf(page));
    await (action === 'pass' ? press(page, 'End turn', await boardOf(page)) : play(page, action, await boardOf(page)));
  }
}

/** Does every task of a page, going on by Next. `free` has the ways to do those that are not puzzles. */
async function workThrough(page, free = {}) {
  const ids = await page.$$eval('section', (sections) => sections.map(({ id }) => id));
  for (const [index, id] of ids.entries()) {
    await (free[id] ?? solve)(page);
    await untilDone(page, index + 1);
    await press(page, id === ids.at(-1) ? 'Summary' : 'Next', LESSON);
  }
  assert.deepEqual(page.errors, []);
}

describe('the demo', () => {
  it('has a course that can be done on a phone, and whose last exercise notices a mistake', async () => {
    const page = await openAfresh(site, 'learn.html', PHONE);
    await workThrough(page, {
      async placing() {
        await play(page, 'a1 b1', await boardOf(page));
        await press(page, 'Place the rest for me', await boardOf(page));
      },
      blocked: async () => play(page, 'd1', await boardOf(page)),
      async drawing() {
        await play(page, 'd3-d2', await boardOf(page));
        await untilText(page, `${await boardOf(page)} >>> [part=comment]`, 'not the step that the arrow shows');
        await press(page, 'Try again', await boardOf(page));
        await solve(page);
      },
    });
    assert.deepEqual((await progressOf(page)).tasks.at(-1), { status: 'solved', mistakes: 1, hints: 0 });
  });

  it('has puzzles that can all be solved, and stay solved after a reload', async () => {
    const page = await openAfresh(site, 'puzzles.html');
    await workThrough(page);
    await page.reload();
    await untilText(page, `${LESSON} >>> summary`, 'Solved: 12 of 12');
  });

  it('carries the first release’s ticks over, and follows its links, but not again after a reload', async () => {
    const page = await openAfresh(site, 'puzzles.html');
    await page.evaluate(() => localStorage.setItem('siga-demo:puzzles', '["corner"]'));
    await page.reload();
    assert.deepEqual((await statusesOf(page)).slice(0, 3), ['open', 'solved', 'open']);
    await page.evaluate(() => (location.hash = 'less'));
    await untilText(page, `${LESSON} >>> summary`, 'Chapter 3 of 12');
    await press(page, 'Next', LESSON);
    await page.reload();
    assert.equal((await progressOf(page)).chapter, 3);
  });
});

describe('a lesson', () => {
  it('counts mistakes and hints through a reload, resumes, and sums up as text to copy', async () => {
    const page = await openAfresh(site, site.serve(pageOf(THREE)), PHONE);
    await play(page, 'b4-a4', await boardOf(page));
    await press(page, 'Hint', await boardOf(page));
    await untilText(page, `${await boardOf(page)} >>> [part=status]`, 'Hint: b4');
    await page.reload();
    await play(page, 'b4-b5 b4-b3', await boardOf(page));
    await press(page, 'Next', LESSON);
    await press(page, 'Show the solution', await boardOf(page));
    await untilPly(page, 1, await boardOf(page));
    await page.reload();
    await play(page, 'b4-b3', await boardOf(page));
    assert.deepEqual(await progressOf(page), {
      chapter: 1,
      done: 1,
      total: 3,
      tasks: [
        { status: 'solved', mistakes: 2, hints: 1 },
        { status: 'shown', mistakes: 0, hints: 0 },
        { status: 'open', mistakes: 0, hints: 0 },
      ],
      ids: { chapters: ['#about-one', '#about-two', '#about-three'], tasks: ['#one', '#two', '#three'] },
    });

    await page.click(`${LESSON} >>> summary`);
    assert.deepEqual(await axeViolations(page), []);
    await press(page, 'Summary', LESSON);
    await page.evaluate(() => (navigator.clipboard.writeText = async (text) => (window.copied = text)));
    await press(page, 'Copy', LESSON);
    assert.deepEqual((await page.evaluate(() => window.copied)).split('\n'), [
      'A unit',
      'Solved: 1 of 3',
      'Task\tResult\tMistakes\tHints',
      '1. One\tSolved!\t2\t1',
      '2. Two\tSolution shown\t0\t0',
      '3. Three\t–\t0\t0',
    ]);
    assert.deepEqual([...(await axeViolations(page)), ...page.errors], []);
  });

  it('adds up two tabs, each at its own chapter, and keeps results by id when chapters move', async () => {
    const url = site.serve(pageOf(THREE));
    const first = await openAfresh(site, url);
    const second = await site.open(url);
    await press(second, 'Next', LESSON);
    await press(second, 'Next', LESSON);
    await play(second, 'b4-b3', await boardOf(second));
    await first.bringToFront();
    await untilText(first, `${LESSON} >>> summary`, 'Solved: 1 of 3');
    await play(first, 'b4-b3', await boardOf(first));
    await untilDone(second, 2);
    assert.deepEqual([(await progressOf(first)).chapter, (await progressOf(second)).chapter], [0, 2]);
    await first.goto(site.serve(pageOf([THREE[1], THREE[2], THREE[0], chapter('A copy', 'one')])));
    assert.deepEqual(await statusesOf(first), ['open', 'solved', 'solved', 'open']);
  });

  it('starts only the boards of the chapter that is open, also when a script inserts it', async () => {
    const page = await openAfresh(site, site.serve(pageOf([])));
    await page.$eval(
      'main',
      (main, html) => (main.innerHTML = `<siga-lesson>${html}</siga-lesson>`),
      chapter('Any').repeat(50),
    );
    await untilText(page, `${LESSON} >>> summary`, 'Solved: 0 of 50');
    await press(page, 'Next', LESSON);
    await untilPly(page, 0, await boardOf(page));
    await untilPly(page, 0);
    assert.equal(await page.$$eval('siga-board', (boards) => boards.filter(({ hasUpdated }) => hasUpdated).length), 2);
    assert.deepEqual(page.errors, []);
  });

  it('lets a host keep the progress as the manual shows, and then stores nothing itself', async () => {
    const manual = readFileSync(new URL('../../docs/lessons.md', import.meta.url), 'utf8');
    const [html, js] = [...manual.matchAll(/```\w+\n(.*?)```/gs)].map(([, code]) => code);
    const markup = html.replace('siga-board.js', '/dist/siga-board.js').replace(/ storage-key="[^"]*"/, '');
    const page = await openAfresh(site, site.serve(`<!doctype html>${markup}<script>${js}</script>`));
    await play(page, 'b4-b3', await boardOf(page));
    await press(page, 'Next', LESSON);
    await page.reload();
    await hurry(page);
    await play(page, 'c4-c3', await boardOf(page));
    assert.deepEqual(
      [await statusesOf(page), await page.evaluate(() => localStorage.length)],
      [['solved', 'solved'], 0],
    );
  });

  it('takes progress that was set before the script ran, and chapters that come later', async () => {
    const page = await openAfresh(
      site,
      site.serve(`<!doctype html><siga-lesson>${THREE[0]}${THREE[1]}</siga-lesson>
        <script>document.querySelector('siga-lesson').progress = { chapter: 1, tasks: [{ status: 'solved' }] }</script>
        <script src="/dist/siga-board.js"></script>`),
    );
    await page.$eval(LESSON, (lesson, html) => lesson.insertAdjacentHTML('afterbegin', html), THREE[2]);
    await untilText(page, `${LESSON} >>> summary`, 'Chapter 3 of 3');
    assert.deepEqual(await statusesOf(page), ['open', 'solved', 'open']);
  });

  it('goes on, and says so, if storage is damaged or refuses', async () => {
    const page = await openAfresh(site, site.serve(pageOf(THREE)));
    await page.evaluate(() => localStorage.setItem('siga-progress:1:unit', '{"tasks":{"#one":7},"chap'));
    await page.reload();
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new Error('full');
      };
    });
    await play(page, 'b4-b3', await boardOf(page));
    await untilText(page, `${LESSON} >>> [role=status]`, 'cannot save');
    assert.deepEqual([(await progressOf(page)).done, page.errors], [1, []]);
  });
});
