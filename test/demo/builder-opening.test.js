import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { writeJson } from '../../src/builder/unit/json.ts';
import { TRAP, contentOf, trapPuzzle, unitOf } from '../builder/units.js';
import { stateOf, useSite } from '../pages/harness.js';
import { goTo, openBuilder, output, paste, retype, savedUnit, textsOf } from './builder-helpers.js';
import { axeViolations, press, untilPly, untilText } from './demo-helpers.js';

const site = useSite({ reusesTab: true });
const PRINTED = readFileSync(new URL('../cases/prose.txt', import.meta.url), 'utf8');

describe('opening in the builder', () => {
  it('keeps what it can of hand-written HTML, as data, and first lists the rest', async () => {
    const page = await openBuilder(site);
    site.requests.length = 0;
    await paste(
      page,
      `<script>window.ran = 1</script><nav>Home</nav><article><h1>Mine</h1><p>Welcome.</p>
      <siga-lesson lang="pl-PL" storage-key="mine" answers="shown"><section><h3>Two boards</h3>
        <div data-siga-text="Old"><p>A <b>new </b>text<img src="/asked.png" onerror="window.ran = 1"></p></div>
        <ul><li><a href="https://example.org/">web</a><li><a href="javascript:ran = 1">2*3</a></ul>
        <siga-board id="trap" mode="puzzle" orientation="flipped" hide="hint" position="${TRAP}">e4-e3
          (d1-d2? {Two ways out.})<br>e1-e2 d1-e1 {Shut.}</siga-board>
        <p>Then<siga-board mode="diagram" ply="1" record="a1 b1" caption="One" onclick="ran = 1"></siga-board></p>
        <p>After. <img alt="Sand" src="https://example.org/a.png"></p><table><tr><td>a<td>b</table>
      </section><section><h3>Far</h3><siga-board mode="replay" src="/game.siga"></siga-board></section>
      <section><h3>Faulty</h3><siga-board mode="replay">a1 b1 a1 c1</siga-board></section></siga-lesson>`,
    );
    await page.waitForSelector('#losses');
    const losses = await textsOf(page, '#losses li');
    assert.match(losses.splice(-2, 1)[0], /^Faulty: The moves are kept up to a fault.*a1/);
    assert.deepEqual(losses, [
      'answers="shown" is left out.',
      'Two boards: A unit shows no pictures or videos. Of “/asked.png”, only the description and any web address stay.',
      'Two boards: The link to javascript:ran = 1 is not a web address, so only its words stay.',
      'One: onclick="ran = 1" is left out.',
      'One: A unit shows no pictures or videos. Of “Sand”, only the description and any web address stay.',
      'One: The table “ab” becomes lines of text.',
      'Far: The moves are in another file, /game.siga. Add that file to the unit afterwards.',
      'What stands around the page’s article is left out: “Home”',
    ]);
    assert.deepEqual([await page.evaluate(() => localStorage.length), await axeViolations(page)], [0, []]);
    await press(page, 'Open it like this');
    await page.waitForSelector('#chapters');
    const { id, title, language, chapters } = await savedUnit(page);
    const [welcome, trap, diagram] = chapters;
    const text = 'A **new** text\n\n- [web](<https://example.org/>)\n- 2\\*3';
    const options = { orientation: 'flipped', hide: 'hint' };
    assert.deepEqual([id, title, language, welcome.text], ['mine', 'Mine', 'pl', 'Welcome.']);
    assert.deepEqual(trap, trapPuzzle({ id: 'trap', title: 'Two boards', text, options }));
    assert.deepEqual(
      [diagram.text, diagram.position, diagram.textAfter],
      ['Then', '5/5/5/5/b4 b place', 'After. [Sand](<https://example.org/a.png>)\n\na · b'],
    );
    const asked = site.requests.filter((path) => /asked|game/.test(path));
    assert.deepEqual([await page.evaluate(() => 'ran' in window), asked], [false, []]);
  });

  it('keeps the prose of a page that has boards and no lesson', async () => {
    const page = await openBuilder(site);
    const board = `<siga-board mode="diagram" position="${TRAP}"></siga-board>`;
    await paste(page, `<h1>Post</h1><p>First.</p>${board}<p>Under.</p><h2>More</h2><p>Second.</p>${board}`);
    await page.waitForSelector('#chapters');
    const { title, chapters } = await savedUnit(page);
    assert.deepEqual(
      [title, ...chapters.map((chapter) => [chapter.title, chapter.text, chapter.textAfter])],
      ['Post', ['', 'First.', 'Under.'], ['More', 'Second.', '']],
    );
  });

  it('shows each problem of a printed game at its place, in the teacher’s language, to be corrected there', async () => {
    const page = await openBuilder(site);
    await page.goto(`${site.server.origin}/demo/builder.html?lang=pl#units`);
    await page.waitForSelector('#pasted');
    await page.focus('#pasted');
    await page.keyboard.sendCharacter(PRINTED.replace('C2, D2', 'C2, C2'));
    await press(page, 'Otwórz wklejony tekst');
    await untilText(page, '#problems', 'zajęte');
    await untilPly(page, 7, '#so-far');
    await page.click('#problems .bad-record button');
    await page.keyboard.type('D2');
    await press(page, 'Ustaw pozycję i kontynuuj');
    await stateOf(page, '#setup');
    assert.deepEqual(await axeViolations(page), []);
    await press(page, 'Kontynuuj od tej pozycji');
    await page.waitForFunction(() => !document.querySelector('#problems .bad-record'));
    await press(page, 'Otwórz w tej postaci');
    await page.waitForSelector('#chapter');
    const { record } = (await savedUnit(page)).chapters[0];
    assert.match(record, /4\. c2 d2.*keep\saway.*\[Setup .*14\. c4-c3xc2/s);
    assert.deepEqual(page.errors, []);
  });

  it('offers to update a unit’s draft, and adds another only when asked', async () => {
    const unit = unitOf([trapPuzzle({ title: 'A' })], { title: 'Homework' });
    const page = await openBuilder(site, unit);
    const draftNames = async () => (await goTo(page, 'units'), textsOf(page, '#drafts b'));
    await paste(page, await output(page, 'link'));
    await page.waitForSelector('#chapter');
    await retype(page, '#unit-title', 'Renamed');
    await paste(page, writeJson(unit));
    await untilText(page, '#look-over', 'the draft “Renamed”');
    await press(page, 'Update the draft');
    assert.deepEqual([await savedUnit(page), await draftNames()], [unit, ['Homework']]);
    await press(page, 'Undo', '#news');
    assert.deepEqual(await draftNames(), ['Renamed']);

    await paste(page, writeJson(unit));
    await press(page, 'Open as a separate unit');
    const separate = await savedUnit(page);
    assert.deepEqual([contentOf(separate), await draftNames()], [contentOf(unit), ['Homework', 'Renamed']]);
    assert.notEqual(separate.id, unit.id);
  });
});
