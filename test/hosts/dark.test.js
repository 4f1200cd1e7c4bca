import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Resvg } from '@resvg/resvg-js';
import MarkdownIt from 'markdown-it';
import sigaFences from '../../src/markdown-it.ts';
import { useSite } from '../pages/harness.js';
import { SCRIPT, afterFrames, centreOf, openBoards, opening, until } from '../pages/watched.js';
import { load } from './helpers.js';

const site = useSite();
const POSITION = 'b3w/5/5/5/5 b move';
const THEMES = ['sand', 'flat', 'print'];
const BOARDS = THEMES.map(
  (theme) =>
    `<siga-board id="${theme}" theme="${theme}" position="${POSITION}" style="float: left; width: 300px"></siga-board>`,
).join('');

/** Takes a screenshot, and gives how light it is at a point, from 0 to 255. */
async function photograph(page) {
  const { width, height } = page.viewport();
  const image = `<image width="${width}" height="${height}" href="data:image/png;base64,${await page.screenshot({ encoding: 'base64' })}"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${image}</svg>`;
  const { pixels } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
  return ([x, y]) => pixels[4 * (Math.round(y) * width + Math.round(x)) + 1];
}

const forceDark = async (page) =>
  (await page.createCDPSession()).send('Emulation.setAutoDarkModeOverride', { enabled: true });

const DARKENERS = {
  'Chrome’s forced dark mode': async (page) => {
    // A browser forces pages dark for a reader who prefers that.
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
    await forceDark(page);
  },
  'Chrome’s forced dark mode with a light preference': async (page) => {
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'light' }]);
    await forceDark(page);
  },
  'Dark Reader': async (page) => {
    await page.evaluate(() => window.DarkReader.enable({}));
    await until(page, () => document.querySelector('.darkreader--fallback')?.textContent === '');
  },
};

function assertStonesKeepColours(lightnessAt, black, white, name) {
  assert.ok(lightnessAt([990, 990]) < 60, 'the page is dark');
  assert.ok(lightnessAt(black) < 100, `${name}: Black has a lightness of ${lightnessAt(black)}`);
  assert.ok(lightnessAt(white) > 180, `${name}: White has a lightness of ${lightnessAt(white)}`);
}

for (const [name, darken] of Object.entries(DARKENERS)) {
  test(`under ${name}, stones keep their colours in every theme`, async () => {
    const page = await openBoards(site, BOARDS, { head: SCRIPT + load(site, 'darkreader/darkreader.js') });
    await darken(page);
    await afterFrames(page, 10);
    const lightnessAt = await photograph(page);
    for (const theme of THEMES) {
      const [black, white, empty] = await Promise.all(
        ['a5', 'e5', 'b2'].map((square) => centreOf(page, square, `#${theme}`)),
      );
      assertStonesKeepColours(lightnessAt, black, white, theme);
      assert.ok(lightnessAt(empty) > lightnessAt(black) + 50, `${theme}: Black shows on the board`);
    }
  });

  test(`under ${name}, stones keep their colours in a fence’s picture`, async () => {
    const post = new MarkdownIt().use(sigaFences).render(`\`\`\`siga\n${POSITION}\n\`\`\``);
    const page = await site.open(site.serve(opening(site, load(site, 'darkreader/darkreader.js')) + post));
    await darken(page);
    await afterFrames(page, 10);
    const [black, white] = await page.$$eval('circle', (stones) =>
      stones.map((stone) => stone.getBoundingClientRect()).map(({ x, y, width }) => [x + width / 2, y + width / 2]),
    );
    assertStonesKeepColours(await photograph(page), black, white, 'the picture');
  });
}
