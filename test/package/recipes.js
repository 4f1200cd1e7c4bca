import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import MarkdownIt from 'markdown-it';
import { stateOf } from '../pages/harness.js';
import { snippet } from '../pages/snippets.js';
import {
  CAPTURE,
  JAVASCRIPT,
  allReady,
  assertNoErrors,
  assertPlaysComputer,
  openBoards,
  readCase,
  textOf,
  until,
} from '../pages/watched.js';
import { BUNDLED } from './project.js';

const recipe = (heading, language) => snippet('recipes', heading, language);

/** Tests the code in docs/recipes.md, each piece in a project that `newProject(name)` makes. */
export function testRecipes(site, newProject) {
  async function assertComponentWorks(url) {
    const page = await site.open(url);
    const shows = (text) => until(page, (wanted) => document.querySelector('p')?.textContent === wanted, text);
    await shows('Actions so far: 0');
    await allReady(page);
    await assertPlaysComputer(page);
    await shows('Actions so far: 4');
    const { size, ply } = await stateOf(page);
    assert.deepEqual([size, ply], [7, 4], 'a re-render keeps the game');
    await page.click('button');
    await shows('Actions so far: 0');
  }

  test('the React recipe type-checks and plays', async () => {
    const project = newProject('react-recipe')
      .borrow('react')
      .borrow('react-dom')
      .borrow('@types/react')
      .borrow('@types/react-dom');
    await project.typeCheck(
      {
        'Game.tsx': recipe('React', 'tsx'),
        'main.tsx': `import { StrictMode } from 'react';
        import { createRoot } from 'react-dom/client';
        import { Game } from './Game';
        createRoot(document.querySelector('main')!).render(<StrictMode><Game /></StrictMode>);`,
      },
      BUNDLED,
    );
    await assertComponentWorks(await project.buildWithVite(site, 'main.tsx', '<main></main>'));
  });

  test('the Vue recipe plays', async () => {
    const project = newProject('vue-recipe').borrow('vue').borrow('@vitejs/plugin-vue');
    project.write({
      'Game.vue': recipe('Vue', 'vue'),
      'vite.config.js': recipe('Vue', 'js'),
      'main.js': "import { createApp } from 'vue'; import Game from './Game.vue'; createApp(Game).mount('main');",
    });
    await assertComponentWorks(await project.buildWithVite(site, 'main.js', '<main></main>'));
  });

  test('the Markdown recipe shows its diagram and its game, with typographic quotes on', async () => {
    site.serve(readFileSync(newProject('blog').installed('dist/siga-board.js')), {
      path: '/siga-board.js',
      headers: JAVASCRIPT,
    });
    const page = await openBoards(
      site,
      new MarkdownIt({ html: true, typographer: true }).render(recipe('A Markdown blog', 'markdown')),
      { head: '' },
    );
    await assertNoErrors(page);
    assert.equal((await stateOf(page)).position, CAPTURE);
    assert.equal((await stateOf(page, '[mode=replay]')).ply, 4);
    assert.equal(await textOf(page, 'caption', '[mode=replay]'), 'An opening');
    assert.match(await textOf(page, 'moves', '[mode=replay]'), /The \*edges\* come first/);
  });

  test('the server recipe takes a whole game, and refuses what it should', async () => {
    const project = newProject('server');
    project.write({ 'check.js': recipe('Checking moves on a server', 'js') });
    const { check, newRecord } = await import(pathToFileURL(join(project.folder, 'check.js')));
    const { actions, final, outcome } = JSON.parse(readCase('games.jsonl').split('\n')[0]);
    let [record, state] = [newRecord(), { player: 'black' }];
    for (const action of actions.split(' ')) {
      assert.deepEqual(check(record, state.player === 'black' ? 'white' : 'black', action), {
        refused: 'It is not your turn',
      });
      for (const nonsense of ['a1-e5', '', undefined, { action }])
        assert.deepEqual(Object.keys(check(record, state.player, nonsense)), ['refused']);
      ({ record, state } = check(record, state.player, action));
    }
    assert.deepEqual([state.position, state.outcome], [final, outcome]);
    assert.match(check(record, 'black', 'b1-b2').refused, /over/);
  });
}
