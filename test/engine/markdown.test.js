import assert from 'node:assert/strict';
import { test } from 'node:test';
import { evaluateSync } from '@mdx-js/mdx';
import { autop } from '@wordpress/autop';
import MarkdownIt from 'markdown-it';
import * as jsxRuntime from 'react/jsx-runtime';
import { renderToStaticMarkup } from 'react-dom/server';
import rehypeStringify from 'rehype-stringify';
import { remark } from 'remark';
import remarkHtml from 'remark-html';
import remarkRehype from 'remark-rehype';
import markdownItPlugin from '../../src/markdown-it.ts';
import { PLACE_HOLDER_STYLE, boardHtml } from '../../src/markdown/board-html.ts';
import { toSvg } from '../../src/picture.ts';
import remarkPlugin from '../../src/remark.ts';

const ENGINES = {
  'markdown-it': (text) => new MarkdownIt({ typographer: true }).use(markdownItPlugin).render(text),
  remark: (text) => String(remark().use(remarkPlugin).use(remarkHtml, { sanitize: false }).processSync(text)),
  'remark-rehype': (text) =>
    String(remark().use(remarkPlugin).use(remarkRehype).use(rehypeStringify).processSync(text)),
  MDX: (text) => renderToStaticMarkup(evaluateSync(text, { ...jsxRuntime, remarkPlugins: [remarkPlugin] }).default({})),
};

const { unescapeAll } = new MarkdownIt().utils;
const fence = (info, body = '') => `\`\`\`siga ${info}\n${body}\n\`\`\`\n`;
/** Each program has its own way to write an entity or an empty tag. */
const boardsIn = (html) =>
  html
    .match(/<siga-board.*?<\/siga-board>/gs)
    ?.map((board) => unescapeAll(board.replace(/<(\w+)([^>]*)\/>/g, '<$1$2></$1>'))) ?? null;
const pictured = (html) => /<title>(.*?)<\/title>/.exec(html)[1];
const GAME = '[Title "An opening"]\n\n1. a4 a5 {The *edges* come first.}\n2. c1 d1';

test('every program writes the same boards, wherever the fence stands and however the file was saved', () => {
  const post = [
    fence('mode=replay ply=end caption="A &amp; B\\* trap"', GAME),
    `> ${fence('mode=puzzle caption=\'Say "take"\'', 'a1 a2').trim().replaceAll('\n', '\n> ')}\n`,
    `- ${fence('ai=white size=7').trim().replaceAll('\n', '\n  ')}\n`,
    '~~~SIGA Mode = diagram caption=“Curly quotes”\n1. a1 a2\n~~~\n',
  ].join('\n');
  const boards = boardsIn(ENGINES['markdown-it'](post));
  assert.equal(boards.length, 4);
  assert.match(boards[0], /^<siga-board mode="replay" ply="end" caption="A & B\* trap" record="\[Title "An/);
  assert.match(boards[3], /mode="diagram" caption="Curly quotes"/);
  for (const render of Object.values(ENGINES))
    for (const text of [post, post.replaceAll('\n', '\r\n')]) assert.deepEqual(boardsIn(render(text)), boards);
});

for (const [name, render] of Object.entries(ENGINES)) {
  test(`${name}: the picture is what the board opens on`, () => {
    const [start, middle, end] = [/Black: 0/, /Black: a4, a5. White: 0/, /White: c1, d1/];
    for (const [info, expected] of [
      ['', end],
      ['mode=diagram', end],
      ['mode=diagram ply=2', middle],
      ['mode=replay', start],
      ['mode=replay ply=2', middle],
      ['mode=analysis', start],
      ['mode=puzzle ply=end', start],
    ])
      assert.match(pictured(render(fence(info, GAME))), expected, info);
    assert.match(render(fence('', GAME)), />An opening</);
  });

  test(`${name}: a fence may hold a position, or name a file`, () => {
    const html = render(fence('mode=diagram', 'b....\n.....\n.....\n.....\n....w'));
    assert.match(boardsIn(html)[0], /position="b\.{4}\n/);
    assert.match(pictured(html), /Black: a5. White: e1/);
    assert.doesNotMatch(render(fence('mode=replay src=game.siga')), /<svg|record=/);
  });

  test(`${name}: a page gets the style sheet once, before its first board, and only if it has one`, () => {
    const html = render(`# A post\n\n> ${fence('').replaceAll('\n', '\n> ')}\n\n${fence('')}`);
    assert.deepEqual(html.match(/<(h1|style|siga-board)/g), ['<h1', '<style', '<siga-board', '<siga-board']);
    assert.ok(html.includes(PLACE_HOLDER_STYLE));
    assert.doesNotMatch(render('# A post'), /<style/);
  });

  test(`${name}: of several games, the picture is of the one that is shown`, () => {
    const games = `${GAME}\n\n[Title "Another"]\n1. e1 e2`;
    assert.match(pictured(render(fence('', games))), /Black: a4, a5/);
    assert.match(pictured(render(fence('game=2', games))), /Black: e1, e2/);
    assert.throws(() => render(fence('game=3', games)), /1–2, not "3"/);
    assert.throws(() => render(fence('game=2', `${games} 2. e1`)), { line: 8 });
  });

  test(`${name}: other fences are left alone`, () => {
    assert.equal(boardsIn(render('```sigal\na1\n```\n\n````markdown\n```siga\na1\n```\n````\n\n    siga')), null);
  });

  test(`${name}: a bad fence fails with its line in the file`, () => {
    for (const [info, body, line, cause] of [
      ['', '1. a1 a2\n\n2. b1 a1', 8, /a1/],
      ['mode=replya', 'a1', 5, /replya/],
      ['caption=A trap', 'a1', 5, /"trap".*name=value/],
      ['caption="A trap', 'a1', 5, /Cannot read/],
      ['ply=1 ply=2', 'a1', 5, /twice/],
      ['onclick=alert(1)', 'a1', 5, /onclick/],
      ['mod=puzzle', 'a1', 5, /attribute "mod".*mode/],
      ['worker-src=/mine.js', 'a1', 5, /"worker-src"/],
      ['style="position:fixed"', 'a1', 5, /"style"/],
      ['class=overlay', 'a1', 5, /"class"/],
      ['marks=f9', 'a1', 5, /off the 5×5 board/],
      ['position=5/5', '', 5, /ranks/],
      ['position=bbbbb/bbbbb/bbbbb/5/w4', '', 5, /12 stones/],
      ['mode=puzzle', '', 5, /solution/],
      ['src=game.siga', 'a1', 5, /src/],
      ['record="a1 a1"', '', 5, /a1/],
    ]) {
      const message = new RegExp(`^Line ${line}: .*${cause.source}`);
      assert.throws(() => render(`# A post\n\nSome text.\n\n${fence(info, body)}`), { line, message }, info);
    }
  });
}

test('remark writes a board as HTML where it writes Markdown', () => {
  const text = fence('mode=replay', GAME);
  assert.deepEqual(boardsIn(String(remark().use(remarkPlugin).processSync(text))), boardsIn(ENGINES.remark(text)));
});

test('remark names the file', () => {
  const file = { path: 'posts/trap.md', value: fence('', 'a1 a1') };
  assert.throws(() => remark().use(remarkPlugin).processSync(file), { message: /^posts\/trap.md, line 2: / });
});

test('the HTML passes unchanged through a paragraph filter and through Markdown, and its text stays text', () => {
  const text = '</siga-board><img src=x> *a* _b_ `c` [gallery] {{ d }} {% e %}\n\nf';
  const html = boardHtml({
    attributes: { caption: text },
    record: `a1\n\n{${text}}`,
    picture: toSvg({ caption: text }),
  });
  assert.doesNotMatch(html, /\n|<img|\[gallery|\{[{%]/);
  assert.equal(autop(html), `<p>${html}</p>\n`);
  const tagsOf = (markup) => markup.match(/<[^>]*>/g);
  assert.deepEqual(tagsOf(new MarkdownIt({ html: true }).renderInline(html)), tagsOf(html));
});
