// The one test file here, since building and installing take most of the time.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, test } from 'node:test';
import { useSite } from '../pages/harness.js';
import { JAVASCRIPT, allReady, assertPlaysComputer, assertPlaysWholeGame, heard, opening } from '../pages/watched.js';
import { testDescriptions } from './descriptions.js';
import { BUNDLED, Project, pack, snapshot } from './project.js';
import { testRecipes } from './recipes.js';
import { IN_JSX, IN_NODE, ON_A_PAGE, ON_A_SERVER } from './uses.js';

const BOARD = '<siga-board></siga-board>';

describe('the package', () => {
  const projects = {};
  before(async () => {
    const repository = await snapshot();
    [projects.tarball, projects.git] = await Promise.all([
      pack(repository).then((tarball) => new Project('tarball').install(tarball)),
      new Project('git').install(repository.url),
    ]);
  });
  const site = useSite();
  const newProject = (name) => projects.tarball.copy(name);

  async function assertPlays(url) {
    const page = await site.open(url);
    await allReady(page);
    assert.deepEqual(
      (await heard(page, 'ready')).map(({ engine }) => engine),
      ['worker'],
    );
    await assertPlaysWholeGame(page);
    await page.evaluate(() => {
      window.heard.length = 0;
      return Object.assign(document.querySelector('siga-board'), { ai: 'white', level: 1 }).newGame();
    });
    await assertPlaysComputer(page);
  }

  for (const from of ['tarball', 'git']) {
    test(`from ${from}: it holds the build and nothing else`, () => {
      assert.deepEqual(
        readdirSync(projects[from].installed('.'))
          .filter((name) => name !== 'README.md')
          .sort(),
        ['LICENSE', 'dist', 'package.json'],
      );
    });

    test(`from ${from}: it plays by script tag`, async () => {
      const src = site.serve(readFileSync(projects[from].installed('dist/siga-board.js')), { headers: JAVASCRIPT });
      await assertPlays(site.serve(opening(site, `<script src="${src}"></script>`) + BOARD));
    });

    test(`from ${from}: it plays through a Vite build`, async () => {
      projects[from].write({ 'main.js': "import 'siga-board';" });
      await assertPlays(await projects[from].buildWithVite(site, 'main.js', BOARD));
    });

    test(`from ${from}: all three entries work in Node`, async () => {
      const output = await projects[from].run(process.execPath, '--input-type=module', '--eval', IN_NODE);
      assert.deepEqual(JSON.parse(output), ['SigaBoard', 'over', 12144, 'game-over', true, true]);
    });

    test(`from ${from}: all three entries type-check, with no React`, () =>
      projects[from].typeCheck({ 'page.ts': ON_A_PAGE, 'server.ts': ON_A_SERVER }));
  }

  test('the engine and the computer type-check with no DOM', () =>
    newProject('no-dom')
      .borrow('@types/node')
      .typeCheck({ 'server.ts': ON_A_SERVER }, { lib: ['es2022'], types: ['node'] }));

  test('it type-checks beside a React that has no types', () =>
    newProject('untyped').borrow('react').typeCheck({ 'page.ts': ON_A_PAGE }));

  for (const [name, library, ...borrowed] of [
    ['React 18', 'react', '@types/react', 'types-react-18'],
    ['React 19', 'react', '@types/react'],
    ['Preact', 'preact', 'preact'],
  ]) {
    const options = { ...BUNDLED, jsxImportSource: library, skipLibCheck: name !== 'React 19' };
    test(`the tag has types in the JSX of ${name}`, () =>
      newProject(name)
        .borrow(...borrowed)
        .typeCheck({ 'boards.tsx': IN_JSX }, options));
  }

  test('a bundle of the engine alone holds no element and no computer', async () => {
    const project = newProject('engine-alone');
    project.write({
      'main.js':
        "import { Game } from 'siga-board/engine'; import 'siga-board/ai'; document.title = new Game().state.position;",
    });
    const page = await site.open(await project.buildWithVite(site, 'main.js', ''));
    assert.equal(await page.title(), '5/5/5/5/5 b place');
    assert.doesNotMatch(
      await page.evaluate(async () => (await fetch(document.querySelector('script[src]').src)).text()),
      /customElements|MessageChannel/,
    );
  });

  test('under Vite the entry splits, and a diagram loads a small share of it', async () => {
    const project = newProject('split');
    project.write({ 'main.js': "import 'siga-board';" });
    const url = await project.buildWithVite(
      site,
      'main.js',
      '<siga-board mode="diagram" position="5/5/1bw2/5/5"></siga-board>',
    );
    site.requests.length = 0;
    const page = await site.open(url);
    await allReady(page);
    const assets = join(project.folder, 'dist/assets');
    const bytesOf = (names) => names.reduce((sum, name) => sum + statSync(join(assets, name)).size, 0);
    const built = readdirSync(assets);
    const [loaded, all] = [built.filter((name) => site.requests.includes(`/assets/${name}`)), built].map(bytesOf);
    assert.ok(loaded > 0 && loaded < all / 5, `${loaded} of ${all} bytes`);
    assert.equal(await page.$$eval('siga-board >>> [part~=stone]', (stones) => stones.length), 2);
  });

  testDescriptions(site, () => projects.tarball);
  testRecipes(site, newProject);
});
