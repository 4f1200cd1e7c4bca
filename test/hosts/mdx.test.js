// MDX and React as Docusaurus uses them: a page that is written out on the server, and taken over in the browser.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { compile } from '@mdx-js/mdx';
import { build } from 'esbuild';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import sigaFences from 'siga-board/remark';
import { stateOf, useSite } from '../pages/harness.js';
import { snippet } from '../pages/snippets.js';
import { JAVASCRIPT, assertNoErrors, openBoards, until } from '../pages/watched.js';
import { project } from './helpers.js';

const site = useSite();

const HYDRATE = `
  import { createElement, useEffect } from 'react';
  import { hydrateRoot } from 'react-dom/client';
  import Post from './post.mjs';
  window.complaints = [];
  console.error = (...words) => window.complaints.push(words.join(' '));
  function Page() {
    useEffect(() => { window.isHydrated = true; });
    return createElement(Post);
  }
  hydrateRoot(document.querySelector('main'), createElement(Page));`;

test('the manual’s fences, through MDX with no other plugin, are boards that React hydrates', async (t) => {
  const post = await compile(snippet('blogs', 'Boards from Markdown', 'markdown'), { remarkPlugins: [sigaFences] });
  const folder = project(t, { 'post.mjs': String(post), 'main.mjs': HYDRATE }, ['react', 'react-dom']);
  const { default: Post } = await import(pathToFileURL(join(folder, 'post.mjs')));
  const { outputFiles } = await build({ entryPoints: [join(folder, 'main.mjs')], bundle: true, write: false });

  const page = await openBoards(site, `<main>${renderToString(createElement(Post))}</main>`);
  await page.addScriptTag({ url: site.serve(outputFiles[0].text, { headers: JAVASCRIPT }) });
  await until(page, () => window.isHydrated);
  assert.equal((await stateOf(page, '[mode=replay]')).ply, 4);
  assert.deepEqual(await page.evaluate(() => window.complaints), []);
  await assertNoErrors(page);
});
