// What a real WordPress makes of posts that were not written with the block's own fields.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, before, test } from 'node:test';
import { unzipSync } from 'fflate';
import { pastedHtml } from '../../src/builder/formats/write-markup.ts';
import { toUnit } from '../../src/builder/unit/json.ts';
import { stateOf, useSite } from '../pages/harness.js';
import { snippet } from '../pages/snippets.js';
import { allReady } from '../pages/watched.js';
import { ZIP, startWordPress } from './site.js';

const site = useSite();
let blog;
before(async () => {
  blog = await startWordPress();
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(ZIP)))) {
    const file = join(blog.root, 'wp-content/plugins', name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, bytes);
  }
  await blog.php("update_option('active_plugins', ['siga-board/siga-board.php']);");
});
after(() => blog?.stop());

const TRAP = '4w/1b3/2wb1/5/w4 b move';
const RECORD = '[Title "It\'s an opening"]\n\n1. a4 a5 {Wait... -- "5x5" :) WordPress}\n\n\n2. c1 d1';
const PUZZLE = `[siga mode="puzzle" position="${TRAP}" caption="A trap"]b4-b3 {Caught.}[/siga]`;
const escape = (text) => text.replace(/[&<>]/g, (sign) => ({ '&': '&#038;', '<': '&lt;', '>': '&gt;' })[sign]);
const block = (attributes) => `<!-- wp:siga/board ${JSON.stringify(attributes)} /-->`;
const attributesOf = (page, selector = 'siga-board') =>
  page.$$eval(selector, (all) =>
    all.map((element) => Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]))),
  );
const proseOf = (page) => page.$eval('.entry-content', ({ innerText }) => innerText);
const visit = async (content, user = 'author') => site.open(await blog.publish(user, content));

test('the manual’s shortcode is a puzzle that opens', async () => {
  const page = await visit(snippet('wordpress', 'The shortcode', 'text'));
  await allReady(page);
  assert.equal((await stateOf(page)).position, TRAP);
});

test('a shortcode’s record comes through the filters as it was typed, wherever it stands', async () => {
  const shortcode = `[siga mode="replay"]\n${RECORD}\n[/siga]`;
  const inBlock = `<!-- wp:shortcode -->${shortcode}<!-- /wp:shortcode -->`;
  const reusable = await blog.php(
    "return wp_insert_post(['post_type' => 'wp_block', 'post_status' => 'publish', 'post_content' => $input]);",
    inBlock,
  );
  for (const [content, record] of [
    [`"Before"\n\n${shortcode}\n\n"After"`, RECORD],
    [inBlock, RECORD],
    [`<!-- wp:paragraph --><p>${shortcode.replaceAll('\n', '<br>')}</p><!-- /wp:paragraph -->`, RECORD],
    [`<!-- wp:block {"ref":${reusable}} /-->`, RECORD.replace('\n\n\n', '\n\n')],
    ['[siga mode=replay]1.&nbsp;a4 <em>a5</em> {b -&gt; c &amp;amp; d}[/siga]', '1. a4 a5 {b -> c &amp; d}'],
  ])
    assert.deepEqual(await attributesOf(await visit(content)), [{ mode: 'replay', record }], content);
});

test('a shortcode may hold a position or nothing, need not be closed, and can be spoken of', async () => {
  const ranks = 'b....\n.....\n.....\n.....\n....w';
  const page = await visit(`[siga ai=white]\n\n"Then"\n\n[siga mode=diagram]${ranks}[/siga]\n\nWrite [[siga]].`);
  assert.deepEqual(await attributesOf(page), [{ ai: 'white' }, { mode: 'diagram', position: ranks }]);
  assert.match(await proseOf(page), /“Then”.*Write \[siga\]\./s);
});

test('a misspelt attribute is named, and does not give a solution away', async () => {
  const html = await blog.get(await blog.publish('author', PUZZLE.replace('mode=', 'mod=')));
  assert.match(html, /no such attribute: mod</);
  assert.doesNotMatch(html, /b4-b3/);
});

test('an Author’s board in HTML is kept, and gets the script', async () => {
  const page = await visit(`<siga-board mode="replay" id="game"><span slot="caption">Mine</span>1. a4 a5</siga-board>`);
  await allReady(page);
  assert.equal(await page.$eval('#game', async (board) => (await board.goTo('end')).ply), 2);
});

test('the builder’s HTML, pasted by an Author, is a lesson with no stray text', async () => {
  const chapter = { title: 'Try it', kind: 'puzzle', position: TRAP, record: `[Position "${TRAP}"]\n1. b4-b3xc3` };
  const unit = toUnit({ title: 'Traps', language: 'en', theme: 'sand', chapters: [chapter] });
  const page = await visit(pastedHtml(unit, '/siga-board.js'));
  await page.waitForSelector('siga-lesson:defined');
  await allReady(page);
  assert.equal((await stateOf(page)).position, TRAP);
  assert.equal(
    await page.$eval('.entry-content', ({ textContent }) => textContent.replace(/\s+/g, ' ').trim()),
    'Traps Try it',
  );
});

test('an Author gets no script, style or broker into the page, in any of the three forms', async () => {
  const forbidden = {
    onclick: 'window.ran=1',
    style: 'position:fixed',
    'worker-src': '/mine.js',
    broker: 'wss://mine.example',
  };
  const written = Object.entries(forbidden)
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ');
  const caption = '&#34;"><script>window.ran=1</script><style>p{color:red}</style>';
  const lesson = `<siga-lesson ${written}><section ${written}><script>window.ran=1</script><style>p{color:red}</style>
    <a href="javascript:window.ran=1">Go</a><siga-match ${written}></siga-match></section></siga-lesson>`;
  const page = await visit(
    [
      block({ ...forbidden, mode: 'match', caption: escape(caption), src: 'javascript:window.ran=1' }),
      block({ mode: 'lesson', lesson: escape(lesson) }),
      `[siga mode=match ${written} caption='${escape(caption)}' /]`,
      `<a title="[siga caption=' onclick=window.ran=1 ' /]">A link</a>`,
      `<siga-match ${written}><siga-board ${written}></siga-board></siga-match>`,
    ].join('\n\n'),
  );
  const all = await attributesOf(page, '.entry-content *');
  assert.deepEqual(
    all.flatMap(Object.keys).filter((name) => name in forbidden),
    [],
  );
  assert.deepEqual(await attributesOf(page), [{ caption }, { caption }, {}]);
  assert.equal(await page.$('.entry-content :is(script, style, [href^=javascript])'), null);
  assert.equal(await page.evaluate(() => window.ran), undefined);
});

test('in a classic theme too, only a post with a board loads anything, with its style sheet in the head', async (t) => {
  await blog.php("switch_theme('twentytwentyone');");
  t.after(() => blog.php("switch_theme('twentytwentythree');"));
  const [head, body] = (await blog.get(await blog.publish('author', PUZZLE))).split('</head>');
  assert.match(head, /plugins\/siga-board\/assets-\w+\/style\.css/);
  assert.match(body, /<script type="module"[^>]*\/board\/siga-board\.js'/);
  assert.doesNotMatch(body, /siga-match/);
  for (const path of ['/', await blog.publish('author', 'Siga is a game. Write [[siga]].')])
    assert.doesNotMatch(await blog.get(path), /plugins\/siga-board/, path);
});

test('excerpts and feeds have a caption and a link for each form of board, and never its record', async () => {
  const element = `<siga-board mode="puzzle" caption="A trap" position="${TRAP}">\nb4-b3\n\n{Caught.}</siga-board>`;
  const inGroup = `<!-- wp:group --><div>${block({ caption: 'A trap', record: 'b4-b3' })}</div><!-- /wp:group -->`;
  for (const [index, [content, more]] of [
    [PUZZLE],
    [element],
    [inGroup],
    [`${'Many words. '.repeat(60)}${PUZZLE}`],
    [PUZZLE, { post_excerpt: PUZZLE }],
  ].entries()) {
    const address = await blog.publish('author', `Summary${index} ${content}`, more);
    for (const path of [`/?s=Summary${index}`, `/?s=Summary${index}&feed=rss2`]) {
      const html = await blog.get(path);
      assert.ok(html.includes(`href="${address}">A trap</a>`), `${path}: ${content}`);
      assert.doesNotMatch(html, /b4.{1,7}b3|Caught|2wb1/, content);
    }
  }
});

test('a post behind a password does not give its captions away', async () => {
  await blog.publish('author', PUZZLE.replace('A trap', 'A secret'), { post_password: 'sesame' });
  for (const path of ['/', '/?feed=rss2']) assert.doesNotMatch(await blog.get(path), /A secret/);
});

test('an Author’s file of games goes into the media library, and a board opens it', async () => {
  const src = await blog.php(
    `wp_set_current_user(get_user_by('login', 'author')->ID);
    require ABSPATH . 'wp-admin/includes/file.php';
    $file = ['name' => 'games.siga', 'tmp_name' => wp_tempnam()];
    file_put_contents($file['tmp_name'], $input);
    return wp_handle_sideload($file, ['test_form' => false])['url'];`,
    RECORD,
  );
  const page = await visit(`[siga mode=replay ply=end src="${src}"]`);
  await allReady(page);
  assert.equal((await stateOf(page)).ply, 4);
});

test('PHP had nothing to say of the plugin', () => assert.deepEqual(blog.complaints(), []));
