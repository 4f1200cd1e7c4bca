import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { useSite } from '../pages/harness.js';
import { openAfresh, play, press, untilText } from './demo-helpers.js';
import { LESSON, THREE, TRAP, chapter, pageOf, shownChapters } from './lesson-helpers.js';

const site = useSite({ reusesTab: true });
const CLASSIC = readFileSync(new URL('../cases/classic.siga', import.meta.url), 'utf8');
const HUNT = '5/2b2/bw3/5/4w b move';

/** In the page: where the stones of a picture stand, and where its file letters and rank numbers do. */
function drawingOf(svg) {
  const shapes = [...svg.querySelectorAll('circle, g > text')].filter(({ textContent }) => textContent.length < 2);
  return shapes.map(({ outerHTML }) => outerHTML.replace(/ xmlns="[^"]*"|<\/circle>|\/(?=>)/g, '')).join('');
}

/** Prints by `start`, and gives what was on paper. */
async function printed(page, start) {
  await page.evaluate(`window.drawingOf = ${drawingOf}`);
  await page.evaluate(() => {
    delete window.printed;
    window.print = () => {
      dispatchEvent(new Event('beforeprint'));
      const roots = [...document.querySelectorAll('siga-board[hidden] + div')].map(({ shadowRoot }) => shadowRoot);
      const words = (nodes) => [...nodes].map((node) => node.textContent.replace(/\s+/g, ' ').trim());
      window.printed = {
        chapters: [...document.querySelectorAll('section')].filter((section) => section.checkVisibility()).length,
        pictures: roots.map((root) => [...root.querySelectorAll('svg')].map(window.drawingOf)),
        texts: roots.map((root) => words(root.querySelectorAll('.paper > :last-child, p')).join(' | ')),
        key: words(document.querySelector('siga-lesson').shadowRoot.querySelectorAll('.answer > *')),
      };
      dispatchEvent(new Event('afterprint'));
    };
  });
  await start();
  return (await page.waitForFunction(() => window.printed)).jsonValue();
}

const drawingsOfBoards = (page) =>
  page.$$eval('siga-board', (boards) =>
    Promise.all(
      boards.map(async (board) => window.drawingOf(new DOMParser().parseFromString(await board.toSvg(), 'text/xml'))),
    ),
  );

describe('the worksheet', () => {
  it('has a picture of each board’s start, whatever was played since', async () => {
    const file = (record) => `src="${site.serve(record)}">`;
    const boards = [
      TRAP,
      `mode="puzzle" orientation="flipped">[Position "${HUNT}"] c4-c3`,
      `mode="puzzle" ${file(`[Position "${HUNT}"] c4-c3`)}`,
      `goal="capture" ai="white" position="${HUNT}">`,
      'goal="win" ai="white" size="7">',
      'goal="win" ai="white" start="even">',
      'goal="place" ai="white">1. a1 a2 2. g7 g6',
      `goal="win" ai="white" ${file(`[Position "${HUNT}"]`)}`,
      'mode="replay" ply="3">a1 b1 c1 d1',
      'mode="replay" ply="end">a1 b1 c1 d1',
      'mode="diagram">a1 b1 c1',
      `mode="diagram" game="2" ${file('[Title "One"]\n1. a1 b1\n\n[Title "Two"]\n1. e5 e4 2. d5')}`,
      'mode="diagram" ply="0">a1 b1 c1',
      'mode="diagram" coordinates="hidden" position="bbbbb/bbbbb/bbbbb/5/5">',
      `mode="edit" position="${HUNT}">`,
      `mode="analysis" position="${HUNT}">`,
    ];
    const html = pageOf(boards.map((board) => chapter('Any', '', `theme="print" ${board}`)));
    const page = await openAfresh(site, site.serve(html));
    await page.evaluate(`window.drawingOf = ${drawingOf}`);
    const starts = await drawingsOfBoards(page);
    await play(page, 'b4-b3');
    await page.$$eval('[goal=capture], [goal][src]', (all) => Promise.all(all.map((board) => board.play('c4-c3'))));
    const { pictures, chapters } = await printed(page, () => press(page, 'Print the worksheet', LESSON));
    assert.deepEqual(
      pictures,
      starts.map((start) => [start]),
    );
    assert.deepEqual([chapters, await shownChapters(page)], [boards.length, [0]]);
    assert.equal(await page.$('siga-board[hidden], siga-board + div'), null);
    await untilText(page, 'siga-board >>> [part=status]', 'Solved!');
  });

  it('has each task’s words, a replay’s verdicts and variations, and a key only when asked', async () => {
    const chapters = [
      chapter('Trap', '', `${TRAP} (b4-c4! {Also.}) (b4-a4? {No.})`),
      chapter('Hunt', '', `goal="capture" ai="white" position="${HUNT}">`),
      chapter('Game', '', `mode="replay" src="${site.serve('a1 b1? {A <b>slip</b>.} (e5! c1) d1')}">`),
    ];
    const page = await openAfresh(site, site.serve(pageOf(chapters, 'answers="shown"')));
    const byBrowser = await printed(page, () => page.evaluate(() => print()));
    assert.equal(byBrowser.texts[2], 'Press “Print the worksheet”.');
    const { texts, key } = await printed(page, () => press(page, 'Print with answers', LESSON));
    assert.deepEqual(texts, [
      'Task 1. Black to play. Take it.',
      'Task 2. Black to play. Goal: capture a stone',
      '1. a1 b1? A <b>slip</b>. (1. e5! 2. c1) 2. d1',
    ]);
    assert.deepEqual(key, [
      'Task 1: Trap',
      '1. b4-b3xc3 Caught. (1. b4-c4! Also.)',
      'Task 2: Hunt',
      'Goal: capture a stone',
    ]);
    assert.deepEqual(
      [byBrowser.key, (await printed(page, () => press(page, 'Print the worksheet', LESSON))).key],
      [[], []],
    );
  });

  it('has the classic game with the full board, each Setup and the end, and no empty board', async () => {
    const page = await openAfresh(
      site,
      site.serve(pageOf([THREE[0], chapter('Classic', '', `mode="replay">${CLASSIC}`)])),
    );
    const { pictures, texts } = await printed(page, () => page.$eval(LESSON, (lesson) => lesson.print()));
    assert.deepEqual(
      pictures[1].map((drawing) => drawing.split('<circle').length - 1),
      [24, 19, 14, 10],
    );
    for (let turn = 1; turn <= 30; turn++) assert.match(texts[1], new RegExp(`\\b${turn}\\. x?[a-e]\\d`));
  });
});
