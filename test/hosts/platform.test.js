// Where the platform's own documents ask for more than the commonest browser and page do.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useSite } from '../pages/harness.js';
import { SCRIPT, heard, openBoards, textOf, until, untilPly } from '../pages/watched.js';

const site = useSite();

test('Copy asks for the clipboard within the click, as Safari demands', async () => {
  const page = await openBoards(site, '<siga-board>1. a4 a5</siga-board>');
  await page.evaluate(() => {
    let isClicking = false;
    addEventListener('click', () => (isClicking = true), true);
    addEventListener('click', () => (isClicking = false));
    navigator.clipboard.write = async ([item]) => {
      const during = isClicking;
      window.copied = { during, text: await (await item.getType('text/plain')).text() };
    };
  });
  for (const name of ['menu', 'copy']) await (await page.waitForSelector(`siga-board >>> [name=${name}]`)).click();
  await until(page, () => window.copied);
  const { during, text } = await page.evaluate(() => window.copied);
  assert.equal(during, true);
  assert.match(text, /1\. a4 a5/);
});

test('an author’s text has the page’s language, though the board has no words in it', async () => {
  const page = await openBoards(
    site,
    '<p lang="de"><siga-board mode="replay" ply="1">[Title "Ein Spiel"] a4 {Gut.}</siga-board>',
  );
  const languages = await page.evaluate(() =>
    ['status', 'caption', 'comment', 'remark'].map((part) => window.partOf(part).closest('[lang]').lang),
  );
  assert.deepEqual(languages, ['en', 'de', 'de', 'de']);
});

test('pt_BR is pt-BR, arz reads Arabic from the right, and x-kids has plurals', async () => {
  const add = `<script>
    const { addMessages } = customElements.get('siga-board');
    addMessages('pt_BR', { black: 'Pretas' });
    addMessages('x-kids', { 'to-place': { one: 'one pebble', other: '{count} pebbles' } });
  </script>`;
  const boards = ['pt-BR', 'pt_br', 'arz', 'x-kids'].map((tag) => `<siga-board lang="${tag}"></siga-board>`);
  const page = await openBoards(site, boards.join(''), { head: SCRIPT + add });
  for (const [tag, words] of Object.entries({
    'pt-BR': /Pretas/,
    pt_br: /Pretas/,
    arz: /الأسود/,
    'x-kids': /12 pebbles/,
  }))
    assert.match(await textOf(page, 'frame', `[lang=${tag}]`), words);
  assert.deepEqual(await page.$$eval('siga-board', (all) => all.map((board) => window.partOf('frame', board).dir)), [
    'ltr',
    'ltr',
    'rtl',
    'ltr',
  ]);
  assert.deepEqual(page.errors, []);
});

test('the computer’s pause follows a calc() in --siga-duration', async () => {
  const spy =
    '<script>window.delays = []; const wait = setTimeout; setTimeout = (run, ms) => (delays.push(ms), wait(run, ms))</script>';
  const board = '<siga-board ai="black" level="1" style="--siga-duration: calc(0.01s + 2 * 6ms)"></siga-board>';
  const page = await openBoards(site, board, { head: spy + SCRIPT });
  await untilPly(page, 2);
  // It waits a beat and a half before it places a stone.
  assert.ok((await page.evaluate(() => window.delays.map(Math.round))).includes(33));
});

test('the Trusted Types policy vouches for no worker-src but one of the page’s origin', async () => {
  const headers = { 'content-security-policy': "require-trusted-types-for 'script'" };
  const spy =
    '<script>window.tried = []; Worker = class extends Worker { constructor(url) { tried.push(String(url)); super(url) } }</script>';
  for (const [url, first] of [
    ['data:text/javascript,0', /^blob:/],
    ['/dist/siga-board.js', /^\/dist/],
  ]) {
    const page = await openBoards(site, `<siga-board worker-src="${url}"></siga-board>`, {
      head: spy + SCRIPT,
      headers,
    });
    assert.match(await page.evaluate(() => window.tried[0]), first);
    assert.equal((await heard(page, 'ready'))[0].engine, 'worker');
  }
});

test('a server can construct the element', async () => {
  const { SigaBoard } = await import('siga-board');
  assert.equal(new SigaBoard().mode, 'play');
});
