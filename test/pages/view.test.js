// Random use of boards of every mode: the panel shows just what the view says, and each change of the view is told.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useSite } from './harness.js';
import { seededRandom, seeds } from './seeds.js';
import { EVERY_MODE, openBoards } from './watched.js';

const STEPS = 90;
const site = useSite({ reusesTab: true });

const BOARDS = {
  ...Object.fromEntries(
    Object.entries(EVERY_MODE).map(([mode, [more, text]]) => [mode, [`mode="${mode}" ${more}`, text]]),
  ),
  analysis: ['mode="analysis"', 'a1 a2 {Early.} (b2) e5'],
  computer: ['ai="white" level="1" lang="pl"', ''],
  goal: ['ai="white" level="1" goal="capture" controls="minimal" position="5/2b2/bw3/5/4w b move"', ''],
};

/** In the page: does one thing that a person or a page might, and says what it was. */
async function use(kind, choice) {
  const board = document.querySelector('siga-board');
  const root = board.shadowRoot;
  const pick = (items) => items[choice % items.length];
  const tap = (square) => root.querySelector(`[data-square=${square}]`).click();
  const ways = {
    act: () => (pick(board.view.actions)?.action.match(/[a-i]\d/g) ?? []).forEach(tap),
    tap: () => pick(root.querySelectorAll('[data-square]')).click(),
    press: () => pick([...root.querySelectorAll('button[name]:not([name=copy], [name=export])')])?.click(),
    show: () => board.view.moves.length && board.show(pick(board.view.moves).id),
    lang: () => (board.lang = pick(['en', 'pl', 'ar'])),
    marks: () => (board.marks = pick(['', 'a1', 'b1-b2 c3'])),
  };
  await ways[kind]();
  await board.toSvg();
}

/** In the page: what is on the screen and what the view says of it, at one moment. */
async function compare() {
  const board = document.querySelector('siga-board');
  await new Promise((resolve) => setTimeout(resolve));
  const { view } = board;
  const all = (selector) => [...board.shadowRoot.querySelectorAll(selector)];
  const text = (part) => all(`[part=${part}]`)[0]?.textContent;
  const squares = (part) =>
    all(`[part~=${part}]`)
      .map(({ dataset }) => dataset.square)
      .sort();
  const buttons = all('[part=button]').map((one) => ({
    name: one.name,
    label: one.textContent.trim(),
    enabled: !one.ariaDisabled,
  }));
  const status = text('status');
  const origins = view.actions.flatMap(({ action }) => (action.includes('-') ? action.slice(0, 2) : []));
  const answers = all('.sheet button').map(({ name }) => name);
  const unanswered = buttons.filter(
    ({ name }, at) => !answers.includes(name) || all('[part=button]')[at].closest('.sheet'),
  );
  const pairs = {
    told: [window.told === view, true],
    repeats: [window.repeats, 0],
    status: status !== undefined && [
      status,
      status === view.notice ? view.notice : `${view.notice} ${view.status}`.trim(),
    ],
    comment: text('comment') !== undefined && [text('comment'), view.comment],
    lastTurn: text('last-turn') !== undefined && [text('last-turn'), view.lastTurn],
    marks: [all('[part=marks] > :is(path:not(.trap), text)').length, view.marks.split(' ').filter(Boolean).length],
    selected: [squares('selected'), view.selected ? [view.selected] : []],
    movable: [squares('movable'), [...new Set(origins)].sort()],
    moves: all('[part=moves]').length && [
      all('[part=move]')
        .map(({ value }) => value)
        .sort(),
      view.moves.map(({ id }) => id).sort(),
    ],
    present: all('[part=moves]').length && [all('[aria-current]')[0]?.value ?? null, view.present],
    buttons: [unanswered, unanswered.map(({ name }) => view.commands.find((command) => command.name === name))],
    prospects: all('[part=evaluation]').length && [
      +all('[part=evaluation]')[0].ariaValueNow,
      Math.round(50 + 50 * view.prospects),
    ],
    faults: [[...window.uncaught, ...window.heard.filter(({ name }) => name === 'error')], []],
  };
  return JSON.stringify(Object.entries(pairs).filter(([, pair]) => pair));
}

const LISTENER = `<script>window.repeats = 0; addEventListener('siga-view', ({ detail: { view } }) => {
  repeats += JSON.stringify(view) === JSON.stringify(window.told);
  window.told = view;
})</script>`;
const KINDS = Object.entries({ act: 8, press: 10, tap: 3, show: 2, lang: 1, marks: 1 }).flatMap(([kind, weight]) =>
  Array(weight).fill(kind),
);

for (const seed of seeds(1)) {
  Object.entries(BOARDS).forEach(([name, [attributes, text]], index) => {
    test(`the panel shows what the view says: ${name} (seed ${seed})`, async () => {
      const random = seededRandom(seed * 100 + index);
      // Painting would take most of the time.
      const page = await openBoards(
        site,
        `${LISTENER}<siga-board style="display: none" ${attributes}>${text}</siga-board>`,
      );
      for (let step = 0; step < STEPS; step++) {
        await page.evaluate(use, KINDS[random(KINDS.length)], random(1000));
        for (const [what, [shown, said]] of JSON.parse(await page.evaluate(compare)))
          assert.deepEqual({ step, what, value: shown }, { step, what, value: said });
      }
    });
  });
}
