// People with a browser profile each, at a phone's size.
import assert from 'node:assert/strict';
import { play, untilText } from '../demo/demo-helpers.js';

const PHONE = { width: 360, height: 640 };
const SCRIPTS = '<script src="/dist/siga-board.js"></script><script src="/dist/siga-match.js"></script>';

export function matchPage({ broker, board = '', scripts = SCRIPTS, lang = 'en' } = {}) {
  return `<!doctype html><html lang="${lang}" style="--siga-duration: 0ms"><meta charset="utf-8"><title>Siga</title>
    <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">${scripts}
    <main><h1 style="font-size: 1em; margin: 0">Siga</h1>
    <siga-match ${broker ? `broker="${broker}"` : ''}><siga-board ${board}></siga-board></siga-match></main>`;
}

/** A tab in a new profile, or in the profile of the tab `beside`. The test `t` fails if it leaves an error uncaught. */
export async function person(t, site, url, { beside, prepare } = {}) {
  const profile = beside?.browserContext() ?? (await site.browser.createBrowserContext());
  const page = await profile.newPage();
  const errors = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  t.after(async () => {
    if (!beside) await profile.close();
    assert.deepEqual(errors, []);
  });
  await page.setViewport(PHONE);
  if (prepare) await page.evaluateOnNewDocument(prepare);
  await page.goto(url);
  return page;
}

/** Waits until `read(board, match)` gives `wanted`. */
export async function until(page, read, wanted) {
  const text = `JSON.stringify((${read})(document.querySelector('siga-board'), document.querySelector('siga-match')))`;
  await page
    .waitForFunction(`${text} === ${JSON.stringify(JSON.stringify(wanted))}`, { polling: 20 })
    .catch(async () => assert.fail(`${read} gives ${await page.evaluate(text)}, not ${JSON.stringify(wanted)}`));
}

export const untilConnection = (page, connection) => until(page, (_, match) => match.connection, connection);
export const untilAt = (page, player, ply) => until(page, (board) => [board.player, board.state?.ply], [player, ply]);
export const untilOutcome = (page, outcome) => until(page, (board) => board.state?.outcome, outcome);
export const untilStatus = (page, text) => untilText(page, 'siga-match >>> [role=status]', text);
export const untilNotice = (page, text) => untilText(page, 'siga-match >>> [role=alert]', text);
export const linkOf = (page) => page.$eval('siga-match', ({ link }) => link);
export const recordOf = (page) => page.$eval('siga-board', (board) => board.toRecord());

/** Waits for something in the shadow root of `host`, whose changes `waitForSelector` does not notice. */
export function find(page, selector, host = 'siga-match') {
  const query = (path, hostPath) => document.querySelector(hostPath)?.shadowRoot?.querySelector(path);
  return page.waitForFunction(query, { polling: 20 }, selector, host);
}

export async function click(page, name, host) {
  await (await find(page, `button[name=${name}]:not([aria-disabled])`, host)).click();
}

/** Looks in the menu for a button that is not in sight. */
export async function clickOnBoard(page, name) {
  await page.waitForFunction(
    (wanted) => {
      const { view, shadowRoot } = document.querySelector('siga-board');
      return shadowRoot?.querySelector(`button[name=${wanted}]`) || view?.commands.some((each) => each.name === wanted);
    },
    { polling: 20 },
    name,
  );
  if (!(await page.$(`siga-board >>> button[name=${name}]`))) await click(page, 'menu', 'siga-board');
  await click(page, name, 'siga-board');
}

export async function resign(page) {
  await clickOnBoard(page, 'resign');
  await (await find(page, '.sheet [name=resign]', 'siga-board')).click();
}

export async function enterName(page, name) {
  await (await find(page, '[name=name]')).type(name);
  await page.keyboard.press('Enter');
}

/** The link under one of the match's folds. */
export async function linkUnder(page, fold) {
  await (await find(page, `.${fold} summary`)).click();
  return (await find(page, `.${fold} input`)).evaluate(({ value }) => value);
}

/** Each line of the list of matches, without the marks that isolate names. */
export async function listOf(page) {
  const list = await find(page, '[part=matches]');
  return list.$$eval('[name=open]', (items) =>
    items.map((item) => [...item.children].map(({ textContent }) => textContent.replace(/[\u2068\u2069]/g, ''))),
  );
}

/** Waits for the board to stand at `ply` as `player`'s, and plays. */
export async function takeTurn(page, player, ply, actions) {
  await untilAt(page, player, ply);
  await play(page, actions);
  await untilAt(page, player, ply + actions.split(' ').length);
}
