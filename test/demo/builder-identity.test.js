import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { oneStepPuzzle, unitOf } from '../builder/units.js';
import { useSite } from '../pages/harness.js';
import { seededRandom, seeds } from '../pages/seeds.js';
import { downloaded, drop, goTo, openBuilder, output, retype } from './builder-helpers.js';
import { openPlatform } from './builder-platform.js';
import { press } from './demo-helpers.js';
import { progressOf } from './lesson-helpers.js';

const site = useSite();
const PUPILS = ['Ola', 'Omar'];
const UNTRIED = { status: 'open', mistakes: 0, hints: 0 };
const FILES = ['Download the file', 'Download the package', 'Save a working copy'];
const OUTPUTS = [...FILES, 'html', 'link', 'iframe'];

async function fileOf(builder, name) {
  await goTo(builder, 'publish');
  return FILES.includes(name) ? (await downloaded(builder, name)).bytes : output(builder, name);
}

/** Each does its edit in the builder at the chapter `at`, and the same to `tasks`, which says what must hold. */
const EDITS = {
  retitle: (builder, tasks, at) => retype(builder, '#unit-title', `Homework ${at} `),
  reword: (builder, tasks, at) => retype(builder, at % 2 ? '#chapter-title' : '#comment', `Task ${tasks.length}`),
  async reorder(builder, tasks, at) {
    await press(builder, at ? 'Move earlier' : 'Move later');
    tasks.splice(at ? at - 1 : 1, 0, ...tasks.splice(at, 1));
  },
  async insert(builder, tasks, at) {
    await press(builder, 'Duplicate');
    tasks.splice(at + 1, 0, {});
  },
  async delete(builder, tasks, at) {
    await press(builder, 'Delete the chapter');
    tasks.splice(at, 1);
  },
};

/** As on another computer: only the output can say which unit it is. */
async function reopen(builder, name) {
  const file = await fileOf(builder, name);
  await builder.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (key.startsWith('siga-builder')) localStorage.removeItem(key);
  });
  await drop(builder, { unit: file });
  await builder.waitForSelector('#chapter');
}

function work(lesson, place, actions) {
  return lesson.$eval(
    'siga-lesson',
    async (element, at, steps) => {
      const board = element.querySelectorAll('siga-board')[at];
      element.progress = { ...element.progress, chapter: at };
      for (const action of steps) await board.play(action);
    },
    place,
    actions,
  );
}

describe('a unit that is edited between two pupils’ visits', () => {
  for (const seed of seeds(1)) {
    it(`keeps each pupil’s result with its task, as one file and under SCORM (seed ${seed})`, async () => {
      const random = seededRandom(seed);
      const shuffled = (items) =>
        items
          .map((item) => [random(1000), item])
          .sort(([a], [b]) => a - b)
          .map(([, item]) => item);
      // The tasks all ask the same, so nothing but their identity tells them apart.
      const tasks = [{}, {}, {}, {}];
      const builder = await openBuilder(site, unitOf(tasks.map(() => oneStepPuzzle())));
      const platform = await openPlatform(site);
      const computer = await site.newPage();
      const records = Object.fromEntries(PUPILS.map((name) => [name, { core: { student_name: name } }]));
      const edits = shuffled([...Object.keys(EDITS), ...Object.keys(EDITS), 'reorder', 'insert']);

      for (const outputName of [...shuffled(OUTPUTS), undefined]) {
        await builder.bringToFront();
        const url = site.serve(await fileOf(builder, FILES[0]));
        platform.upload(await fileOf(builder, FILES[1]));
        for (const pupil of PUPILS) {
          const results = () => tasks.map((task) => task[pupil] ?? UNTRIED);
          const [before, standing] = [results(), records[pupil].core];
          const place = random(tasks.length);
          const [mistakes, solves] = [1 + random(2), random(3) > 0];
          const actions =
            before[place].status === 'open' ? [...Array(mistakes).fill('d3-d4'), ...(solves ? ['b4-b3'] : [])] : [];
          const result = {
            ...UNTRIED,
            status: solves ? 'solved' : 'open',
            mistakes: before[place].mistakes + mistakes,
          };
          if (actions.length) tasks[place][pupil] = result;
          const visit = async (lesson) => {
            assert.deepEqual((await progressOf(lesson)).tasks, before);
            await work(lesson, place, actions);
            assert.deepEqual((await progressOf(lesson)).tasks, results());
          };
          await computer.bringToFront();
          await computer.goto(url);
          await computer.$eval('siga-lesson', (lesson, name) => void (lesson.pupil = name), pupil);
          await visit(computer);
          const lesson = await platform.enter(records[pupil]);
          const opened = await platform.page.evaluate(() =>
            window.written.filter((name) => /score|suspend/.test(name)),
          );
          assert.deepEqual(opened, []);
          await visit(lesson);
          records[pupil] = await platform.leave();
          const share = Math.round((100 * results().filter(({ status }) => status === 'solved').length) / tasks.length);
          const score = Number(records[pupil].core.score.raw);
          if (actions.length && solves) assert.equal(score, share);
          else assert.ok(score >= Number(standing.score?.raw ?? 0));
        }
        if (!outputName) break;

        await builder.bringToFront();
        await goTo(builder, 'write');
        for (const edit of edits.splice(0, 2)) {
          const at = random(tasks.length);
          await builder.click(`#chapters li:nth-child(${at + 1}) button`);
          await EDITS[edit](builder, tasks, at);
        }
        await reopen(builder, outputName);
      }
      assert.deepEqual([...builder.errors, ...computer.errors, ...platform.page.errors], []);
    });
  }
});
