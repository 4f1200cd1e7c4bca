import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { inflateSync } from 'node:zlib';
import { tapActions, useSite } from './harness.js';
import { CAPTURE, afterFrames, everyMode, openBoards, untilPly } from './watched.js';

const [BLACK, WHITE] = ['rgb(0, 0, 0)', 'rgb(255, 255, 255)'];
const INK_ON_PAPER = { board: WHITE, black: BLACK, white: WHITE, rim: `solid ${BLACK}` };

function coloursOf(page) {
  return page.evaluate(() => {
    const [board, black, white] = ['board', 'black', 'white'].map((part) => getComputedStyle(window.partOf(part)));
    return {
      board: board.backgroundColor,
      black: black.backgroundColor,
      white: white.backgroundColor,
      rim: `${white.borderTopStyle} ${white.borderTopColor}`,
    };
  });
}

/** Firefox keeps a PDF's pages in compressed streams of objects. */
function countPages(pdf) {
  const text = Buffer.from(pdf).toString('latin1');
  const packed = [...text.matchAll(/\/ObjStm.*?stream\r?\n(.*?)endstream/gs)].map(([, stream]) =>
    inflateSync(Buffer.from(stream, 'latin1')),
  );
  return [text, ...packed].join().match(/\/Type\s*\/Page\b/g)?.length;
}

/** How many animations a capture starts. */
async function animationsOfCapture(site) {
  const page = await openBoards(site, `<siga-board style="--siga-duration: 60s" position="${CAPTURE}"></siga-board>`);
  await afterFrames(page);
  await tapActions(page, 'b2-c2');
  await untilPly(page, 1);
  return page.$eval('siga-board', ({ shadowRoot }) => shadowRoot.getAnimations().length);
}

describe('with the browser’s own settings', () => {
  const site = useSite({ reusesTab: true });

  const SCREENS = {
    '320 px wide': { viewport: { width: 320, height: 568 } },
    // To a page, zoom is a narrower window with denser pixels.
    '1280 px wide at 200% zoom': { viewport: { width: 640, height: 400, deviceScaleFactor: 2 } },
  };
  for (const [name, options] of Object.entries(SCREENS)) {
    test(`nothing scrolls sideways or sticks out in any mode or language: ${name}`, async () => {
      const boards = ['en', 'pl', 'ar'].map(
        (lang) => `${everyMode(`lang="${lang}"`)}<siga-board lang="${lang}" size="9" ai="white"></siga-board>`,
      );
      const page = await openBoards(
        site,
        `<siga-board id="tapped" size="9"></siga-board>${boards.join('')}<siga-board position="${'x'.repeat(300)}"></siga-board>`,
        options,
      );
      const strays = await page.$$eval('siga-board', async (all) => {
        const straysOf = (board) => {
          const bounds = board.getBoundingClientRect();
          return [...board.shadowRoot.querySelectorAll('[part], select, label')]
            .filter((element) => {
              const { left, right, width } = element.getBoundingClientRect();
              const scrolls =
                element.matches('[part~=moves], [part~=comment], [part~=button]') &&
                element.scrollWidth > element.clientWidth + 1;
              return scrolls || (width > 1 && (left < bounds.left - 1 || right > bounds.right + 1));
            })
            .map(
              (element) =>
                `${board.lang} ${board.mode}: ${element.part.value || element.localName} ${element.name ?? ''}`,
            );
        };
        const found = [];
        // The last press closes the sheet that the one before it opened.
        for (const name of ['new-game', 'menu', 'rules', 'menu', 'open', 'menu', 'menu']) {
          for (const { shadowRoot } of all) shadowRoot.querySelector(`button[name=${name}]`)?.click();
          await Promise.all(all.map(({ updateComplete }) => updateComplete));
          found.push(...all.flatMap(straysOf));
        }
        return [...new Set(found)];
      });
      assert.deepEqual(strays, []);
      assert.equal(
        await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth),
        0,
      );
      assert.ok(
        (await page.evaluate(() => window.partOf('square').offsetWidth)) >= 24,
        'a square of 9×9 is large enough to tap',
      );
      await tapActions(page, 'a1 i9');
      await untilPly(page, 2);
    });
  }

  test('a capture is animated', async () => assert.ok((await animationsOfCapture(site)) >= 2));

  test('a board is never split between printed pages', async () => {
    const page = await openBoards(
      site,
      `<style>body { margin: 0 }</style>${`<siga-board mode="diagram" style="width: 6in" position="${CAPTURE}"></siga-board>`.repeat(3)}`,
    );
    // Eighteen inches would fit on two pages of eleven, if the second board could be split.
    assert.equal(countPages(await page.pdf({ format: 'letter' })), 3);
  });

  test('on paper the board is ink on white, with its stones and without its buttons', async (t) => {
    if (site.kind === 'firefox') return t.skip('Firefox’s driver cannot apply print styles to a live page');
    const page = await openBoards(site, `<siga-board position="${CAPTURE}"></siga-board>`);
    assert.notDeepEqual(await coloursOf(page), INK_ON_PAPER);
    await page.emulateMediaType('print');
    t.after(() => page.emulateMediaType());
    assert.deepEqual(await coloursOf(page), INK_ON_PAPER);
    assert.equal(await page.evaluate(() => getComputedStyle(window.partOf('black')).printColorAdjust), 'exact');
    assert.equal(
      await page.$$eval(
        'siga-board >>> [part~="button"]',
        (buttons) => buttons.filter((button) => button.checkVisibility()).length,
      ),
      0,
    );
  });
});

describe('with forced colours and reduced motion', () => {
  const site = useSite({
    args: ['--force-high-contrast', '--force-prefers-reduced-motion'],
    extraPrefsFirefox: { 'browser.display.document_color_use': 2, 'ui.prefersReducedMotion': 1 },
  });

  test('the sides, the movable stones and the focus can be told apart', async () => {
    const page = await openBoards(site, `<siga-board position="${CAPTURE}"></siga-board>`);
    assert.ok(await page.evaluate(() => matchMedia('(forced-colors: active)').matches));
    assert.deepEqual(await coloursOf(page), INK_ON_PAPER);
    await page.keyboard.press('Tab');
    const lines = await page.$eval('siga-board', ({ shadowRoot }) => {
      const [ring, focus] = [
        getComputedStyle(window.partOf('movable'), '::after'),
        getComputedStyle(shadowRoot.activeElement),
      ];
      return [`${ring.borderTopStyle} ${ring.borderTopColor}`, `${focus.outlineStyle} ${focus.outlineColor}`];
    });
    assert.deepEqual(lines, [`solid ${BLACK}`, `solid ${BLACK}`]);
  });

  test('a capture is not animated', async () => assert.equal(await animationsOfCapture(site), 0));
});
