import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { hurry, openAfresh, play, untilPly, untilText } from './demo-helpers.js';
import { clickOnBoard, resign, until } from '../match/people.js';
import { stateOf, useSite } from '../pages/harness.js';

const site = useSite({ reusesTab: true });
const LANE = '2w2/5/b3b/5/2w2 b place';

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
  it('keeps its game and look over a reload, and gives the game up for other rules only if told twice', async () => {
    const page = await openAfresh(site, '');
    await play(page, 'a1 b1');
    await untilPly(page, 4);
    const played = await stateOf(page);
    await page.select('[name=theme]', 'flat');
    await page.click('[name=evaluation]');
    await answering(page, 'dismiss', () => page.select('[name=rules]', 'seega'));
    await untilRulesAre(page, 'siga');
    await reload(page);
    assert.deepEqual(await stateOf(page), played);
    assert.deepEqual(await page.$eval('#own', ({ theme, evaluation }) => [theme, evaluation]), ['flat', 'shown']);

    await answering(page, 'accept', () => page.select('[name=rules]', 'lane'));
    await page.waitForFunction((position) => document.querySelector('#own').state.position === position, {}, LANE);
    await reload(page);
    await untilRulesAre(page, 'lane');

    const startsFrom = (position) => until(page, ({ state }) => [state.position, state.outcome], [position, null]);
    await resign(page);
    await clickOnBoard(page, 'rematch');
    await startsFrom(LANE);
    await play(page, 'a1');
    await clickOnBoard(page, 'new-game');
    await clickOnBoard(page, 'start');
    await clickOnBoard(page, 'replace');
    await startsFrom(LANE);
    await page.select('[name=rules]', 'siga');
    await startsFrom('5/5/5/5/5 b place');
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
