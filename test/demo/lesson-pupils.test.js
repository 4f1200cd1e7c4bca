import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { codeOf } from '../../src/lesson/hand-in.ts';
import { stateOf, useSite } from '../pages/harness.js';
import { axeViolations, openAfresh, play, press, untilPly, untilText } from './demo-helpers.js';
import {
  LESSON,
  PHONE,
  THREE,
  boardOf,
  chapter,
  openSummary,
  pageOf,
  progressOf,
  statusesOf,
  typeName,
  untilDone,
} from './lesson-helpers.js';

const site = useSite({ reusesTab: true });
const GAME = '<section><h2>Play</h2><siga-board id="game" storage-key="game"></siga-board></section>';

const pupilOf = (page) => page.$eval(LESSON, ({ pupil }) => pupil);
const solve = async (page) => play(page, 'b4-b3', await boardOf(page));
const buttonsOf = (page) => page.$$eval(`${LESSON} >>> button[name]`, (buttons) => buttons.map(({ name }) => name));
const catchCopies = (page) =>
  page.evaluate(() => (navigator.clipboard.writeText = async (text) => (window.copied = text)));

describe('pupils at one computer', () => {
  it('each have their own results, chapter and saved games, and lose nothing to the next', async () => {
    const page = await openAfresh(site, site.serve(pageOf([GAME, ...THREE])), PHONE);
    await press(page, 'Next', LESSON);
    await press(page, 'Your name', LESSON);
    assert.deepEqual(await axeViolations(page), []);
    await typeName(page, 'Zofia Żak');
    await page.$eval('#game', (board) => board.play('a1'));
    await solve(page);
    await page.reload();
    await press(page, 'Zofia Żak', LESSON);
    await press(page, 'Next pupil', LESSON);
    await typeName(page, 'Omar');
    const { chapter: place, done } = await progressOf(page);
    assert.deepEqual([await pupilOf(page), place, done, (await stateOf(page, '#game')).ply], ['Omar', 0, 0, 0]);
    await play(page, 'e5 e4', '#game');
    await press(page, 'Omar', LESSON);
    await typeName(page, ' zofia  żak');
    assert.deepEqual([(await progressOf(page)).chapter, await statusesOf(page)], [1, ['solved', 'open', 'open']]);
    assert.deepEqual([(await stateOf(page, '#game')).ply, page.errors], [1, []]);
  });

  it('hand in work that was done before giving a name, only if they say that it is theirs', async () => {
    const page = await openAfresh(site, site.serve(pageOf([...THREE, '<p slot="hand-in">A code</p>'])));
    await solve(page);
    await press(page, 'Your name', LESSON);
    await typeName(page, 'Omar');
    await press(page, 'No', LESSON);
    assert.equal((await progressOf(page)).done, 0);
    await untilPly(page, 0);
    await press(page, 'Omar', LESSON);
    await press(page, 'Next pupil', LESSON);
    await press(page, 'Cancel', LESSON);
    await openSummary(page);
    await untilText(page, `${LESSON} >>> .next`, 'Tasks still to do: 2.');
    await page.evaluate(() => addEventListener('siga-hand-in', ({ detail }) => (window.heard = detail.line)));
    await press(page, 'Hand in', LESSON);
    await typeName(page, 'Ala');
    await press(page, 'Yes, mine', LESSON);
    await catchCopies(page);
    await press(page, 'Copy the line', LESSON);
    const [line, heard] = await page.evaluate(() => [window.copied, window.heard]);
    assert.match(line, new RegExp(`^SIGA1-U${codeOf('unit')}-P416C61-T\\w+-10000${codeOf('#one')}-0\\w+-0\\w+-END`));
    assert.deepEqual([heard, await page.$eval('[slot=hand-in]', (code) => code.checkVisibility())], [line, true]);
    assert.deepEqual(await axeViolations(page), []);

    await page.evaluate(() => {
      HTMLAnchorElement.prototype.click = async function () {
        window.file = [this.download, await (await fetch(this.href)).text()];
      };
    });
    await press(page, 'Download', LESSON);
    assert.deepEqual(await (await page.waitForFunction(() => window.file)).jsonValue(), ['Ala.txt', line]);
    await press(page, 'Resume', LESSON);
    assert.equal((await progressOf(page)).chapter, 1);
    await page.$eval(LESSON, (lesson) => (lesson.pupil = ''));
    assert.equal((await progressOf(page)).done, 0);
  });

  it('start afresh, with fresh boards, only when they confirm it, and so does `progress = {}`', async () => {
    const page = await openAfresh(site, site.serve(pageOf([THREE[0], GAME])));
    await page.$eval('#game', (board) => board.play('a1'));
    await solve(page);
    await openSummary(page);
    await press(page, 'Start afresh', LESSON);
    await press(page, 'Cancel', LESSON);
    assert.equal((await progressOf(page)).done, 1);
    await press(page, 'Start afresh', LESSON);
    await press(page, 'Start afresh', LESSON);
    await page.reload();
    const { chapter: place, done } = await progressOf(page);
    assert.deepEqual([place, done, (await stateOf(page, '#game')).ply], [0, 0, 0]);
    await solve(page);
    await page.$eval(LESSON, (lesson) => (lesson.progress = { ...lesson.progress }));
    assert.equal((await stateOf(page)).ply, 1);
    await page.$eval(LESSON, (lesson) => (lesson.progress = {}));
    assert.equal((await stateOf(page)).ply, 0);
    assert.doesNotMatch(await page.$eval('siga-board >>> [part=status]', ({ textContent }) => textContent), /Solved/);
  });

  it('stay with their own tabs, also through a reload', async () => {
    const url = site.serve(pageOf(THREE));
    const tabs = [await openAfresh(site, url), await site.open(url)];
    for (const [index, name] of ['Ala', 'Omar'].entries()) {
      await tabs[index].bringToFront();
      await press(tabs[index], 'Your name', LESSON);
      await typeName(tabs[index], name);
    }
    await solve(tabs[1]);
    await tabs[0].reload();
    assert.deepEqual([await pupilOf(tabs[0]), (await progressOf(tabs[0])).done], ['Ala', 0]);
  });

  it('keep a result that could not be stored when another tab writes, and store it later', async () => {
    const url = site.serve(pageOf(THREE));
    const full = await openAfresh(site, url);
    await full.evaluate(() => {
      window.setItem = Storage.prototype.setItem;
      Storage.prototype.setItem = () => {
        throw new Error('full');
      };
    });
    await solve(full);
    const other = await site.open(url);
    await press(other, 'Next', LESSON);
    await solve(other);
    await full.bringToFront();
    await untilDone(full, 2);
    await untilText(full, `${LESSON} >>> [role=status]`, 'cannot save');
    await full.evaluate(() => void (Storage.prototype.setItem = window.setItem));
    await full.reload();
    assert.deepEqual(await statusesOf(full), ['solved', 'solved', 'open']);
  });
});

describe('a page that has a lesson', () => {
  it('can name the pupil, keep the progress itself, and leave out what it does not need', async () => {
    const page = await openAfresh(site, site.serve(pageOf(THREE, 'pupil="Ala"')));
    await solve(page);
    await openSummary(page);
    assert.equal(await page.$(`${LESSON} >>> .who button`), null);
    const always = ['resume', 'copy-summary', 'print', 'previous', 'print-worksheet'];
    const extras = async () => (await buttonsOf(page)).filter((name) => !always.includes(name));
    assert.deepEqual(await extras(), ['hand-in', 'afresh']);
    await page.$eval(
      LESSON,
      (lesson) => Object.assign(lesson, { hide: 'pupil hand-in', answers: 'shown' }).updateComplete,
    );
    assert.deepEqual(await extras(), ['print-answers']);
    const heard = await page.$eval(LESSON, (lesson) => {
      const scores = [];
      lesson.addEventListener('siga-progress', ({ detail }) => scores.push(detail.done));
      lesson.pupil = 'Omar';
      lesson.progress = { tasks: [{ status: 'solved' }, { status: 'solved' }] };
      return scores;
    });
    assert.deepEqual(heard, [2]);
  });

  it('gets a copied summary with no formula in it, and one row for each task', async () => {
    const html = pageOf([chapter('A\ttab and\na break')], 'pupil="@SUM(A1)"').replace('<title>A unit', '<title>=1+1');
    const page = await openAfresh(site, site.serve(html));
    await openSummary(page);
    await catchCopies(page);
    await press(page, 'Copy', LESSON);
    assert.deepEqual((await page.evaluate(() => window.copied)).split('\n'), [
      "'=1+1",
      "'@SUM(A1)",
      'Solved: 0 of 1',
      'Task\tResult\tMistakes\tHints',
      '1. A tab and a break\t–\t0\t0',
    ]);
  });
});
