// The progress of a hand-written lesson, as ca56ed5 stored it and as it gave it to a host.
import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import { launch } from 'puppeteer-core';
import { browserLaunchOptions } from '../../tools/browsers.mjs';
import { startServer } from '../../tools/server.mjs';
import { assertKeeps, fixture } from './helpers.js';

const { storageKey, chapters, storage, progress } = fixture('ca56ed5/lesson-progress.json');
const OPEN = { status: 'open', mistakes: 0, hints: 0 };
let server, browser, page, html;

before(async () => {
  const answer = (_, response) => response.writeHead(200, { 'content-type': 'text/html' }).end(html);
  server = await startServer({ routes: new Map([['/lesson', answer]]) });
  browser = await launch(await browserLaunchOptions());
  page = await browser.newPage();
});

after(async () => {
  server?.close();
  await browser?.close();
});

async function visit(sections, attributes = `storage-key="${storageKey}"`) {
  html = `<!doctype html><script src="/dist/siga-board.js"></script>
    <siga-lesson ${attributes}>${sections.join('')}</siga-lesson>`;
  await page.goto(`${server.origin}/lesson`);
  return page.$eval('siga-lesson', (lesson) => lesson.progress);
}

async function restoreStorage() {
  await visit([], '');
  await page.evaluate((entries) => Object.assign(localStorage, entries), storage);
}

it('opens whole, for the empty name alone, and from then on follows its tasks', async () => {
  await restoreStorage();
  assert.equal((await visit(chapters, `storage-key="${storageKey}" pupil="Ala"`)).done, 0);
  assertKeeps(await visit(chapters), progress);
  const inserted = chapters[0].replace('b4-b3', 'd3-d2');
  const edited = await visit([inserted, ...chapters.toReversed()]);
  assert.deepEqual([edited.chapter, edited.tasks], [2, [OPEN, ...progress.tasks.toReversed()]]);
});

it('does not give a deleted task’s result to one that is added later', async () => {
  await restoreStorage();
  await visit(chapters.slice(0, 3));
  const { tasks } = await visit([...chapters.slice(0, 3), chapters[0].replace('b4-b3', 'd3-d2')]);
  assert.deepEqual(tasks, [...progress.tasks.slice(0, 3), OPEN]);
});

it('is taken back from a host that kept it', async () => {
  await visit(chapters, '');
  assertKeeps(
    await page.$eval('siga-lesson', (lesson, kept) => Object.assign(lesson, { progress: kept }).progress, progress),
    progress,
  );
});
