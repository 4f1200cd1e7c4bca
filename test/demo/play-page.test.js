import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { axeViolations, hurry, openAfresh, play, press, resign, untilPly, untilText } from './demo-helpers.js';
import { stateOf, useSite } from '../pages/harness.js';

const site = useSite({ reusesTab: true });
const LINKED = '#link-board siga-board';
const LANE = '2w2/5/b3b/5/2w2 b place';

const valueOf = (page, selector) => page.$eval(selector, ({ value }) => value);
const untilRulesAre = (page, value) =>
  page.waitForFunction((wanted) => document.querySelector('[name=rules]').value === wanted, {}, value);

/** Does something that makes the page ask, and answers. */
async function answering(page, answer, act) {
  await Promise.all([new Promise((resolve) => page.once('dialog', (dialog) => resolve(dialog[answer]()))), act()]);
}

async function reload(page) {
  await page.reload();
  await hurry(page);
}

describe('the Play page', () => {
  it('keeps its game and its look over a reload, and gives the game up for other rules only when told twice', async () => {
    const page = await openAfresh(site, '');
    await play(page, 'a1 b1');
    await untilPly(page, 4);
    const played = await stateOf(page);
    await page.select('[name=theme]', 'flat');
    await page.select('[name=lang]', 'pl');
    await page.click('[name=evaluation]');
    await answering(page, 'dismiss', () => page.select('[name=rules]', 'seega'));
    await untilRulesAre(page, 'siga');
    await reload(page);
    assert.deepEqual(await stateOf(page), played);
    assert.deepEqual(await page.$eval('#own', ({ theme, lang, evaluation }) => [theme, lang, evaluation]), [
      'flat',
      'pl',
      'shown',
    ]);

    await answering(page, 'accept', () => page.select('[name=rules]', 'lane'));
    await page.waitForFunction((position) => document.querySelector('#own').state.position === position, {}, LANE);
    await reload(page);
    await untilRulesAre(page, 'lane');
    assert.deepEqual(page.errors, []);
  });

  it('shows the rules that the board has, and keeps its size under others', async () => {
    const page = await openAfresh(site, '');
    await page.$eval('#own', (board) => board.newGame({ size: 7, rules: 'siga capture=optional' }));
    await untilRulesAre(page, 'optional');
    await page.$eval('#own', (board) => board.load('[Size "7"] [Rules "siga centre=safe"]'));
    await untilRulesAre(page, 'other');
    await untilText(page, '[value=other]', 'siga centre=safe');
    await page.select('[name=rules]', 'seega');
    await page.waitForFunction(() => document.querySelector('#own').state.rules === 'seega');
    assert.equal((await stateOf(page)).size, 7);
  });
});

describe('a game by link', () => {
  async function takeTurn(page, actions) {
    await page.bringToFront();
    await untilText(page, '#link-status', 'Take your turn');
    await play(page, actions, LINKED);
    await untilText(page, '#link-status', 'Send this link');
    return valueOf(page, '#link');
  }

  async function follow(page, link, ply) {
    await page.bringToFront();
    await page.goto(link);
    await hurry(page);
    if (ply !== undefined) await untilPly(page, ply, LINKED);
  }

  it('goes to a friend and back to its end, through reloads and old links, beside the player’s own game', async () => {
    const black = await openAfresh(site, '');
    await play(black, 'c1 c2');
    await untilPly(black, 4);
    const own = await stateOf(black, '#own');
    await press(black, 'Start a game by link');
    const first = await takeTurn(black, 'a1 b1');
    await reload(black);
    await untilText(black, '#link-status', 'Send this link');
    assert.deepEqual([await valueOf(black, '#link'), black.url()], [first, first]);
    assert.deepEqual(await axeViolations(black), []);

    // The friend has a browser of their own.
    const elsewhere = await site.browser.createBrowserContext();
    const white = await elsewhere.newPage();
    await follow(white, `${first}.`, 2);
    await play(white, 'e5', LINKED);
    await reload(white);
    const second = await takeTurn(white, 'd5');
    await follow(black, second, 4);
    const third = await takeTurn(black, 'a2 b2');
    await follow(black, second, 6);
    await untilText(black, '#link-status', 'Send this link');
    assert.equal(await valueOf(black, '#link'), third);

    await follow(white, third, 6);
    await resign(white, LINKED);
    await untilText(white, '#link-status', 'The game is over');
    await follow(black, await valueOf(white, '#link'), 6);
    await untilText(black, '#link-status', 'The game is over');
    assert.deepEqual((await stateOf(black, LINKED)).outcome, { winner: 'black', reason: 'resignation' });
    await elsewhere.close();

    await press(black, 'Back to your own game');
    await black.waitForSelector('#own', { visible: true });
    assert.deepEqual(await stateOf(black, '#own'), own);
    await black.click('#games a');
    await untilPly(black, 6, LINKED);
    assert.deepEqual(black.errors, []);
  });

  it('says when a link is cut short, is illegal or has parted from the game, and loses nothing', async () => {
    const page = await openAfresh(site, '');
    await press(page, 'Start a game by link');
    const link = await takeTurn(page, 'a1 b1');
    const { hash } = new URL(link);
    const readCuts = await page.evaluate(
      (whole) =>
        [...whole]
          .map((_, length) => whole.slice(0, length))
          .slice(2)
          .filter((cut) => !window.GameLink.isOne(cut) || window.GameLink.read(cut)),
      hash,
    );
    assert.deepEqual(readCuts, []);
    const changed = (fields) =>
      page
        .evaluate(
          (from, to) => `index.html${window.GameLink.write({ ...window.GameLink.read(from), ...to })}`,
          hash,
          fields,
        )
        .then((path) => new URL(path, link).href);

    await follow(page, link.slice(0, link.indexOf('+b1')));
    await untilText(page, '#link-problem', 'cut short');
    await page.waitForSelector('#own', { visible: true });
    await follow(page, await changed({ side: 'black', actions: ['a1', 'b1', 'a1'] }));
    await untilText(page, '#link-problem', 'a1 is already taken');
    await follow(page, await changed({ side: 'black', actions: ['a1', 'e1', 'e2', 'e3'] }), 2);
    await untilText(page, '#link-problem', 'differs');
    await press(page, 'Open it as a separate game');
    await untilPly(page, 4, LINKED);
    await page.waitForSelector('#games li:nth-child(2)');
    await answering(page, 'accept', () => page.click('#games button'));
    await page.waitForSelector('#games li:only-child');
    assert.deepEqual(page.errors, []);
  });
});
