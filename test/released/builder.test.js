// What the lesson builder of ca56ed5 wrote, and what pupils did in it, opened by today's builder through its page.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { openPlatform } from '../demo/builder-platform.js';
import { useSite } from '../pages/harness.js';
import { assertKeeps, fixture } from './helpers.js';

const site = useSite();
const UNITS = fixture('ca56ed5/builder/units.json');
const pathOf = (name) => fileURLToPath(new URL(`fixtures/ca56ed5/builder/${name}`, import.meta.url));

async function click(page, selector) {
  await page.locator(selector).click();
}

async function openBuilder(storage, step) {
  const page = await site.open(site.serve('<!doctype html>'));
  await page.evaluate((entries) => (localStorage.clear(), Object.assign(localStorage, entries), 0), storage);
  await page.goto(`${site.server.origin}/demo/builder.html#${step}`);
  await page.evaluate(() => {
    HTMLAnchorElement.prototype.click = async function keep() {
      window.onSaved([...new Uint8Array(await (await fetch(this.href)).arrayBuffer())]);
    };
  });
  return page;
}

async function save(page, words) {
  await page.bringToFront();
  await click(page, '[href="#publish"]');
  await page.evaluate(() => void (window.saved = new Promise((resolve) => (window.onSaved = resolve))));
  await click(page, `button::-p-text(${words})`);
  return Buffer.from(await page.evaluate(() => window.saved));
}

const unitIn = async (page) => JSON.parse(await save(page, 'Save a working copy'));
const progressOf = (page) => page.$eval('siga-lesson', ({ progress }) => progress);

for (const [name, released] of Object.entries(UNITS)) {
  describe(`a unit of ca56ed5, ${name}`, () => {
    const { unit, progress, pupilStorage, builderStorage, cmi } = released;

    it('opens whole from its draft and from each output, as one and the same unit', async () => {
      const page = await openBuilder(builderStorage, 'write');
      const draft = await unitIn(page);
      assertKeeps(draft, unit);
      const texts = ['html', 'link', 'iframe', 'workingCopy'].map((output) => released[output]);
      for (const source of [...texts, ...(name === 'titled' ? ['one-file.html', 'package.zip'] : [])]) {
        await page.evaluate(() => localStorage.clear());
        await click(page, '[href="#units"]');
        await page.waitForSelector('#pasted');
        if (texts.includes(source)) {
          await page.$eval('#pasted', (field, text) => void (field.value = text), source);
          await click(page, 'button::-p-text(Open what is pasted)');
        } else await (await page.$('#file')).uploadFile(pathOf(source));
        await page.waitForSelector('#chapter');
        assert.deepEqual(await unitIn(page), draft);
      }
    });

    it('shows a pupil their progress at its old link', async () => {
      const page = await openBuilder(pupilStorage, 'write');
      await page.goto(released.link.replace('https://example.org', site.server.origin));
      await page.waitForFunction(() => document.querySelector('siga-lesson')?.progress);
      assertKeeps(await progressOf(page), progress);
    });

    it('keeps a pupil’s results when it is retitled, reordered and handed out again', async () => {
      const builder = await openBuilder({ ...builderStorage, ...pupilStorage }, 'write');
      await builder.locator('#unit-title').fill('Corrected');
      await click(builder, '#chapters ::-p-text(From the side)');
      await click(builder, '[aria-label="Move earlier"]');
      const [first, second, ...others] = progress.tasks;
      const swapped = [second, first, ...others];
      const file = await site.open(site.serve(await save(builder, 'Download the file')));
      assert.deepEqual((await progressOf(file)).tasks, swapped);

      const zip = await save(builder, 'Download the package');
      const platform = await openPlatform(site);
      platform.upload(zip);
      assert.deepEqual((await progressOf(await platform.enter(cmi))).tasks, swapped);
      assertKeeps(await platform.leave(), cmi);
    });
  });
}
