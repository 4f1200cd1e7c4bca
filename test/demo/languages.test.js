import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import { runInNewContext } from 'node:vm';
import { axeViolations, hurry, play, untilText } from './demo-helpers.js';
import { PHONE, boardOf, progressOf, untilDone } from './lesson-helpers.js';
import { useSite } from '../pages/harness.js';

const site = useSite();
const onDisk = (page) => new URL(`../../demo/${page}`, import.meta.url).href;
const served = (page) => `${site.server.origin}/demo/${page}`;
const languageOf = (page) => page.evaluate(() => `${document.documentElement.lang} ${document.documentElement.dir}`);

async function openAs(languages, url) {
  const page = await site.newPage(PHONE);
  await page.evaluateOnNewDocument((value) => Object.defineProperty(navigator, 'languages', { value }), languages);
  await page.goto(url);
  return page;
}

async function choose(page, language) {
  await page.select('#language', language);
  await page.waitForSelector(`html[lang=${language}] #language`);
}

async function follow(page, name) {
  await page.$eval(`nav a[href*="${name}"]`, (link) => link.click());
  await page.waitForSelector(`nav a[href*="${name}"][aria-current]`);
}

function translationsIn(path) {
  let pairs;
  runInNewContext(readFileSync(path, 'utf8'), { window: { addTranslations: (given) => (pairs = given) } });
  return Object.entries(pairs);
}

describe('the demo’s translations', () => {
  it('give the same texts in both languages, with the same squares, and say that a model made them', () => {
    const files = readdirSync('demo/pl');
    assert.deepEqual(readdirSync('demo/ar'), files);
    assert.ok(files.includes('learn.js'));
    const factsOf = (text) => [...new Set(text.match(/[a-i]\d(-[a-i]\d)?|\{\w+\}|\[/g))].sort();
    for (const file of files) {
      const [polish, arabic] = ['pl', 'ar'].map((language) => translationsIn(`demo/${language}/${file}`));
      // Arabic must replace even the name of the game, which Polish keeps.
      const missing = arabic.filter(([english]) => english !== 'Siga' && !polish.some(([key]) => key === english));
      assert.deepEqual(missing, [], file);
      for (const [english, text] of [...polish, ...arabic]) assert.deepEqual(factsOf(text), factsOf(english), text);
      for (const language of ['pl', 'ar']) assert.match(readFileSync(`demo/${language}/${file}`, 'utf8'), /Model-made/);
    }
  });

  it('leave no English on any page, from disk, from right to left and 320 px wide', async () => {
    const page = await openAs(['ar-EG'], 'about:blank');
    await page.setViewport({ width: 320, height: 700 });
    const files = readdirSync('demo').filter((file) => /\.html$/.test(file) && file !== 'view.html');
    for (const file of files) {
      await page.goto(onDisk(file));
      await untilText(page, '.credit', 'نموذج');
      const facts = await page.evaluate(() => {
        const skipped =
          'script, style, pre, code, textarea, noscript, [translate=no], [slot=fallback], body [lang]:not([lang=ar])';
        const texts = [...document.querySelectorAll('*')].flatMap((element) => [
          ...(element.closest(skipped) ? [] : [...element.childNodes]).map(({ nodeValue }) => nodeValue),
          ...(element.getAttribute('record')?.match(/(?<=\{|%wrong)[^{}[\]]+/g) ?? []),
        ]);
        return {
          english: texts.filter((text) => /[a-z]{3} [a-z]{2}|^[A-Z][a-z]{3}/i.test(text ?? '') && !/[ء-ي]/.test(text)),
          overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
        };
      });
      const found = { file, language: await languageOf(page), ...facts, errors: page.errors };
      assert.deepEqual(found, { file, language: 'ar rtl', english: [], overflow: 0, errors: [] });
    }
    await page.goto(onDisk('learn.html'));
    await choose(page, 'pl');
    await follow(page, 'classic');
    await untilText(page, 'siga-board >>> [part=comment]', 'Czarne i białe stawiają');
    assert.deepEqual(await axeViolations(page), []);
  });
});

describe('the demo’s language', () => {
  it('follows the browser until one is chosen, loads no other, and shares progress with the others', async () => {
    const page = await openAs(['de', 'pl-PL', 'en'], served('learn.html#stepping'));
    await hurry(page);
    await untilText(page, 'h1', 'Naucz się');
    assert.equal(await languageOf(page), 'pl ltr');
    const wordFiles = () => site.requests.filter((path) => /^\/demo\/(pl|ar)\//.test(path)).sort();
    assert.deepEqual(wordFiles(), ['/demo/pl/learn.js', '/demo/pl/site.js']);
    assert.ok(site.requests.includes('/dist/split/siga-board.js') && !site.requests.includes('/dist/siga-board.js'));
    await page.evaluate(() => customElements.whenDefined('siga-lesson').then(() => true));
    await play(page, 'b4-b5', await boardOf(page));
    await untilText(page, `${await boardOf(page)} >>> [part=comment]`, 'Ten ruch nie prowadzi na c3');
    await play(page, 'c2-c3', await boardOf(page));
    await untilDone(page, 1);

    site.requests.length = 0;
    await choose(page, 'en');
    await untilDone(page, 1);
    assert.deepEqual((await progressOf(page)).tasks[1], { status: 'solved', mistakes: 1, hints: 0 });
    assert.equal(page.url(), served('learn.html#stepping'));
    await follow(page, 'puzzles');
    assert.deepEqual([await languageOf(page), wordFiles(), page.errors], ['en ltr', [], []]);
  });
});
