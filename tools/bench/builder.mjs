// How a unit's length tells on opening it, as a pupil and as its author, and on typing in the builder.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launch } from 'puppeteer-core';
import { writeSingleFile } from '../../src/builder/formats/page.ts';
import { readRecord } from '../../src/builder/formats/read-board.ts';
import { unitMarkup } from '../../src/builder/formats/write-markup.ts';
import { writeJson } from '../../src/builder/unit/json.ts';
import { blankUnit, copyOf } from '../../src/builder/unit/unit.ts';
import { browserLaunchOptions } from '../browsers.mjs';

const RUNS = 9;
const LENGTHS = [5, 50];
const TYPED = 'A stone is taken between two enemies.';
const BUILDER = pathToFileURL('demo/builder.html').href;

const classic = readRecord(readFileSync('test/cases/classic.siga', 'utf8'));
const puzzle = readRecord('[Position "5/4b/1b3/5/3bw b move"] e4-e3 {Wait.} (d1-d2? {Two ways out.}) e1-e2 d1-e1');

/** Every fifth chapter is a whole annotated game, and the rest are puzzles. Each has a text of 600 letters. */
function unitOf(length) {
  const chapters = Array.from({ length }, (_, index) => ({
    ...(index % 5 ? { ...puzzle, kind: 'puzzle' } : classic),
    title: `Chapter ${index + 1}`,
    text: `**${index + 1}.** ${`${TYPED} `.repeat(16)}`,
  }));
  return copyOf({ ...blankUnit('en'), title: 'Bench', chapters });
}

const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1].toFixed(1);

/** The time that the page's own thread has worked, which other programs on the machine do not lengthen. */
async function threadClock(page) {
  const session = await page.createCDPSession();
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  };
}

const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** From the request until the first board is ready and drawn. */
async function open(url, note) {
  const page = await browser.newPage();
  await page.setViewport({ width: 1180, height: 820 });
  const worked = await threadClock(page);
  await page.goto(url);
  await (await page.waitForSelector('siga-board')).evaluate((board) => board.ready);
  await page.evaluate(nextFrame);
  note('clock', await page.evaluate(() => performance.now()));
  note('thread', await worked());
  return { page, worked };
}

const browser = await launch(await browserLaunchOptions());
const folder = mkdtempSync(join(tmpdir(), 'siga-bench-'));
const samples = {};
try {
  const setter = await browser.newPage();
  await setter.goto(new URL('view.html', BUILDER).href);
  for (let run = 0; run < RUNS; run++) {
    for (const length of LENGTHS) {
      const note = (name, value) => ((samples[name] ??= {})[length] ??= []).push(value);
      const unit = unitOf(length);
      const file = join(folder, `${length}.html`);
      writeFileSync(file, writeSingleFile(unit, unitMarkup(unit), readFileSync('dist/siga-board.js', 'utf8')));
      const pupil = await open(pathToFileURL(file).href, (name, value) => note(`the file opens, ${name}`, value));
      await pupil.page.close();

      await setter.evaluate((json) => localStorage.setItem('siga-builder:draft:bench', `1 ${json}`), writeJson(unit));
      const { page, worked } = await open(BUILDER, (name, value) => note(`the builder opens, ${name}`, value));
      for (const field of ['text', 'comment']) {
        await page.focus(`#${field}`);
        const before = await worked();
        for (const letter of TYPED) {
          await page.keyboard.type(letter);
          await page.evaluate(nextFrame);
        }
        note(`a key in the ${field}, thread`, ((await worked()) - before) / TYPED.length);
      }
      await page.close();
    }
  }
  console.log(`Milliseconds by the number of chapters, as the median of ${RUNS} runs in ${await browser.version()}`);
  const medians = (byLength) => Object.fromEntries(LENGTHS.map((length) => [length, Number(median(byLength[length]))]));
  console.table(Object.fromEntries(Object.entries(samples).map(([name, byLength]) => [name, medians(byLength)])));
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
