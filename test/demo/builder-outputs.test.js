import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { autop } from '@wordpress/autop';
import { build } from 'esbuild';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { anyUnit, chapterOf, trapPuzzle, unitOf } from '../builder/units.js';
import { downloaded, goTo, openBuilder, output, savedUnit, textsOf } from './builder-helpers.js';
import { frameOf, openPlatform } from './builder-platform.js';
import { boardOf, untilDone } from './lesson-helpers.js';
import { hurry, play, press, untilPly, untilText } from './demo-helpers.js';
import { useSite } from '../pages/harness.js';

const site = useSite();
const folder = mkdtempSync(join(tmpdir(), 'siga-builder-'));
after(() => rmSync(folder, { recursive: true }));

const AWKWARD = 'Żółć </script><!-- ]]> <img src=x> &amp; "مرحبا"';
const UNIT = unitOf(
  [
    trapPuzzle({ title: AWKWARD, text: `**Win.** ${AWKWARD}`, caption: AWKWARD }),
    chapterOf({ kind: 'puzzle', title: 'One step', position: '4w/1b3/2wb1/5/5 b move' }, 'b4-b3'),
    chapterOf({ kind: 'game', title: 'Your turn', position: '4w/3b1/1bw2/5/5 b move', goal: 'capture' }),
  ],
  { title: AWKWARD },
);

const FIRST_BOARD = 'section siga-board';
const textOf = (page, selector) => page.$eval(selector, ({ textContent }) => textContent);

async function solveTrap(page, board = FIRST_BOARD) {
  await page.waitForSelector(board);
  await hurry(page);
  await play(page, 'e4-e3', board);
  await untilPly(page, 2, board);
  await play(page, 'd1-e1', board);
  await untilText(page, `${board} >>> [part=status]`, 'Solved');
}

async function assertWordsAreText(page) {
  assert.deepEqual(
    [await textOf(page, 'section > :first-child'), await textOf(page, 'section div p'), await page.$('img')],
    [AWKWARD, `Win. ${AWKWARD}`, null],
  );
  await untilText(page, `${FIRST_BOARD} >>> [part=caption]`, AWKWARD);
}

describe('what the builder hands out', () => {
  it('opens again as the same unit, whatever the unit and the output', async () => {
    const names = [
      'formats/link',
      'formats/open',
      'formats/page',
      'formats/scorm',
      'formats/write-markup',
      'unit/json',
    ];
    const contents = names.map((name) => `export * from './src/builder/${name}.ts';`).join('');
    const stdin = { contents, resolveDir: process.cwd() };
    const { outputFiles } = await build({ stdin, bundle: true, write: false, globalName: 'formats' });
    const page = await site.open(site.serve('<!doctype html>'));
    await page.addScriptTag({ content: outputFiles[0].text });

    const reopen = async (json) => {
      const { formats } = window;
      const unit = JSON.parse(json);
      const link = await formats.writeLink(unit, 'https://example.org/view.html');
      const outputs = {
        copy: formats.writeJson(unit),
        html: formats.pastedHtml(unit, '/siga-board.js'),
        link,
        iframe: formats.writeIframe(unit, link, formats.titleOf(unit)),
        file: formats.writeSingleFile(unit, formats.unitMarkup(unit), 'ran = "</script><!--"'),
        scorm: formats.writeScorm(unit, { board: 'ran = 1', scorm: 'ran = 1' }),
      };
      const opened = [];
      for (const [name, content] of Object.entries(outputs))
        opened.push([name, await formats.openFile(new Blob([content]), 'en')]);
      return JSON.stringify({ opened, ran: 'ran' in window });
    };
    const property = fc.asyncProperty(anyUnit, async (unit) => {
      const { opened, ran } = JSON.parse(await page.evaluate(reopen, JSON.stringify(unit)));
      for (const [name, same] of opened) assert.deepEqual({ [name]: same }, { [name]: { unit, losses: [] } });
      assert.deepEqual([opened.length, ran], [6, false]);
    });
    await fc.assert(property, { seed: 12, numRuns: Number(process.env.SIGA_UNITS ?? 20) });
  });

  it('is a worksheet, and one file that works from disk with no request and opens again', async () => {
    const builder = await openBuilder(site, UNIT);
    await goTo(builder, 'publish');
    await builder.evaluate(() => {
      const standInForDialog = ({ target: { contentWindow: frame } }) =>
        (frame.print = () => {
          frame.dispatchEvent(new Event('beforeprint'));
          window.printed = frame.document.querySelector('siga-lesson').shadowRoot.textContent;
        });
      document.addEventListener('load', (event) => event.target.id === 'worksheet' && standInForDialog(event), true);
    });
    await press(builder, 'Print with the answer key');
    assert.match(await (await builder.waitForFunction(() => window.printed)).jsonValue(), /e4-e3.*b4-b3xc3/s);
    const { name, bytes } = await downloaded(builder, 'Download the file');
    assert.match(name, /^Żółć-script-[\p{L}-]+\.html$/u);
    const path = join(folder, 'unit.html');
    writeFileSync(path, bytes);

    const page = await site.newPage({ width: 390, height: 800 });
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(pathToFileURL(path).href);
    await assertWordsAreText(page);
    await solveTrap(page);
    await page.reload();
    assert.equal(await page.$eval('siga-lesson', ({ progress }) => progress.done), 1);
    const asked = requests.filter((url) => !/^(blob|data):/.test(url) && url !== pathToFileURL(path).href);
    assert.deepEqual([...asked, ...page.errors], []);

    await builder.bringToFront();
    await builder.evaluate(() => localStorage.clear());
    await goTo(builder, 'units');
    await (await builder.$('#file')).uploadFile(path);
    await builder.waitForSelector('#chapter');
    assert.deepEqual(await savedUnit(builder), UNIT);
  });

  it('is a SCORM package that resumes where the pupil left, and reports the score', async () => {
    const builder = await openBuilder(site, UNIT);
    await goTo(builder, 'publish');
    await builder.select('#pass-mark', '60');
    const { bytes } = await downloaded(builder, 'Download the package');
    const manifest = await builder.evaluate(
      (xml) => {
        const parsed = new DOMParser().parseFromString(xml, 'text/xml');
        const names = [...parsed.querySelectorAll('file')].map((file) => file.getAttribute('href'));
        const texts = [...parsed.querySelectorAll('item > *')].map(({ textContent }) => textContent);
        return [parsed.querySelector('parsererror'), ...texts, ...names];
      },
      strFromU8(unzipSync(bytes)['imsmanifest.xml']),
    );
    assert.deepEqual(manifest, [null, AWKWARD, '60', 'index.html', 'siga-board.js', 'scorm.js']);
    const objectiveIds = await textsOf(builder, '#objectives code');
    const platform = await openPlatform(site);
    platform.upload(bytes);
    const standingOf = ({ core }) => `${core.lesson_status} ${core.score.raw}`;

    let lesson = await platform.enter({ core: { student_name: 'Żak, Ola' }, student_data: { mastery_score: '60' } });
    await solveTrap(lesson);
    await press(lesson, 'Next', 'siga-lesson');
    const middle = await platform.leave();
    assert.equal(standingOf(middle), 'incomplete ');

    for (const mode of ['review', 'browse']) {
      lesson = await platform.enter({ ...middle, core: { ...middle.core, lesson_mode: mode } });
      await lesson.$eval('section:nth-of-type(2) siga-board', (board) => board.play('b4-b3'));
      await untilDone(lesson, 2);
      await lesson.waitForSelector('#unrecorded:not([hidden])');
      await platform.leave();
      assert.deepEqual(await platform.page.evaluate(() => window.written), []);
    }

    lesson = await platform.enter(middle);
    const resumed = await lesson.$eval('siga-lesson', ({ pupil, progress }) => [
      pupil,
      progress.chapter,
      progress.done,
    ]);
    assert.deepEqual(resumed, ['Żak, Ola', 1, 1]);
    await platform.page.evaluate(() => {
      window.commit = window.API.LMSCommit;
      window.API.LMSCommit = () => 'false';
    });
    await play(lesson, 'b4-b3', await boardOf(lesson));
    await lesson.waitForSelector('#unreported:not([hidden])');
    await platform.page.evaluate(() => {
      window.API.LMSCommit = window.commit;
      frames[0].dispatchEvent(new Event('online'));
    });
    await lesson.waitForSelector('#unreported[hidden]');
    const end = await platform.leave();
    assert.equal(standingOf(end), 'passed 67');
    assert.deepEqual(
      Object.values(end.objectives).map(({ id, status }) => [id, status]),
      ['passed', 'passed', 'not attempted'].map((status, place) => [objectiveIds[place], status]),
    );
    const kept = await platform.page.evaluate(() => Object.keys(localStorage).filter((key) => !/builder/.test(key)));
    assert.deepEqual([...kept, ...platform.page.errors], []);
  });

  it('is HTML for a WordPress page with no charset, and a link that tells when it was cut short', async () => {
    const builder = await openBuilder(site, UNIT);
    const [html, link] = [await output(builder, 'html'), await output(builder, 'link')];
    assert.doesNotMatch(html, /\n\s*\n/);
    const page = await site.open(site.serve(autop(html), { headers: { 'content-type': 'text/html' } }));
    await assertWordsAreText(page);
    assert.equal(await page.$eval('siga-lesson', ({ progress }) => progress.total), 3);
    const onDisk = new URL(`../../demo/view.html${new URL(link).hash}`, import.meta.url).href;
    for (const address of [onDisk, link]) {
      site.requests.length = 0;
      await page.goto(address);
      await page.waitForSelector(FIRST_BOARD);
      await assertWordsAreText(page);
    }
    assert.deepEqual(
      site.requests.filter((path) => path.endsWith('/siga-board.js')),
      ['/dist/split/siga-board.js'],
    );
    await page.goto(link.slice(0, -20));
    await untilText(page, 'main', 'cut short');
    await page.goto(`${link.split('#')[0]}#mode=replay&record=a1&src=/other.siga&storage-key=taken`);
    await page.waitForSelector('siga-board[mode=replay]:not([src], [storage-key])');
    assert.deepEqual(page.errors, []);
  });

  it('is a picture as SVG and PNG, and an iframe that takes its height from the board and its colours from the page', async () => {
    const builder = await openBuilder(site, unitOf([{ ...trapPuzzle(), caption: 'Trap', marks: 'a1=Ż' }]));
    const iframe = await output(builder, 'iframe');
    const [svg, png] = [await downloaded(builder, 'Trap as SVG'), await downloaded(builder, 'Trap as PNG')];
    assert.deepEqual([svg.name, png.name], ['Trap-1.svg', 'Trap-1.png']);
    assert.match(svg.bytes.toString(), /^<svg .*>(Ż|&#379;)<\/text>/s);
    assert.deepEqual([png.bytes.toString('latin1', 1, 4), png.bytes.readUInt32BE(16)], ['PNG', 1600]);

    const host = await site.open(
      site.serve(`<!doctype html><body style="margin: 0; background: #024; color: #fed">${iframe}`),
    );
    const frame = await frameOf(host);
    await solveTrap(frame, 'siga-board');
    await frame.waitForFunction(() => Math.abs(innerHeight - document.body.offsetHeight) <= 2);
    const colours = await frame.$eval('html', (root) => [
      getComputedStyle(root).backgroundColor,
      getComputedStyle(root).color,
    ]);
    assert.deepEqual(colours, ['rgba(0, 0, 0, 0)', 'rgb(255, 238, 221)']);
  });
});
