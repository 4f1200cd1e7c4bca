// A lesson and its links on pages that redraw themselves, and among the browser's own links and history.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { build } from 'esbuild';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { openAfresh, play, press, untilPly } from '../demo/demo-helpers.js';
import { LESSON, THREE, boardOf, pageOf, progressOf, shownChapters, statusesOf } from '../demo/lesson-helpers.js';
import { useSite } from '../pages/harness.js';
import { ROOT, load } from './helpers.js';

const site = useSite();
const REPLAY = `<section><h2>Game</h2><p id="uwagi-ż">Notes</p>
  <siga-board id="game" mode="replay">1. a1 a2 2. b1 b2</siga-board></section>`;
const LINK = '<siga-link for="game">1.</siga-link>';

const untilDefined = (page) => page.waitForFunction(() => customElements.get('siga-lesson'));
const untilShown = (page, place) =>
  page.waitForFunction((index) => document.querySelectorAll('section')[index].checkVisibility(), {}, place);

/** The link is a button that the keyboard can press, and it opens its board's chapter. */
async function assertLinkWorks(page, place) {
  await (await page.$('::-p-aria([name="1."][role="button"])')).focus();
  await page.keyboard.press('Enter');
  await untilPly(page, 2, '#game');
  await untilShown(page, place);
  assert.deepEqual([await shownChapters(page), page.errors], [[place], []]);
}

describe('a lesson on a page that redraws itself', () => {
  it('keeps its chapter, results and links through Turbo’s morph, and goes Back under Turbo', async () => {
    const head = `${load(site, '@hotwired/turbo/dist/turbo.es2017-umd.js')}
      <meta name="turbo-refresh-method" content="morph">`;
    const serve = (chapters) =>
      site.serve(pageOf([...chapters, REPLAY]).replace('<main>', `${head}<main>${LINK}`), { path: '/turbo' });
    const page = await openAfresh(site, serve(THREE));
    await press(page, 'Next', LESSON);
    await play(page, 'b4-b3', await boardOf(page));
    serve([THREE[2], THREE[0], THREE[1]]);
    await page.evaluate(
      () =>
        new Promise((resolve) => {
          addEventListener('turbo:morph', () => resolve());
          window.Turbo.visit(location.href, { action: 'replace' });
        }),
    );
    assert.deepEqual([await shownChapters(page), await statusesOf(page)], [[2], ['open', 'open', 'solved']]);
    await assertLinkWorks(page, 3);
    await page.evaluate(() => history.back());
    await untilShown(page, 2);
    assert.deepEqual(await statusesOf(page), ['open', 'open', 'solved']);
  });

  it('is hydrated by React without a complaint', async () => {
    const app = (h) =>
      h(
        'div',
        null,
        h('siga-link', { for: 'game' }, '1.'),
        h(
          'siga-lesson',
          null,
          h('section', null, h('h2', null, 'Prose')),
          h('section', null, h('siga-board', { id: 'game', mode: 'replay' }, '1. a1 a2 2. b1 b2')),
        ),
      );
    const contents = `import { createElement, useEffect } from 'react';
      import { hydrateRoot } from 'react-dom/client';
      window.complaints = [];
      console.error = (...words) => complaints.push(words.join(' '));
      const App = () => (useEffect(() => void (window.isHydrated = true)), (${app})(createElement));
      hydrateRoot(document.querySelector('main'), createElement(App));`;
    const { outputFiles } = await build({ stdin: { contents, resolveDir: ROOT }, bundle: true, write: false });
    const script = site.serve(outputFiles[0].text, { path: '/app.js', headers: { 'content-type': 'text/javascript' } });
    const page = await site.open(
      site.serve(`<!doctype html><script src="/dist/siga-board.js"></script>
        <main>${renderToString(app(createElement))}</main><script src="${script}"></script>`),
    );
    await page.waitForFunction(() => window.isHydrated);
    assert.deepEqual([await page.evaluate(() => window.complaints), await shownChapters(page)], [[], [0]]);
    await assertLinkWorks(page, 1);
  });
});

describe('a lesson among links', () => {
  const links = '<a href="#uwagi-ż">Notes</a> <a href="#three">A board</a> <a href="#below">Below</a>';
  const html = `${pageOf([...THREE, REPLAY]).replace('<main>', `<main>${links}`)}<p id="below">Below</p>`;

  it('opens the chapter that a link leads into, and Back and Forward go through the chapters', async () => {
    const page = await openAfresh(site, site.serve(html));
    await press(page, 'Next', LESSON);
    await press(page, 'Notes');
    await press(page, 'A board');
    await press(page, 'Below');
    await untilShown(page, 2);
    for (const [step, place] of [
      [-2, 3],
      [-1, 1],
      [-1, 0],
      [2, 3],
    ]) {
      await page.evaluate((delta) => history.go(delta), step);
      await untilShown(page, place);
    }
    assert.deepEqual(page.errors, []);
  });

  it('opens at the anchor in its address, and does not go back to it after Next and a reload', async () => {
    const page = await site.open(`${site.serve(html)}#two`, { width: 360, height: 300 });
    await untilDefined(page);
    assert.deepEqual(await shownChapters(page), [1]);
    await page.waitForFunction(() => Math.abs(document.getElementById('two').getBoundingClientRect().top) < 2);
    await press(page, 'Next', LESSON);
    await page.reload();
    await untilDefined(page);
    assert.equal((await progressOf(page)).chapter, 2);
  });
});
