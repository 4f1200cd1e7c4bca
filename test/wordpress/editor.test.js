// The plugin as people use it: uploaded to a fresh WordPress, written with in its editor, and played by a visitor.
import assert from 'node:assert/strict';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { writeLink } from '../../src/builder/formats/link.ts';
import { toUnit } from '../../src/builder/unit/json.ts';
import { startAedes } from '../match/brokers.js';
import { takeTurn, untilAt, untilConnection } from '../match/people.js';
import { stateOf, tap, tapActions, useSite } from '../pages/harness.js';
import { allReady, readCase, until, untilPly } from '../pages/watched.js';
import { BLOCK, addBlock, choose, fieldOf, follow, openTab, paste, press, save, uploadPlugin } from './editing.js';
import { startWordPress } from './site.js';

const site = useSite();
let blog;
before(async () => (blog = await startWordPress()));
after(() => blog?.stop());

const TRAP = '4w/1b3/2wb1/5/w4 b move';
const COMMENT = 'Edges -> first & <b>best</b> [gallery] -- "so"';
const LESSON = toUnit({
  title: 'First captures',
  language: 'en',
  theme: 'sand',
  chapters: [
    { title: 'The idea', text: 'Trap a stone *between* two.', kind: 'text' },
    { title: 'Try it', kind: 'puzzle', position: TRAP, record: `[Position "${TRAP}"]\n1. b4-b3xc3 {Caught.}` },
  ],
});
const RECORDS = /a4 a5|b4-b3|2wb1|Edges|Caught/;
const PREVIEW = `${BLOCK} siga-board`;
const tab = (t, user) => openTab(t, site.browser, blog, user);
const textIn = (page, selector) => page.$eval(selector, ({ innerText }) => innerText);
const untilShown = (page, selector, position) =>
  until(page, (which, start) => document.querySelector(which)?.state?.position.startsWith(start), selector, position);
let address;

test('an administrator uploads the zip', async (t) => uploadPlugin(await tab(t, 'admin'), blog));

test('an Author publishes a diagram, a replay, a puzzle, a game and a lesson, and edits the post again', async (t) => {
  const page = await tab(t, 'author');
  await page.goto(`${blog.origin}/wp-admin/post-new.php`);
  await page.locator('.editor-post-title').fill('Five boards');

  await addBlock(page);
  await choose(page, 'Mode', 'diagram');
  await paste(page, 'Caption', 'Two stones');
  await press(page, 'Set up stones');
  await untilShown(page, `${PREVIEW}[mode=edit]`, '5/5/5/5/5');
  await tapActions(page, 'a1 c3', PREVIEW);
  await untilShown(page, PREVIEW, '5/5/2b2/5/b4');
  await press(page, 'Done');
  await untilShown(page, `${PREVIEW}[mode=diagram]`, '5/5/2b2/5/b4');

  await addBlock(page);
  await paste(page, 'Record or position', `[Title "An opening"]\n\n1. a4 a5 {${COMMENT}}\n2. c1 a4`);
  await press(page, 'Line 4, column 7');
  await page.keyboard.type('d1');
  await until(page, () => !document.querySelector('.is-selected .siga-board-problems').textContent);

  await addBlock(page);
  await choose(page, 'Mode', 'puzzle');
  await paste(page, 'Record or position', TRAP);
  await paste(page, 'Record or position', 'b4 -> b3');
  await untilShown(page, `${PREVIEW}[record]`, TRAP);

  await addBlock(page);
  await choose(page, 'Mode', 'play');
  await choose(page, 'The computer plays', 'white');
  await choose(page, 'Level', '1');

  await addBlock(page);
  await choose(page, 'Mode', 'lesson');
  const link = await writeLink(LESSON, 'https://school.example/view.html');
  await paste(page, 'Lesson', link.slice(0, -30));
  await page.waitForSelector(`${BLOCK} [role=alert]::-p-text(cut short)`);
  await paste(page, 'Lesson', link);
  await page.waitForSelector(`${BLOCK} siga-lesson:defined`);
  address = await save(page);

  const boardsOf = (html) => html.match(/<div class="wp-block-siga-board">.*<\/siga-lesson>/s)[0];
  const published = boardsOf(await blog.get(address));
  await page.reload();
  await page.locator('.editor-post-title').click();
  await page.keyboard.press('End');
  await page.keyboard.type(' of Siga');
  await page.locator('[data-type="siga/board"] siga-board[mode=replay]').click();
  const typed = await (await fieldOf(page, 'Record or position')).evaluate(({ value }) => value);
  assert.equal(typed, `[Title "An opening"]\n\n1. a4 a5 {${COMMENT}}\n2. c1 d1`);
  await save(page);
  assert.match(await blog.get(address), /Five boards of Siga/);
  assert.equal(boardsOf(await blog.get(address)), published);
  assert.deepEqual(page.errors, []);
});

test('a visitor plays them all', async (t) => {
  const page = await tab(t);
  await page.goto(address);
  await allReady(page);
  assert.equal((await page.$$('[mode=diagram] >>> [part~=stone]')).length, 2);

  await page.$eval('[mode=replay]', (board) => board.focus());
  await page.keyboard.press('End');
  await untilPly(page, 4, '[mode=replay]');
  assert.ok((await page.$eval('[mode=replay]', (board) => board.toRecord())).includes(COMMENT));

  await page.evaluate(() => {
    window.results = [];
    document.addEventListener('siga-puzzle', ({ detail }) => window.results.push(detail.result));
  });
  await tapActions(page, 'b4-b3', '[mode=puzzle]');
  await until(page, () => window.results.join() === 'solved');

  for (const square of ['a4', 'e2']) await tap(page, square, '[ai=white]');
  await untilPly(page, 4, '[ai=white]');
  assert.deepEqual((await stateOf(page, '[ai=white]')).stones, { black: 2, white: 2 });

  assert.equal(await textIn(page, 'siga-lesson em'), 'between');
  await page.locator('siga-lesson >>>> button[name=next]').click();
  await untilShown(page, 'siga-lesson siga-board', TRAP);
  await tapActions(page, 'b4-b3', 'siga-lesson siga-board');
  await until(page, () => document.querySelector('siga-lesson').progress.done === 1);
  assert.deepEqual(page.errors, []);
});

test('where no script runs, the post shows captions and no record', async (t) => {
  const page = await tab(t);
  await page.setJavaScriptEnabled(false);
  await page.goto(address);
  const text = await textIn(page, 'main');
  assert.match(text, /Two stones.*An opening.*A Siga puzzle.*First captures/s);
  assert.doesNotMatch(text, RECORDS);
});

test('the front page, a search and the feeds have captions as links, and no record or script', async () => {
  for (const path of ['/', '/?s=boards', '/?feed=rss2', '/?feed=atom']) {
    const html = await blog.get(path);
    for (const caption of ['Two stones', 'An opening', 'A Siga puzzle', 'First captures'])
      assert.ok(html.includes(`href="${address}">${caption}</a>`), `${path} has ${caption}`);
    assert.doesNotMatch(html, RECORDS, path);
    assert.doesNotMatch(html, /plugins\/siga-board/, path);
  }
});

test('an Author types a shortcode into the classic editor', async (t) => {
  const switchOver = join(blog.root, 'wp-content/mu-plugins/classic-editor.php');
  writeFileSync(switchOver, "<?php add_filter('use_block_editor_for_post', '__return_false');");
  t.after(() => rmSync(switchOver));
  const page = await tab(t, 'author');
  await page.goto(`${blog.origin}/wp-admin/post-new.php`);
  await until(page, () => window.tinymce?.activeEditor?.initialized);
  await page.click('#content_ifr');
  await page.keyboard.type(`[siga mode="replay" ply="end"]\n[Title "Typed"]\n1. a4 a5 {${COMMENT}}\n2. c1 d1\n[/siga]`);
  await page.click('#publish');
  await page.goto(await (await page.waitForSelector('#message a')).evaluate(({ href }) => href));
  await allReady(page);
  assert.equal((await stateOf(page)).ply, 4);
  assert.ok((await page.$eval('siga-board', (board) => board.toRecord())).includes(COMMENT));
});

test('a game from a book appears up to its fault, and goes on from the position that the book has', async (t) => {
  const page = await tab(t, 'author');
  await page.goto(`${blog.origin}/wp-admin/post-new.php`);
  await addBlock(page);
  await paste(page, 'Record or position', readCase('prose.txt'));
  const lastPly = () => page.$eval(PREVIEW, async (board) => (await board.goTo('end')).ply);
  await page.waitForSelector(`${PREVIEW}[record]:defined`);
  const before = await lastPly();
  assert.ok(before > 24, 'the placing and the first captures are there');
  await press(page, 'Set the position and go on');
  await page.waitForSelector(`${PREVIEW}[record*=Setup]`);
  assert.ok((await lastPly()) > before);

  await paste(page, 'Record or position', '[Title "One"]\n1. a4 a5\n\n[Title "Two"]\n1. e1 e1');
  await press(page, 'Line 5, column 7');
  await page.keyboard.type('e2');
  await page.waitForSelector(`${PREVIEW}[record*="a4 a5"][record*="e1 e2"]`);
  assert.deepEqual(page.errors, []);
});

test('an Author’s match goes by link until an administrator names a broker, and is then played live', async (t) => {
  const author = await tab(t, 'author');
  await author.goto(`${blog.origin}/wp-admin/post-new.php`);
  await addBlock(author);
  await choose(author, 'Mode', 'match');
  const post = await save(author);
  assert.match(await blog.get(post), /<siga-match><siga-board>/);
  const settings = `${blog.origin}/wp-admin/options-general.php?page=siga-board`;
  assert.equal((await author.goto(settings)).status(), 403);

  const admin = await tab(t, 'admin');
  await admin.goto(settings);
  const broker = await startAedes(t);
  for (const [typed, answer] of [
    [` ${broker} `, /Settings saved/],
    ['https://broker.example', /was not changed/],
  ]) {
    await paste(admin, 'Broker', typed);
    await follow(admin, '#submit');
    assert.match(await textIn(admin, '.settings-error'), answer);
  }

  const [host, friend] = [await tab(t), await tab(t)];
  await host.goto(post);
  await host.waitForSelector(`siga-match[broker="${broker}"]:defined`);
  await friend.goto(await host.$eval('siga-match', (match) => match.invite()));
  await untilConnection(host, 'together');
  await takeTurn(host, 'black', 0, 'a4 a5');
  await untilAt(friend, 'white', 2);
  assert.deepEqual([...host.errors, ...friend.errors], []);
});

test('on a Polish site, the board and the block speak Polish', async (t) => {
  await blog.php("update_option('WPLANG', 'pl_PL');");
  t.after(() => blog.php("update_option('WPLANG', '');"));
  assert.match(await blog.get('/'), />Zadanie z sigi</);
  const page = await tab(t, 'author');
  await page.goto(address);
  await until(page, () => document.querySelector('[ai=white]').view?.status.includes('Postaw'));
  await page.goto(`${blog.origin}/wp-admin/post-new.php`);
  await addBlock(page, 'Plansza sigi');
  await paste(page, 'Zapis partii lub pozycja', '1. a4 a4');
  assert.match(await textIn(page, `${BLOCK} .siga-board-problems`), /^Wiersz 1, kolumna 7: .*zajęte/);
});

test('deleting the plugin leaves no setting behind, and no record on show', async (t) => {
  assert.match(await blog.php("return get_option('siga_board_broker');"), /^ws:/);
  assert.deepEqual(blog.complaints(), []);
  const page = await tab(t, 'admin');
  await page.goto(`${blog.origin}/wp-admin/plugins.php`);
  await follow(page, '#deactivate-siga-board');
  page.on('dialog', (dialog) => dialog.accept());
  await page.locator('#delete-siga-board').click();
  await page.waitForSelector('.plugin-deleted-tr');
  assert.equal(existsSync(join(blog.root, 'wp-content/plugins/siga-board')), false);
  assert.equal(await blog.php("return get_option('siga_board_broker');"), false);
  assert.doesNotMatch(await blog.get(address), RECORDS);
});
