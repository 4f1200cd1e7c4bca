import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tap, useSite } from '../pages/harness.js';
import { everyMode, openBoards } from '../pages/watched.js';

const site = useSite();

test('in print, on a dark page, every mode has black text, no button, no telltale ring and its whole move list', async () => {
  const dark = '<style>html { color-scheme: dark; background: #111; color: #ddd; --siga-text: #ddd }</style>';
  const page = await openBoards(site, dark + everyMode());
  await tap(page, 'b2', '#puzzle');
  await page.waitForSelector('#puzzle >>> [part~=target]');
  const survey = () =>
    page.$$eval('siga-board', (boards) => {
      const shown = (selector) =>
        boards
          .flatMap(({ shadowRoot }) => [...shadowRoot.querySelectorAll(selector)])
          .filter((one) => one.checkVisibility());
      const texts = shown('[part=caption], [part=status], [part=comment], [part=move], [part=remark], bdi');
      const squares = shown('[part~=movable], [part~=target], [part~=victim]');
      return {
        hasPaleText: texts.some((text) => getComputedStyle(text).color !== 'rgb(0, 0, 0)'),
        hasButtons: shown('[part=button], select').length > 0,
        hasRings: squares.some((square) => getComputedStyle(square, '::after').display !== 'none'),
        isCut: shown('[part=moves], [part=comment]').some((list) => list.scrollHeight > list.clientHeight + 1),
      };
    });
  const all = (value) => ({ hasPaleText: value, hasButtons: value, hasRings: value, isCut: value });
  assert.deepEqual(await survey(), all(true));
  await page.emulateMediaType('print');
  assert.deepEqual(await survey(), all(false));
  const inkOfDiagram = await page.$eval('#diagram >>> [part~=black]', (one) => getComputedStyle(one).printColorAdjust);
  assert.equal(inkOfDiagram, 'exact');
});
