import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { TRAP, chapterOf, trapPuzzle, unitOf } from '../builder/units.js';
import { goTo, openBuilder, output, paste, retype, savedUnit, textsOf } from './builder-helpers.js';
import { axeViolations, play, press, untilText } from './demo-helpers.js';
import { stateOf, useSite } from '../pages/harness.js';

const site = useSite({ reusesTab: true });

const savedChapter = async (page) => (await savedUnit(page)).chapters[0];

/** Waits until the texts of what `selector` finds are `wanted`, with spaces between. */
async function untilListed(page, selector, wanted) {
  const isListed = (path, texts) =>
    [...document.querySelectorAll(path)].map(({ textContent }) => textContent.trim()).join(' ') === texts;
  await page
    .waitForFunction(isListed, { timeout: 15_000 }, selector, wanted)
    .catch(async () => assert.equal((await textsOf(page, selector)).join(' '), wanted));
}

const untilMoves = (page, moves) => untilListed(page, '#lines button', `Start ${moves}`.trim());
const untilChapters = (page, titles) => untilListed(page, '#chapters b', titles);

describe('the lesson builder', () => {
  it('makes a puzzle, and takes no part of a mistyped mark', async () => {
    const page = await openBuilder(site);
    await play(page, 'e4 d3 d1', '#editor');
    await press(page, 'White', '#editor');
    await play(page, 'e1', '#editor');
    await page.click('[value=puzzle]');
    await goTo(page, 'publish');
    await untilText(page, '#unfinished', 'no moves yet');
    await press(page, 'Chapter 1');
    await press(page, 'Moves');
    await stateOf(page, '#stage');
    await page.evaluate(() => {
      window.plies = [];
      addEventListener('siga-change', ({ detail }) => window.plies.push(detail.state.ply));
    });
    await play(page, 'e4-e3 e1-e2 d1-e1', '#stage');
    assert.deepEqual(await page.evaluate(() => window.plies), [1, 2, 3], 'the board is not loaded again between taps');
    await page.type('#comment', 'It is shut. ');
    await press(page, 'Check the puzzle');
    await press(page, 'Accept d3-e3 too');
    await press(page, 'Draw marks');
    await play(page, 'e1-e2 a1 a1', '#stage');
    await page.type('#marks', ' c3-z9');
    await untilText(page, '#marks-problem', 'not taken');
    assert.match(
      (await savedChapter(page)).record,
      /1\. e4-e3 \(1\. d3-e3! \{\[%marks e1-e2 a1\]\}\)\s2\. e1-e2\s3\. d1-e1xe2 \{It is shut\.\}/,
    );
    assert.deepEqual([...(await axeViolations(page)), ...page.errors], []);
  });

  it('corrects, promotes and deletes moves, and keeps those that a new position does not fit', async () => {
    const page = await openBuilder(site, unitOf([chapterOf({ kind: 'replay' }, 'a1 b1 (e5) a2 {Mine} b2 a3')]));
    await press(page, 'b1', '#lines');
    await press(page, 'Correct this move');
    await play(page, 'b2', '#stage');
    await untilText(page, '#news', 'no longer legal: b2, a3.');
    await untilMoves(page, 'a1 b2 e5 a2');
    await press(page, 'e5', '#lines');
    await press(page, 'Make main line');
    await untilMoves(page, 'a1 e5 b2 a2');
    await press(page, 'a2', '#lines');
    await page.click('::-p-text(Delete from here)', { count: 2 });
    await untilMoves(page, 'a1 e5 b2');
    await press(page, 'Undo', '#news');

    const { record } = await savedChapter(page);
    assert.match(record, /a2 \{Mine\}/);
    await press(page, 'Position');
    await play(page, 'c3', '#editor');
    await untilText(page, '#misfit', 'Your moves are kept');
    await press(page, 'Restore the position');
    assert.equal((await stateOf(page, '#editor')).position, '5/5/5/5/5 b place');
    assert.deepEqual([(await savedChapter(page)).record, page.errors], [record, []]);
  });

  it('keeps a comment in one piece while the rest of the stones are placed', async () => {
    const page = await openBuilder(site);
    await press(page, 'Moves');
    await play(page, 'a1', '#stage');
    await untilMoves(page, 'a1');
    // At once, so that the typing surely begins before the last stone is down.
    await page.$eval('.buttons ::-p-text(Place the rest for me)', (button) => {
      button.click();
      document.getElementById('comment').focus();
    });
    await page.keyboard.type('A corner is safe');
    await page.waitForFunction(() => document.querySelectorAll('#lines button').length === 25);
    const { kind, record } = await savedChapter(page);
    assert.deepEqual([kind, record.match(/\S+ \{.*?\}/g)], ['replay', ['a1 {A corner is safe}']]);
  });

  it('leaves a forced pass to the author, so that they can go back past it', async () => {
    const page = await openBuilder(site, unitOf([chapterOf({ position: '5/5/5/w4/bw3 b move', rules: 'seega' })]));
    await press(page, 'Moves');
    await untilText(page, '#stage-status', 'Black');
    await press(page, 'End the turn');
    await untilMoves(page, 'pass');
    await press(page, 'Back one move');
    await page.waitForFunction(() => document.getElementById('stage').state.player === 'black');
    await press(page, 'Delete from here');
    assert.deepEqual(await textsOf(page, '#lines [aria-current]'), ['Start']);
  });

  it('loses nothing to a double click, a reload, a new unit, a second tab or a bad file', async () => {
    const chapters = [chapterOf({ title: 'A', position: TRAP, marks: 'e1=X' }), trapPuzzle({ title: 'B' })];
    const page = await openBuilder(site, unitOf(chapters, { title: 'Traps' }));
    await press(page, 'Add a chapter');
    await page.type('#chapter-title', 'C');
    await press(page, 'Move earlier');
    await untilChapters(page, 'C A B');
    await page.click('[aria-label="Delete the chapter"]', { count: 2 });
    await untilChapters(page, 'A B');
    await page.reload();
    await untilText(page, '#editor >>> [part=marks]', 'X');
    await press(page, 'Undo');
    await untilChapters(page, 'C A B');

    const other = await site.open(page.url());
    await other.waitForSelector('#unit-title');
    await retype(other, '#unit-title', 'Nets');
    await goTo(other, 'units');
    await press(other, 'New unit');
    await press(other, 'Add a title and text');
    await other.keyboard.type('Other');
    await other.reload();
    await untilChapters(other, 'Other');

    await page.bringToFront();
    await page.waitForFunction(() => document.getElementById('unit-title').value === 'Nets');
    await paste(page, 'a1 a1');
    await untilText(page, '#problems', 'Line 1, column 4');
    await press(page, 'Cancel');
    await untilListed(page, '#drafts b', 'Other Nets');
    await page.click('#append');
    await paste(page, '[Title "D"] a1 a2');
    await untilChapters(page, 'C A B D');
    assert.deepEqual([...page.errors, ...other.errors], []);
  });

  it('hands out a flipped board, with the author’s answer to wrong moves and no solution to read', async () => {
    const page = await openBuilder(site, unitOf([trapPuzzle()]));
    await page.type('#wrong', 'Look at [e1].');
    await page.click('#flipped');
    await page.waitForSelector('#stage[orientation=flipped]');
    await press(page, 'e4-e3', '#lines');
    assert.equal(await page.$('#wrong'), null, 'it is not the pupil’s turn');
    const pupil = await site.open(site.serve(await output(page, 'html')));
    await pupil.waitForSelector('siga-board[orientation=flipped]');
    assert.doesNotMatch(await pupil.$eval('siga-board', ({ textContent }) => textContent), /e3|Shut|Look/);
    await play(pupil, 'b3-b4');
    await untilText(pupil, 'siga-board >>> [part~=comment]', 'Look at [e1].');
  });

  it('has the board and its tools above the fold at 1280×800, however long the text', async () => {
    const chapter = trapPuzzle({ title: 'Trap', text: 'A **long** text. '.repeat(60) });
    const page = await openBuilder(site, unitOf([chapter, trapPuzzle()], { title: 'Traps' }));
    await page.setViewport({ width: 1280, height: 800 });
    await page.evaluate(() => scrollTo(0, 0));
    for (const [tab, board] of [
      ['Moves', '#stage'],
      ['Position', '#editor'],
    ]) {
      await press(page, tab);
      await stateOf(page, board);
      const bottom = await page.$eval('.board', (element) => element.getBoundingClientRect().bottom + scrollY);
      assert.ok(bottom <= 800, `${tab} ends at ${bottom}`);
    }
  });

  it('speaks Arabic from right to left, and fits a phone', async () => {
    const page = await openBuilder(site, unitOf([trapPuzzle({ title: 'فخ', text: '**نص**' })]));
    await page.setViewport({ width: 320, height: 700 });
    await Promise.all([page.waitForNavigation(), page.select('#language', 'ar')]);
    for (const step of ['write', 'units', 'class', 'publish']) {
      await goTo(page, step);
      const facts = await page.$eval('siga-builder', (builder) => [
        getComputedStyle(builder).direction,
        builder.querySelector('h1').textContent,
        document.documentElement.scrollWidth - document.documentElement.clientWidth,
      ]);
      assert.deepEqual([step, ...facts, ...(await axeViolations(page))], [step, 'rtl', 'منشئ الدروس', 0]);
    }
    await retype(page, '#viewer-url', 'example.org/view.html');
    assert.equal(await page.$eval('#link', ({ value }) => value), '');
    await retype(page, '#viewer-url', 'https://example.org/view.html');
    assert.match(await output(page, 'link'), /^https:\/\/example\.org\/view\.html#unit=/);
  });
});
