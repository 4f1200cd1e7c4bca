import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { useSite } from '../pages/harness.js';
import { snippet } from '../pages/snippets.js';
import { CAPTURE, readCase } from '../pages/watched.js';
import { PHONE, ROOT, project, run, serveFolder } from './helpers.js';
import { DESK, PROSE, assertHoldsItsPlace, pageOf } from './shift.js';

const site = useSite();
const FRONT_MATTER = '---\nlayout: post.html\ntitle: A post\n---\n';
const RECIPE = snippet('blogs', 'Boards from Markdown', 'markdown');
const fence = (info, body = '') => `\`\`\`siga ${info}\n${body}\n\`\`\``;

/** Each board is first in a post of its own, since only a shift within the window counts. */
const POSTS = {
  recipe: RECIPE,
  diagrams: `${fence('mode=diagram', CAPTURE)}\n\n${PROSE}\n\n${fence('mode=diagram size=9 coordinates=hidden')}`,
  play: fence('ai=white'),
  minimal: fence('controls=minimal caption="Your move"'),
  analysis: fence('mode=analysis', 'a4 a5'),
  edit: fence('mode=edit', CAPTURE),
  fetched: fence('mode=replay src=/game.siga'),
  replay: fence('mode=replay', readCase('classic.siga')),
  puzzle: fence(`mode=puzzle position="${CAPTURE}"`, 'b2-c2xd2 {Well found.}'),
};

function build(t, posts) {
  const folder = project(t, {
    'eleventy.config.mjs': snippet('blogs', 'Eleventy', 'js'),
    '_includes/post.html': pageOf(snippet('blogs', 'Eleventy', 'html'), '{{ content }}'),
    ...Object.fromEntries(Object.entries(posts).map(([name, text]) => [`${name}.md`, FRONT_MATTER + text])),
  });
  const eleventy = join(ROOT, 'node_modules/@11ty/eleventy/cmd.cjs');
  // Node has this function only from 20.16 on.
  const olderNode = ['--import', 'data:text/javascript,delete process.getBuiltinModule'];
  return run(process.execPath, [...olderNode, eleventy], { cwd: folder }).then(() => join(folder, '_site'));
}

test('a blog that Eleventy builds from fences', async (t) => {
  const folder = await build(t, POSTS);
  const url = serveFolder(site, folder);
  site.serve(readCase('classic.siga'), { path: '/game.siga' });

  await t.test('shows its boards, and no notation, with scripts off', async () => {
    const page = await site.newPage(PHONE);
    await page.setJavaScriptEnabled(false);
    await page.goto(`${url}/recipe/index.html`);
    const boards = await page.$$eval('siga-board', (all) =>
      all.map((board) => ({
        width: board.querySelector('svg').getBoundingClientRect().width,
        stones: board.querySelectorAll('circle').length,
        hasGapUnder: board.firstChild.offsetHeight > 420,
      })),
    );
    assert.deepEqual(
      boards,
      [23, 4].map((stones) => ({ width: 344, stones, hasGapUnder: false })),
    );
    const text = await page.$eval('body', ({ innerText }) => innerText);
    assert.match(text, /One step.*An opening/s);
    assert.doesNotMatch(text, /bbbww|a4 a5/);
  });

  for (const name of Object.keys(POSTS))
    for (const viewport of [PHONE, DESK])
      await t.test(`holds the place of “${name}” at ${viewport.width} px`, (check) =>
        assertHoldsItsPlace(check, site, `${url}/${name}/index.html`, viewport),
      );

  await t.test('has the same boards as remark gives', async () => {
    const script = join(
      project(t, { 'render.mjs': snippet('blogs', 'remark', 'js') }, ['remark', 'remark-rehype', 'rehype-stringify']),
      'render.mjs',
    );
    const { render } = await import(pathToFileURL(script));
    const page = await site.newPage();
    const boardsIn = (html) =>
      page.evaluate((text) => {
        const found = new DOMParser().parseFromString(text, 'text/html').querySelectorAll('siga-board, style');
        return [...found].map(({ outerHTML }) => outerHTML);
      }, String(html));
    for (const [name, text] of Object.entries(POSTS))
      assert.deepEqual(
        await boardsIn(await render(text)),
        await boardsIn(readFileSync(join(folder, name, 'index.html'))),
      );
  });
});

test('a bad fence fails the build with its line in the file, front matter counted', async (t) => {
  const post = `A post by {{ title }}.\n\n${fence('mode=replay', '1. a4 a5\n2. a4 d1')}`;
  await assert.rejects(build(t, { post }), { code: 1, stderr: /\.\/post\.md, line 9: .*a4/ });
});

test('the manual’s picture is the board’s own', async (t) => {
  const { svg } = await import(
    pathToFileURL(join(project(t, { 'draw.mjs': snippet('blogs', 'Pictures', 'js') }), 'draw.mjs'))
  );
  const board = `<siga-board mode="diagram" position="${CAPTURE}" marks="b2-c2" theme="print" caption="One step"></siga-board>`;
  const page = await site.open(site.serve(pageOf('<script src="/dist/siga-board.js"></script>', board)));
  assert.equal(await page.$eval('siga-board', (element) => element.toSvg()), svg);
});
