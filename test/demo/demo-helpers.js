import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Opens a page with nothing saved, and with boards that do not pause. */
export async function openAfresh(site, url, viewport = { width: 1000, height: 1400 }) {
  const page = await site.open(new URL(url, `${site.server.origin}/demo/`).href, viewport);
  const hadSaved = await page.evaluate(() => {
    const { length } = localStorage;
    localStorage.clear();
    return length > 0;
  });
  if (hadSaved) await page.reload();
  await hurry(page);
  return page;
}

export function hurry(page) {
  return page.evaluate(() => document.documentElement.style.setProperty('--siga-duration', '0ms'));
}

/** Waits until the element that `selector` finds holds `text`. A selector may reach into a board with ` >>> `. */
export async function untilText(page, selector, text) {
  const read = (path) =>
    path.split(' >>> ').reduce((root, part) => (root?.shadowRoot ?? root)?.querySelector(part), document)
      ?.textContent ?? '';
  await page
    .waitForFunction(`(${read})(${JSON.stringify(selector)}).includes(${JSON.stringify(text)})`, { timeout: 15_000 })
    .catch(async () => assert.fail(`${selector} holds "${await page.evaluate(read, selector)}", not "${text}"`));
}

export function untilPly(page, ply, selector = 'siga-board') {
  return page.waitForFunction((path, wanted) => document.querySelector(path)?.state?.ply === wanted, {}, selector, ply);
}

/** Clicks a button, of the page or of a board, by its words. */
export async function press(page, words, scope = 'main') {
  const button = await page.waitForFunction(
    (path, text) => {
      const root = document.querySelector(path);
      return [...((root?.shadowRoot ?? root)?.querySelectorAll('button, a') ?? [])].find(
        (candidate) => (candidate.ariaLabel ?? candidate.textContent).trim() === text && candidate.checkVisibility(),
      );
    },
    {},
    scope,
    words,
  );
  await button.click();
}

/** Plays actions with the real mouse. It finds all their squares at once, which is much quicker than one by one. */
export async function play(page, actions, selector = 'siga-board') {
  const points = await page.$eval(
    selector,
    async (board, squares) => {
      await board.toSvg();
      board.shadowRoot.querySelector('[part=board]').scrollIntoView({ block: 'nearest' });
      return squares.map((square) => {
        const { x, y, width, height } = board.shadowRoot
          .querySelector(`[data-square="${square}"]`)
          .getBoundingClientRect();
        return [Math.round(x + width / 2), Math.round(y + height / 2)];
      });
    },
    actions.match(/[a-i]\d/g),
  );
  for (const point of points) await page.mouse.click(...point);
  await page.$eval(selector, (board) => board.toSvg());
}

export async function axeViolations(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE};0`);
  return page.evaluate(async () => {
    // To preload, axe would fetch the stylesheet, which a page on disk may not do.
    const { violations } = await window.axe.run({ preload: false, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  });
}

/** Clicks a board's button by its name, which is the key of its message, and waits for what it starts. */
export async function pressNamed(page, name, selector = 'siga-board') {
  await (await page.waitForSelector(`${selector} >>> button[name=${name}]:not([aria-disabled])`)).click();
  await page.$eval(selector, (board) => board.toSvg());
}
