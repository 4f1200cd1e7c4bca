// What blog software does to a record that is written inside the element.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { autop } from '@wordpress/autop';
import { minify } from 'html-minifier-terser';
import MarkdownIt from 'markdown-it';
import sigaFences from '../../src/markdown-it.ts';
import { stateOf, useSite } from '../pages/harness.js';
import { SCRIPT, afterFrames, assertNoErrors, heard, openBoards, textOf } from '../pages/watched.js';
import { load } from './helpers.js';

const site = useSite();
const OPENING = 'b4/b4/5/5/2ww1 b place';
const POST = `<script defer src="/dist/siga-board.js"></script>

<siga-board mode="replay" ply="end">
[Title "An opening"]
1. a4 a5 {The edges come first.}
2. c1 d1
</siga-board>
`;

async function assertShowsOpening(page) {
  assert.equal((await stateOf(page)).position, OPENING);
  await assertNoErrors(page);
}

test('a board with no blank line survives WordPress’s paragraph filter', async () => {
  const page = await openBoards(site, autop(POST), { head: '' });
  await assertShowsOpening(page);
  assert.equal(await textOf(page, 'caption'), 'An opening');
});

for (const [place, post] of Object.entries({
  'after its tags': POST.replace('"]\n', '"]\n\n'),
  'between its turns': POST.replace('}\n', '}\n\n'),
  'within a comment': POST.replace('edges ', 'edges\n\n'),
  'before its first line': POST.replace('"end">\n', '"end">\n\n'),
})) {
  test(`a record that the paragraph filter cut ${place} says so`, async () => {
    const page = await openBoards(site, autop(post), { head: '' });
    const [{ message }] = await heard(page, 'error');
    assert.match(message, /blank line/);
    assert.match(await page.$eval('siga-board', ({ shadowRoot }) => shadowRoot.textContent), /blank line/);
  });
}

test('a whole board that the filter puts before a paragraph of notation is not taken for a cut one', async () => {
  const post =
    '<siga-board></siga-board>\n\n1. a4 a5 is a good start.\n\n<siga-board>\n1. a4 a5\n</siga-board>\n\n2. c1 d1\n\n<siga-board></siga-board>\n\nBlack plays a4.\n\n<siga-board position="5/5/5/b4/4w"></siga-board>\n\n1. a2-a3';
  await assertNoErrors(await openBoards(site, autop(post)));
});

test('a fence’s HTML survives the paragraph filter and a minifier', async () => {
  const html = new MarkdownIt().use(sigaFences).render('```siga\nAn opening\n\n1. a4 a5\n\n2. c1 d1\n```');
  const minified = await minify(autop(html), { collapseWhitespace: true, removeAttributeQuotes: true });
  const page = await openBoards(site, minified);
  await assertShowsOpening(page);
  assert.equal(await textOf(page, 'caption'), 'An opening');
});

test('Prism’s Copy button and line numbers are no part of the record', async () => {
  const plugins = ['toolbar', 'copy-to-clipboard', 'line-numbers', 'show-language'];
  const prism = load(site, 'prismjs/prism.js', ...plugins.map((name) => `prismjs/plugins/${name}/prism-${name}.js`));
  const board =
    '<siga-board><pre class="line-numbers"><code class="language-siga">1. a4 a5\n2. c1 d1</code></pre></siga-board>';
  const page = await openBoards(site, board, { head: SCRIPT + prism });
  await page.waitForSelector('siga-board .copy-to-clipboard-button');
  await page.waitForSelector('siga-board .line-numbers-rows');
  await assertShowsOpening(page);
});

for (const [name, content] of Object.entries({
  '<noscript>': '<noscript>Turn on scripts to see <b>a1</b></noscript>1. a4 a5 2. c1 d1',
  'a fallback': '<span slot="fallback">Black has a1</span>1. a4 a5 2. c1 d1',
  'struck-out text': '1. a4 <del>b1</del> a5 2. c1 <s>b2</s> d1',
  'the ends of table cells': '<table><tr><td>1<td>a4<td>a5<tr><td>2<td>c1<td>d1</table>',
})) {
  test(`a record is read rightly around ${name}`, async () => {
    await assertShowsOpening(await openBoards(site, `<siga-board>${content}</siga-board>`));
  });
}

test('a stand-in for Chrome’s translator neither restarts a replay nor changes its actions', async () => {
  const page = await openBoards(site, '<siga-board mode="replay">1. a4 a5 {Edges.} 2. c1 d1</siga-board>');
  await page.$eval('siga-board', async (board) => {
    await board.goTo(3);
    board.innerHTML = '<font><font>1. a4 i a5 {Brzegi.} 2. c1 oraz coś</font></font>';
  });
  await afterFrames(page);
  assert.equal((await stateOf(page)).ply, 3);
  await assertNoErrors(page);
  await page.$eval('siga-board', (board) => (board.textContent = '[Size "7"] 1. a1'));
  await page.waitForFunction(() => document.querySelector('siga-board').state?.size === 7);
});
