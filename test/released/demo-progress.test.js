// A reader's results in the demo's course and puzzles, as commit ca56ed5 stored them.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { useSite } from '../pages/harness.js';
import { fixture } from './helpers.js';

const site = useSite();

for (const { page: name, key, stored } of fixture('ca56ed5/demo-progress.json')) {
  it(`keeps every result of ${name}, and the open chapter, in another language too`, async () => {
    const page = await site.open(site.serve('<!doctype html>'));
    await page.evaluate((...entry) => localStorage.setItem(...entry), key, stored);
    await page.goto(`${site.server.origin}/demo/${name}?lang=pl`);
    const { chapter, tasks } = await page.evaluate(async () => {
      await customElements.whenDefined('siga-lesson');
      const lesson = document.querySelector('siga-lesson');
      await lesson.updateComplete;
      return lesson.progress;
    });
    assert.deepEqual({ chapter, tasks }, { chapter: 7, tasks: Object.values(JSON.parse(stored).tasks) });
  });
}
