// The worker is the text of one of the script's functions, so whatever rewrites the script rewrites the worker too.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { transform } from 'esbuild';
import { minify } from 'terser';
import { stateOf, useSite } from '../pages/harness.js';
import { snippet } from '../pages/snippets.js';
import {
  BUILT,
  JAVASCRIPT,
  allReady,
  assertNoErrors,
  assertPlaysComputer,
  heard,
  openBoards,
  opening,
  textOf,
  until,
} from '../pages/watched.js';
import { project, run, serveFolder } from './helpers.js';

const site = useSite();
const SOURCE = readFileSync(BUILT, 'utf8');
const BOARD = '<siga-board ai="white" level="1" theme="flat" controls="none"></siga-board>';

async function assertPlaysToTheEnd(page) {
  assert.equal((await heard(page, 'ready'))[0].engine, 'worker');
  await assertPlaysComputer(page);
  await page.$eval('siga-board', (board) => board.setAttribute('ai', 'both'));
  await until(page, () => window.heard.some(({ name }) => name === 'end'));
  await assertNoErrors(page);
}

for (const [name, rewrite] of Object.entries({
  esbuild: () => transform(SOURCE, { minify: true }),
  terser: () => minify(SOURCE),
})) {
  test(`the script plays a game after ${name}`, async () => {
    const src = site.serve((await rewrite()).code, { headers: JAVASCRIPT });
    await assertPlaysToTheEnd(await openBoards(site, BOARD, { head: `<script src="${src}"></script>` }));
  });
}

const MULLIE = `require 'MatthiasMullie/Minify/autoload.php';
  echo (new MatthiasMullie\\Minify\\JS($argv[1]))->minify();`;

for (const [name, [command, ...args]] of Object.entries({
  'Matthias Mullie’s minifier, which WP Rocket uses': ['php', '-r', MULLIE],
  'JSMin for Python, a stand-in for Autoptimize’s JSMin for PHP': ['/usr/bin/python3', '-m', 'jsmin'],
})) {
  test(`the script is the same program, and plays a game, after ${name}`, async () => {
    const { stdout: code } = await run(command, [...args, fileURLToPath(BUILT)]);
    // These two know no grammar. One game would not show a space lost from a Polish message or a rare pattern.
    const linesOf = async (text) =>
      (await transform(text, { minifySyntax: true, legalComments: 'none' })).code.split('\n');
    const [before, after] = [await linesOf(SOURCE), await linesOf(code)];
    const changed = before.findIndex((line, index) => line !== after[index]);
    assert.equal(after[changed], before[changed]);
    const src = site.serve(code, { headers: JAVASCRIPT });
    await assertPlaysToTheEnd(await openBoards(site, BOARD, { head: `<script src="${src}"></script>` }));
  });
}

test('the Hugo recipe shows its fence, and the script plays a game after Hugo', async (t) => {
  const folder = project(t, {
    'hugo.toml': 'baseURL = "/"\ndisableKinds = ["taxonomy", "term"]',
    'assets/siga-board.js': SOURCE,
    'layouts/_default/_markup/render-codeblock-siga.html': snippet('blogs', 'Hugo', 'html'),
    'layouts/index.html': `${opening(site, snippet('blogs', 'Hugo', 'go-html-template'))}${BOARD}{{ .Content }}`,
    'content/_index.md': `---\ntitle: A post\n---\n${snippet('blogs', 'Hugo', 'markdown')}`,
  });
  await run('hugo', ['--minify', '--quiet'], { cwd: folder });
  assert.notEqual(readFileSync(join(folder, 'public/siga-board.min.js'), 'utf8'), SOURCE);
  const page = await site.open(`${serveFolder(site, join(folder, 'public'))}/index.html`);
  await allReady(page);
  assert.equal((await stateOf(page, '[mode=replay]')).ply, 4);
  assert.equal(await textOf(page, 'caption', '[mode=replay]'), 'An opening');
  await assertPlaysToTheEnd(page);
});

for (const [name, options] of Object.entries({ 'in a table': 'linenos=table', 'in the text': 'linenos=inline' })) {
  for (const noClasses of [true, false]) {
    test(`Hugo’s line numbers ${name}, with ${noClasses ? 'styles' : 'classes'}, are no part of a record`, async (t) => {
      const folder = project(t, {
        'hugo.toml': 'disableKinds = ["taxonomy", "term"]',
        'layouts/index.html': `<siga-board>{{ highlight "{Begin\\nhere.}\\na4 a5\\nc1 d1" "text" "${options},noClasses=${noClasses}" }}</siga-board>`,
      });
      await run('hugo', ['--minify', '--quiet'], { cwd: folder });
      const page = await openBoards(site, readFileSync(join(folder, 'public/index.html'), 'utf8'));
      assert.match(
        await page.$eval('siga-board', (board) => board.toRecord()),
        /\{Begin\shere\.\}\s+1\. a4 a5\s+2\. c1 d1/,
      );
    });
  }
}

test('the script has no `void (…)`, which Hugo 0.162 drops with all that it does, though older ones keep it', () => {
  assert.deepEqual(SOURCE.match(/.{0,30}\bvoid ?\(.{0,30}/g), null);
});
