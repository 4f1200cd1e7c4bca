import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stateOf, useSite } from '../pages/harness.js';
import { errorsHeard, openBoards, textOf } from '../pages/watched.js';

const RECORD = '[Title „Zwycięstwo”] [Position "5/5/5/b1wb1/4w"] 1. Czarne: a2–b2×c2';
const WINDOWS_1250 = { '„': '\x84', '”': '\x94', ę: '\xea', '–': '\x96' };
const END = '5/5/5/1b1b1/4w w move';

const site = useSite({ reusesTab: true });

for (const { name, bytes, title, errors } of [
  { name: 'UTF-8', bytes: Buffer.from(RECORD), title: 'Zwycięstwo', errors: [] },
  { name: 'marked UTF-16', bytes: Buffer.from(`\ufeff${RECORD}`, 'utf16le'), title: 'Zwycięstwo', errors: [] },
  { name: 'bare UTF-16', bytes: Buffer.from(RECORD, 'utf16le'), title: 'Zwyci\ufffdstwo', errors: ['bad-encoding'] },
  {
    name: 'Windows-1250',
    bytes: Buffer.from(
      RECORD.replace(/[„”ę–]/g, (letter) => WINDOWS_1250[letter]),
      'latin1',
    ),
    title: 'Zwyci\ufffdstwo',
    errors: ['bad-encoding'],
  },
]) {
  test(`a src in ${name} opens with its actions, whatever the server declares`, async () => {
    const src = site.serve(bytes, { headers: { 'content-type': 'text/plain; charset=iso-8859-1' } });
    const page = await openBoards(site, `<siga-board src="${src}"></siga-board>`);
    assert.equal((await stateOf(page)).position, END);
    assert.equal(await textOf(page, 'caption'), title);
    assert.deepEqual(await errorsHeard(page), errors);
  });
}
