import assert from 'node:assert/strict';
import { allReady } from '../pages/watched.js';

export const DESK = { width: 1000, height: 1000 };
export const PROSE = 'Siga is played with stones in hollows of the sand. '.repeat(6);

/** A plain blog's page, with enough text under `content` to fill the window. */
export function pageOf(head, content) {
  return `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">${head}
    <body style="font: 16px/1.5 sans-serif">${content}${`<p>${PROSE}</p>`.repeat(12)}`;
}

/** Holds the script back until the page is painted, and then adds up how far things move until the boards are drawn. */
export async function assertHoldsItsPlace(t, site, url, viewport) {
  const page = await site.newPage(viewport);
  await page.setRequestInterception(true);
  const script = new Promise((resolve) =>
    page.on('request', (request) => (request.url().endsWith('siga-board.js') ? resolve(request) : request.continue())),
  );
  const loaded = page.goto(url);
  const request = await script;
  await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length);
  await page.evaluate(() => {
    window.shift = 0;
    const add = (list) => list.getEntries().forEach(({ value }) => (window.shift += value));
    new PerformanceObserver(add).observe({ type: 'layout-shift', buffered: true });
  });
  const heights = () => page.$eval('body', ({ offsetHeight }) => offsetHeight);
  const before = await heights();
  await request.continue();
  await loaded;
  await allReady(page);
  const shift = await page.evaluate(async () => {
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    return window.shift;
  });
  const report = `a shift of ${shift.toFixed(3)}; the page grew by ${(await heights()) - before} px`;
  t.diagnostic(report);
  assert.ok(shift < 0.05, report);
}
