import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { stateOf, useSite } from '../pages/harness.js';
import { BUILT, allReady } from '../pages/watched.js';
import { PHONE, ROOT, filesIn, run, serveFolder } from './helpers.js';

const FOLDER = join(ROOT, 'site');
const site = useSite();
const read = (file) => readFileSync(join(FOLDER, file), 'utf8');

before(() => run(process.execPath, ['--import', 'tsx', 'tools/site/main.ts'], { cwd: ROOT }));

test('every link of the site is relative, and leads to a file and a place in it', async () => {
  const files = filesIn(FOLDER);
  const page = await site.newPage();
  const pages = new Map();
  for (const file of files.filter((name) => name.endsWith('.html'))) {
    const found = await page.evaluate((html) => {
      const parsed = new DOMParser().parseFromString(html, 'text/html');
      const values = (name) => [...parsed.querySelectorAll(`[${name}]`)].map((element) => element.getAttribute(name));
      return { links: [...values('href'), ...values('src')], ids: values('id') };
    }, read(file));
    pages.set(file, found);
  }
  const broken = [];
  for (const [file, { links }] of pages) {
    for (const link of links.filter((address) => !/^(https|data):/.test(address))) {
      const { pathname, hash } = new URL(link, `http://host/folder/${file}`);
      const target = pathname.replace('/folder/', '').replace(/(^|\/)$/, '$1index.html');
      // The demo's own scripts give its fragments their meaning.
      const ids = target.startsWith('demo/') ? undefined : pages.get(target)?.ids;
      const isPlaceMissing = hash && ids && !ids.includes(decodeURIComponent(hash.slice(1)));
      if (!files.includes(target) || isPlaceMissing) broken.push(`${file}: ${link}`);
    }
  }
  assert.deepEqual(broken, []);
  for (const name of readdirSync(join(ROOT, 'docs')).filter((file) => file.endsWith('.md')))
    assert.ok(
      pages.get('index.html').links.includes(`docs/${name.replace(/md$/, 'html')}`),
      `the README lists ${name}`,
    );
});

test('from a folder of any host, a reader on a phone reaches the demo, the reference and the script', async () => {
  const page = await site.open(`${serveFolder(site, FOLDER, '/any/folder')}/index.html`, PHONE);
  const follow = (text) => Promise.all([page.waitForNavigation(), page.click(`a::-p-text(${text})`)]);
  await follow('Demo');
  await allReady(page);
  assert.equal((await stateOf(page)).phase, 'place');
  await follow('The manual');
  await follow('Embedding');
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  const script = await page.$eval('a[download]', async ({ href }) => (await fetch(href)).text());
  assert.equal(script, readFileSync(BUILT, 'utf8'));
  await follow('Reference');
  assert.match(await page.$eval('body', ({ innerText }) => innerText), /siga-board\/picture/);
  assert.deepEqual(page.errors, []);
});
