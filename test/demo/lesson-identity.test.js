import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useSite } from '../pages/harness.js';
import { seededRandom, seeds } from '../pages/seeds.js';
import { openAfresh, play, press } from './demo-helpers.js';
import { LESSON, boardOf, chapter, pageOf, progressOf, statusesOf, untilDone } from './lesson-helpers.js';

const site = useSite({ reusesTab: true });
const START = 'position="4w/1b3/2wb1/5/w4 b move" rules="siga capture=optional"';
/** Any of these is the solution of one puzzle, and all the puzzles have one start. */
const STEPS = ['b4-b3', 'b4-a4', 'b4-c4', 'b4-b5', 'd3-d4', 'd3-e3'];
const MISTAKE = 'd3-d2';
const puzzle = (step, words = '') => `mode="puzzle" ${START}>{${words}} ${step}`;

/** The tasks that an author picks from. */
const TASKS = [
  ...STEPS.slice(2).map((step) => ({ step, board: (words) => puzzle(step, words) })),
  ...STEPS.slice(0, 2).map((step) => ({ step, id: `id-${step}`, board: (words) => puzzle(step, words) })),
  { step: 'b4-b3', isGame: true, board: (words) => `goal="capture" player="black" caption="${words}" ${START}>` },
];

function edit(unit, unused, random) {
  const place = random(unit.length);
  const insert = (entry) => unit.splice(random(unit.length + 1), 0, entry);
  [
    () => (unit[place].title = `Title ${random(3)}`),
    () => (unit[place].words = `Words ${random(99)}`),
    () => insert(...unit.splice(place, 1)),
    () => unit[place].task && (unit[place].task.id ??= `added-${random(1e9)}`),
    () => insert({ title: 'Only prose' }),
    () => unused.length && insert({ title: 'New', task: unused.splice(random(unused.length), 1)[0] }),
    () => unit.length > 3 && unit.splice(place, 1),
  ][random(7)]();
}

describe('a hand-written lesson that is edited between visits', () => {
  for (const seed of seeds(3)) {
    it(`keeps each pupil’s result with its task, in storage and through a host (seed ${seed})`, async () => {
      const random = seededRandom(seed);
      const unused = TASKS.map((task) => ({ ...task }));
      const unit = [0, 1, 2, 3].map(() => ({ title: 'Task', task: unused.splice(random(unused.length), 1)[0] }));
      const pupils = ['Ala', ''].map((name) => ({ name, results: new Map(), kept: {} }));
      const page = await openAfresh(site, site.serve(pageOf([])));
      for (let visit = 0; visit < 6; visit++) {
        const pupil = pupils[visit % 2];
        const sections = unit.map(({ title, words, task }) =>
          task ? chapter(title, task.id, task.board(words)) : `<section><h2>${title}</h2></section>`,
        );
        const tasks = unit.flatMap(({ task }) => task ?? []);
        const expected = () =>
          tasks.map((task) => pupil.results.get(task) ?? { status: 'open', mistakes: 0, hints: 0 });
        await page.goto(site.serve(pageOf(sections, `storage-key="unit" pupil="${pupil.name}"`)));
        assert.deepEqual((await progressOf(page)).tasks, expected());
        const handedBack = await page.$eval(
          LESSON,
          ({ innerHTML }, progress) =>
            Object.assign(document.createElement('siga-lesson'), { innerHTML, progress }).progress,
          pupil.kept,
        );
        assert.deepEqual(handedBack.tasks, expected());

        for (const [place, task] of tasks.entries()) {
          if (pupil.results.has(task) || random(2)) continue;
          const mistakes = task.isGame ? 0 : random(4);
          const actions = [...Array(mistakes).fill(MISTAKE), task.step];
          await page.evaluate(
            async (index, all) => {
              for (const action of all) await document.querySelectorAll('siga-board')[index].play(action);
            },
            place,
            actions,
          );
          pupil.results.set(task, { status: 'solved', mistakes, hints: 0 });
        }
        pupil.kept = await progressOf(page);
        assert.deepEqual(pupil.kept.tasks, expected());
        for (let count = 0; count < 4; count++) edit(unit, unused, random);
      }
      assert.ok(pupils.some(({ results }) => results.size));
      assert.deepEqual(page.errors, []);
    });
  }

  it('keeps twins apart, and the open chapter through a new chapter and a new title', async () => {
    const [twin, prose] = [chapter('Twin', '', puzzle('b4-b3')), '<section><h2>Prose</h2></section>'];
    const page = await openAfresh(site, site.serve(pageOf([twin, twin, prose])));
    await press(page, 'Next', LESSON);
    await play(page, 'b4-b3', await boardOf(page));
    const first = chapter('First', '', puzzle('b4-a4'));
    await page.goto(site.serve(pageOf([first, twin, twin.replace('Twin', 'Again'), prose])));
    assert.deepEqual([(await progressOf(page)).chapter, await statusesOf(page)], [2, ['open', 'open', 'solved']]);
    await press(page, 'Next', LESSON);
    await page.goto(site.serve(pageOf([first, twin, twin, prose.replace('Prose', 'Words')])));
    assert.equal((await progressOf(page)).chapter, 3);
  });

  it('knows a task with a file by what the file asks, and fetches none that it does not need', async () => {
    const headers = { 'content-type': 'text/plain', 'cache-control': 'no-store' };
    const withFile = (path, step) =>
      chapter(path, '', `mode="puzzle" ${START} src="${site.serve(step, { path, headers })}">`);
    const serve = (chapters) => site.serve(pageOf(chapters, 'storage-key="files"'));
    const page = await openAfresh(site, serve([withFile('/a', 'b4-b3'), withFile('/b', 'b4-a4')]));
    await play(page, 'b4-b3', await boardOf(page));
    await untilDone(page, 1);
    assert.ok(!site.requests.includes('/b'));
    await page.goto(serve([withFile('/a', 'b4-c4'), withFile('/renamed', 'b4-b3')]));
    await page.$eval(LESSON, (lesson) => lesson.handIn());
    assert.deepEqual(await statusesOf(page), ['open', 'solved']);
  });
});
