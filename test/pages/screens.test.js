import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PLACE_CSS } from '../../src/picture/place.ts';
import { useSite } from './harness.js';
import { CAPTURE, afterFrames, openBoards, readCase } from './watched.js';

const site = useSite({ reusesTab: true });

const PHONES = [
  { width: 360, height: 640 },
  { width: 390, height: 720 },
  { width: 844, height: 390 },
];
const CLASSIC = readCase('classic.siga');
const BOARDS = {
  play: '<siga-board ai="white"></siga-board>',
  minimal: '<siga-board controls="minimal" evaluation="shown"></siga-board>',
  replay: `<siga-board mode="replay" ply="25" caption="A game">${CLASSIC}</siga-board>`,
  puzzle: `<siga-board mode="puzzle" position="${CAPTURE}" record="{Take two.} b2-c2 e2-d2"></siga-board>`,
  edit: `<siga-board mode="edit" position="${CAPTURE}"></siga-board>`,
  analysis: '<siga-board mode="analysis" position="b4/5/5/5/4w"></siga-board>',
};
const ALL = Object.values(BOARDS).join('');

/** What a board shows of its squares, words and buttons only in part, or more than a screen below its own top. */
function outOfSight(board) {
  const { top } = board.getBoundingClientRect();
  const parts = board.shadowRoot.querySelectorAll('[part=board], [part=status], .notes, [part=button]');
  const isCut = (part) =>
    part.matches('[part=status], [part=button]') &&
    (part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1);
  return [...parts]
    .filter((part) => isCut(part) || part.getBoundingClientRect().bottom - top > innerHeight - 8)
    .map((part) => `${board.lang} ${board.mode}: ${part.name ?? part.part.value}`);
}

for (const viewport of PHONES) {
  const size = `${viewport.width}×${viewport.height}`;

  test(`at ${size}, every mode is in sight as a whole, in every language`, async () => {
    const page = await openBoards(site, ALL, { viewport });
    for (const lang of ['en', 'pl', 'ar']) {
      await page.$$eval('siga-board', (boards, to) => boards.forEach((board) => (board.lang = to)), lang);
      await afterFrames(page);
      for (const board of await page.$$('siga-board')) assert.deepEqual(await board.evaluate(outOfSight), []);
    }
  });

  test(`at ${size}, a new game's choices start within the board, with its buttons in sight`, async () => {
    const page = await openBoards(site, '<siga-board lang="pl" ai="black" level="1"></siga-board>', { viewport });
    const seen = await page.$eval('siga-board', async (board) => {
      await board.run('new-game');
      const start = board.shadowRoot.querySelector('button[name=start]');
      const { x, y, width, height } = start.getBoundingClientRect();
      return [
        board.shadowRoot.querySelector('.sheet').getBoundingClientRect().top >= board.getBoundingClientRect().top,
        start.contains(board.shadowRoot.elementFromPoint(x + width / 2, y + height - 2)),
      ];
    });
    assert.deepEqual(seen, [true, true]);
  });
}

for (const viewport of [...PHONES, { width: 1000, height: 1000 }])
  test(`at ${viewport.width}×${viewport.height}, a board has one height before the script, at its first paint and when ready`, async () => {
    const wide = '<siga-board style="width: 800px"></siga-board><siga-board mode="diagram"></siga-board>';
    const page = await site.open(site.serve(`<!doctype html><style>${PLACE_CSS}</style>${ALL}${wide}`), viewport);
    const heights = await page.evaluate(async () => {
      const boards = [...document.querySelectorAll('siga-board')];
      const measure = () => boards.map(({ offsetHeight }) => offsetHeight);
      const held = measure();
      await import('/dist/siga-board.js');
      await Promise.all(boards.map(({ updateComplete }) => updateComplete));
      const first = boards.every(({ view, mode }) => !view || mode === 'diagram') && measure();
      await Promise.all(boards.map(({ ready }) => ready));
      return { held, first, ready: measure() };
    });
    for (const [index, ready] of heights.ready.entries())
      for (const moment of ['held', 'first'])
        assert.ok(Math.abs(heights[moment][index] - ready) <= 2, `${moment}: ${JSON.stringify(heights)}`);
  });

test('the keys show to a keyboard user, and cover neither the squares nor the answer', async () => {
  for (const viewport of PHONES) {
    const page = await openBoards(site, BOARDS.puzzle, { viewport });
    const keysShown = () =>
      page.$eval('siga-board', ({ shadowRoot }) => {
        const boxes = (selector) =>
          [...shadowRoot.querySelectorAll(selector)].map((one) => one.getBoundingClientRect());
        const overlap = (a, b) => a.top + 2 < b.bottom && b.top + 2 < a.bottom && a.left < b.right && b.left < a.right;
        const answer = boxes('[part=board], [part=status], .notes');
        return boxes('.keys').map(
          (keys) => keys.width > 20 && (answer.some((box) => overlap(keys, box)) ? 'over' : 'clear'),
        );
      });
    assert.deepEqual(await keysShown(), [false, false]);
    await page.keyboard.press('Tab');
    assert.deepEqual(await keysShown(), ['clear', false]);
    await page.keyboard.press('Tab');
    assert.deepEqual(await keysShown(), [false, 'clear']);
  }
});
