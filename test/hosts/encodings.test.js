import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stateOf, useSite } from '../pages/harness.js';
import { errorsHeard, openBoards, textOf } from '../pages/watched.js';

const RECORD = '[Title „Zwycięstwo”] [Position "5/5/5/b1wb1/4w"] 1. Czarne: a2–b2×c2';
const WINDOWS_1250 = { '„': '\x84', '”': '\x94', ę: '\xea', '–': '\x96' };

const site = useSite({ reusesTab: true });

function open(bytes) {
  const src = site.serve(bytes, { headers: { 'content-type': 'text/plain; charset=iso-8859-1' } });
  return openBoards(site, `<siga-board lang="pl" src="${src}"></siga-board>`);
}

for (const [name, bytes] of Object.entries({
  'UTF-8': Buffer.from(RECORD),
  'marked UTF-16': Buffer.from(`\ufeff${RECORD}`, 'utf16le'),
})) {
  test(`a src in ${name} opens, whatever the server declares`, async () => {
    const page = await open(bytes);
    assert.equal((await stateOf(page)).position, '5/5/5/1b1b1/4w w move');
    assert.equal(await textOf(page, 'caption'), 'Zwycięstwo');
    assert.deepEqual(await errorsHeard(page), []);
  });
}

test('a src in Windows-1250 is refused, and its reader is told why', async () => {
  const page = await open(
    Buffer.from(
      RECORD.replace(/[„”ę–]/g, (letter) => WINDOWS_1250[letter]),
      'latin1',
    ),
  );
  assert.deepEqual(await errorsHeard(page), ['bad-encoding']);
  await page.waitForFunction(() =>
    /Zapisz plik jako UTF-8/.test(document.querySelector('siga-board').shadowRoot.textContent),
  );
});
