import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { encode } from 'uqr';
import { openText } from '../../src/builder/formats/open.ts';
import { lineOf } from '../builder/hand-ins.js';
import { oneStepPuzzle, unitOf } from '../builder/units.js';
import { useSite } from '../pages/harness.js';
import { downloaded, drop, goTo, openBuilder, output, retype, textsOf } from './builder-helpers.js';
import { axeViolations, hurry, play, press, untilPly, untilText } from './demo-helpers.js';
import { LESSON, boardOf, typeName } from './lesson-helpers.js';

const site = useSite();

const rowsOf = (page) =>
  page.$$eval('#class-table tbody tr', (rows) =>
    rows.map(({ cells }) =>
      [...cells]
        .slice(0, -2)
        .map(({ innerText }) => innerText.replace(/\s+/g, ' ').trim())
        .join(' | '),
    ),
  );

/** Does each task by the steps given for it, and hands in. */
async function takeUnit(page, name, tasks) {
  await typeName(page, name);
  for (const [place, steps] of tasks.entries()) {
    const board = await boardOf(page);
    await untilPly(page, 0, board);
    for (const step of steps) await (/\d/.test(step) ? play(page, step, board) : press(page, step, board));
    await press(page, place + 1 < tasks.length ? 'Next' : 'Summary', LESSON);
  }
  await page.evaluate(() => {
    window.line = new Promise((resolve) => addEventListener('siga-hand-in', ({ detail }) => resolve(detail.line)));
  });
  await press(page, 'Hand in', LESSON);
  const line = await page.evaluate(() => window.line);
  const modules = await page.$eval('[slot=hand-in] path', (path) => path.checkVisibility() && path.getAttribute('d'));
  const wanted = encode(line, { border: 4 }).data.flatMap((row, y) =>
    row.flatMap((dark, x) => (dark ? `${x} ${y}` : [])),
  );
  assert.deepEqual(modules.match(/\d+ \d+/g), wanted, 'the QR code is this pupil’s line');
  await press(page, 'Next pupil', LESSON);
  return line;
}

describe('a class', () => {
  it('takes a unit on one computer, and its teacher reads the table and the CSV', async () => {
    const builder = await openBuilder(site, unitOf([oneStepPuzzle({ title: 'First' })], { title: 'Homework' }));
    await press(builder, 'Duplicate');
    await retype(builder, '#chapter-title', 'Second');
    await goTo(builder, 'publish');
    const page = await site.open(site.serve((await downloaded(builder, 'Download the file')).bytes));
    await hurry(page);
    await press(page, 'Your name', LESSON);
    const ola = await takeUnit(page, 'Ola Żak', [['b4-b3'], ['d3-d4', 'Try again', 'b4-b3']]);
    const omar = await takeUnit(page, 'عمر', [['Hint', 'b4-b3'], ['Show the solution']]);
    const joker = await takeUnit(page, '=1+1', [[], ['d3-d4']]);

    await builder.bringToFront();
    await goTo(builder, 'class');
    const thread = [
      `[08:01] Ola: done! ${ola} 🙂`,
      `[08:03] Omar: *${omar.slice(0, 40)}`,
      `${omar.slice(40)}*`,
      `> ${ola}`,
      `[08:07] Kuba: ${joker.slice(0, -12)}`,
      `[08:08] Kuba: sorry, again ${joker}`,
      lineOf(unitOf([oneStepPuzzle()], { title: 'Homework' }), 'Ewa', 'solved'),
    ];
    await builder.focus('#thread');
    await builder.keyboard.sendCharacter(thread.join('\n'));
    await press(builder, 'Add to the table');
    const rows = [
      '=1+1 | 0/2 | 1 | 0 | not tried | not solved Mistakes: 1',
      'Ola Żak | 2/2 | 1 | 0 | solved | solved Mistakes: 1',
      'عمر | 1/2 | 0 | 1 | solved Hints: 1 | solution shown',
    ];
    assert.deepEqual(await rowsOf(builder), rows);
    assert.deepEqual(await textsOf(builder, '#receipt li, #hardest li'), [
      'line 5, =1+1: This hand-in was cut short or changed. Ask for it again.',
      'line 7, Ewa: This hand-in is for another unit.',
      '2. Second Solved by 1 of 3. Mistakes: 2. Hints: 0.',
      '1. First Solved by 2 of 3. Mistakes: 0. Hints: 1.',
    ]);
    const { name, bytes } = await downloaded(builder, 'Download for a spreadsheet (CSV)');
    assert.deepEqual(
      [
        name,
        ...String(bytes)
          .replace(/"\d{4}-[^"]*"/g, 'TIME')
          .split('\r\n'),
      ],
      [
        'Homework-results.csv',
        '\ufeff"Pupil","Solved","Tasks","Percent","Mistakes","Hints","Handed in","1. First","1. First: Mistakes",' +
          '"1. First: Hints","2. Second","2. Second: Mistakes","2. Second: Hints"',
        `"'=1+1",0,2,0,1,0,TIME,"not solved",0,0,"not solved",1,0`,
        '"Ola Żak",2,2,100,1,0,TIME,"solved",0,0,"solved",1,0',
        '"عمر",1,2,50,0,1,TIME,"solved",0,1,"solution shown",0,0',
        '',
      ],
    );
    await builder.reload();
    await untilText(builder, 'main', 'not proof against cheating');
    assert.deepEqual(await rowsOf(builder), rows);
    assert.deepEqual([...(await axeViolations(builder)), ...builder.errors, ...page.errors], []);
  });

  it('comes as 30 files, goes into nothing that is handed out, and moves with the copy saved for that', async () => {
    const unit = unitOf([oneStepPuzzle()], { title: 'Homework' });
    const page = await openBuilder(site, unit);
    const handedOut = async () => {
      const texts = [await output(page, 'html'), (await openText(await output(page, 'link'), 'en')).unit];
      for (const words of ['Download the file', 'Save a working copy'])
        texts.push(String((await downloaded(page, words)).bytes));
      return [
        ...texts,
        ...Object.values(unzipSync((await downloaded(page, 'Download the package')).bytes)).map((file) =>
          strFromU8(file),
        ),
      ];
    };
    const before = await handedOut();
    const files = Array.from({ length: 30 }, (_, at) => [`${at}.txt`, lineOf(unit, `Pupil ${at}`, 'solved')]);
    files[7][1] = Buffer.from(`\ufeff${files[7][1]}`, 'utf16le');
    await goTo(page, 'class');
    await drop(page, { ...Object.fromEntries(files), 'cat.jpg': 'A cat' });
    await untilText(page, '#receipt', 'New hand-ins: 30.');
    assert.deepEqual(await textsOf(page, '#receipt li'), ['cat.jpg: There is no hand-in in this.']);
    await press(page, 'Empty the table');
    await press(page, 'Undo', '#news');
    await press(page, 'Remove Pupil 3');
    const copy = await downloaded(page, 'Save the unit with these results');
    assert.deepEqual(await handedOut(), before);

    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await goTo(page, 'units');
    await drop(page, { [copy.name]: copy.bytes });
    await page.waitForSelector('#chapter');
    await goTo(page, 'class');
    assert.equal((await rowsOf(page)).length, 29);
  });
});
