import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { axeViolations, hurry, openAfresh, play, press, untilPly, untilText } from './demo-helpers.js';
import { stateOf, useSite } from './harness.js';

const site = useSite();
const EDITOR = '#editor siga-board';
const START = '5/4b/1b3/5/3bw b move';
const AWKWARD = '</siga-board><img src=x> &amp; <br> {a} \\u0041 [%marks a1] "ż" 100% #1\n\nمرحبا\\';
const CAPTION = '"><b>Tom &amp; Ola’s</b> #1 + 50%';

async function goTo(page, step) {
  await page.click(`.steps [href="#${step}"]`);
  await page.waitForSelector(`#${step}.current:not([aria-busy])`);
}

async function output(page, id) {
  await page.waitForSelector('#publish:not([aria-busy])');
  return page.$eval(`#${id}`, ({ value }) => value);
}

async function retype(page, selector, text) {
  await page.focus(selector);
  await page.$eval(selector, (field) => field.select());
  await page.keyboard.type(text);
}

const listed = (page) =>
  page.$$eval('#lines button', (buttons) => buttons.map(({ textContent }) => textContent).join(' '));
const textOf = (page, selector) => page.$eval(selector, ({ textContent }) => textContent);

/** Sets up a win in two and plays it in. */
async function buildSolution() {
  const page = await openAfresh(site, 'builder.html');
  await play(page, 'e4 b3 d1', EDITOR);
  await press(page, 'White', EDITOR);
  await play(page, 'e1', EDITOR);
  await goTo(page, 'moves');
  await play(page, 'e4-e3 e1-e2 d1-e1', '#stage');
  return page;
}

describe('the lesson builder', () => {
  it('makes a puzzle that is solved where it is pasted or framed, with the author’s text intact', async () => {
    const page = await buildSolution();
    await page.type('#comment', 'Well done.');
    await press(page, 'Start', '#lines');
    await play(page, 'd1-d2', '#stage');
    await page.type('#comment', AWKWARD);
    await page.select('#glyph', '?');
    await press(page, 'Draw marks');
    await play(page, 'e1-d1 e2 e2', '#stage');
    await page.type('#marks', ' a1=}]\\');
    await untilText(page, '#stage >>> [part=marks]', '}]\\');
    assert.equal(await listed(page), 'Start e4-e3 d1-d2? e1-e2 d1-e1');
    assert.deepEqual(await axeViolations(page), []);

    await goTo(page, 'publish');
    await page.click('[value=puzzle]');
    await page.type('#caption', CAPTION);
    const script = '/dist/siga-board.js?v="1"&copy';
    await retype(page, '#script-url', script);
    const [html, iframe] = [await output(page, 'html'), await output(page, 'iframe')];
    assert.doesNotMatch(html, /\n\s*\n/);
    assert.deepEqual(await axeViolations(page), []);

    async function solveIn(reader, board) {
      await play(reader, 'd1-d2', board);
      await untilText(reader, `${board} >>> [part=status]`, 'Wrong');
      assert.equal(await textOf(reader, `${board} >>> [part=comment]`), AWKWARD);
      assert.equal(await textOf(reader, `${board} >>> [part=caption]`), CAPTION);
      assert.match(await reader.$eval(`${board} >>> [data-square=e1]`, ({ ariaLabel }) => ariaLabel), /d1/);
      await untilText(reader, `${board} >>> [part=marks]`, '}]\\');
      await press(reader, 'Try again', board);
      await play(reader, 'e4-e3', board);
      await untilPly(reader, 2, board);
      await play(reader, 'd1-e1', board);
      await untilText(reader, `${board} >>> [part=status]`, 'Solved!');
      await untilText(reader, `${board} >>> [part=comment]`, 'Well done.');
      assert.equal(await reader.$('img'), null);
    }
    await solveIn(page, '#preview siga-board');

    // A real copy, and a real paste.
    await press(page, 'Copy the HTML');
    await untilText(page, '[data-copy=html] + *', 'Copied');
    const blog = await site.open(site.serve('<!doctype html><textarea></textarea>'));
    await blog.click('textarea');
    await blog.keyboard.down('Control');
    await blog.keyboard.press('v');
    await blog.keyboard.up('Control');
    const pasted = await blog.$eval('textarea', ({ value }) => value);
    assert.equal(pasted, html);
    const post = await openAfresh(site, site.serve(`<!doctype html>${pasted}`));
    assert.equal(await post.$eval('script', (tag) => tag.getAttribute('src')), script);
    await solveIn(post, 'siga-board');

    // With the frame in the page's corner, its points are the page's.
    const host = await site.open(site.serve(`<!doctype html><body style="margin: 0">${iframe}`));
    const frame = Object.assign(await (await host.$('iframe')).contentFrame(), { mouse: host.mouse });
    await solveIn(frame, 'siga-board');
    assert.ok(
      await frame.evaluate(() => document.documentElement.scrollHeight <= innerHeight),
      'the puzzle fits its frame',
    );
    assert.deepEqual([...page.errors, ...post.errors, ...host.errors], []);
  });

  it('loses no work to a changed position, a deletion, a new lesson or a reload', async () => {
    const page = await buildSolution();
    await page.type('#comment', 'Mine');
    await press(page, 'e4-e3', '#lines');
    await press(page, 'Back one move');
    await play(page, 'b3-c3', '#stage');
    await press(page, 'Make main line');
    assert.equal(await listed(page), 'Start b3-c3 e4-e3 e1-e2 d1-e1');
    await press(page, 'Delete from here');
    assert.equal(await listed(page), 'Start e4-e3 e1-e2 d1-e1');
    const html = await output(page, 'html');
    assert.match(html, /mode="replay".*d1-e1xe2 \{Mine\}/s);

    await goTo(page, 'position');
    await play(page, 'e3', EDITOR);
    await page.waitForSelector('#conflict:not([hidden])');
    await untilText(page, '#conflict', 'Your moves are kept');
    await press(page, 'Discard moves');
    assert.equal(await listed(page), 'Start');
    await page.click('#undo');
    await press(page, 'Restore position');
    assert.equal((await stateOf(page, EDITOR)).position, START);
    assert.equal(await output(page, 'html'), html);

    await press(page, 'New lesson');
    assert.doesNotMatch(await output(page, 'html'), /Mine/);
    await page.click('#undo');
    await page.reload();
    assert.equal(await output(page, 'html'), html);

    await page.select('#size', '7');
    await page.select('#rules', 'seega');
    assert.match(await output(page, 'html'), /"7".*"seega".*"7\/7\/7\/4b2\/1b5\/7\/3bw2 b move".*\{Mine\}/s);
    assert.deepEqual(page.errors, []);
  });

  it('records a game from the empty board, and outlives a damaged draft', async () => {
    const page = await openAfresh(site, 'builder.html');
    await page.evaluate(() => sessionStorage.setItem('siga-demo:lesson:1', '{"path":[3]}'));
    await page.reload();
    await hurry(page);
    await goTo(page, 'moves');
    await play(page, 'a1 a2', '#stage');
    await press(page, 'Place the rest for me', '#stage');
    await untilPly(page, 24, '#stage');
    const { position } = await stateOf(page, '#stage');
    await goTo(page, 'publish');
    await press(page, 'Last', '#preview siga-board');
    assert.equal((await stateOf(page, '#preview siga-board')).position, position);
    assert.deepEqual(page.errors, []);
  });

  it('leaves a forced pass to the author, so that it can be undone', async () => {
    const page = await openAfresh(site, 'builder.html');
    await page.select('#rules', 'seega');
    await play(page, 'a1', EDITOR);
    await press(page, 'White', EDITOR);
    await play(page, 'a2 b1', EDITOR);
    await goTo(page, 'moves');
    await press(page, 'End turn', '#stage');
    await untilText(page, '#lines', 'pass');
    await page.click('#undo');
    await untilPly(page, 0, '#stage');
    await page.click('#redo');
    await untilPly(page, 1, '#stage');
    await press(page, 'Back one move');
    await goTo(page, 'publish');
    assert.equal((await stateOf(page, '#stage')).ply, 0);
  });

  it('makes a diagram of a position that cannot be played, as a link and a picture, and says why it is no puzzle', async () => {
    const page = await openAfresh(site, 'builder.html#publish');
    await page.click('[value=puzzle]');
    await untilText(page, '#publish-problem', 'A puzzle needs moves');
    await goTo(page, 'position');
    await play(page, 'c3', EDITOR);
    await press(page, 'Label', EDITOR);
    await play(page, 'a1', EDITOR);
    // Marks that Undo brings back can still be erased.
    await play(page, 'b1 c1', EDITOR);
    await page.click('#undo');
    await press(page, 'Erase', EDITOR);
    await play(page, 'b1', EDITOR);
    assert.equal(await page.$eval(`${EDITOR} >>> [part=marks]`, ({ textContent }) => textContent.trim()), 'A');
    await page.select(`${EDITOR} >>> label:last-child select`, 'place');
    await goTo(page, 'publish');
    await untilText(page, '#publish-problem', 'cannot be played from');
    await page.click('[value=diagram]');
    const link = await output(page, 'link');

    await page.evaluate(
      () =>
        (HTMLAnchorElement.prototype.click = function keep() {
          window.saved = [this.download, decodeURIComponent(this.href)];
        }),
    );
    await page.click('#svg');
    const [name, picture] = await (await page.waitForFunction(() => window.saved)).jsonValue();
    assert.equal(name, 'siga-lesson.svg');
    assert.match(picture, /^data:image\/svg\+xml.*<svg .*>A<\/text>/s);

    const viewer = await site.open(`${link}&src=/other.siga&storage-key=taken`);
    await stateOf(viewer);
    assert.ok(await viewer.$('siga-board >>> [data-square=c3] [part~=black]'));
    assert.deepEqual(
      await viewer.$eval('siga-board', ({ mode, marks, src, storageKey }) => [mode, marks, src, storageKey]),
      ['diagram', 'a1=A', '', ''],
    );
    await viewer.evaluate(() => (location.hash = ''));
    await untilText(viewer, 'main', 'This link holds no lesson');
  });
});
