import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { po } from 'gettext-parser';
import { ROOT, filesIn } from '../hosts/helpers.js';

const FOLDER = join(ROOT, 'src/wordpress');
const read = (file) => readFileSync(join(FOLDER, file), 'utf8');
const placeholdersOf = (text) => text.match(/%[\d$]*[sd]/g)?.sort();

const sources = filesIn(FOLDER).filter((name) => /\.(php|ts)$/.test(name));
const words = new Set([
  ...sources.flatMap((file) => [...read(file).matchAll(/__\(\s*'([^']+)'/g)].map(([, text]) => text)),
  /Description: +(.*)/.exec(read('plugin/siga-board.php'))[1],
]);

for (const language of ['pl_PL', 'ar'])
  test(`${language} has each of the plugin’s texts, and no other`, () => {
    const entries = Object.values(po.parse(read(`languages/${language}.po`)).translations['']).filter(
      ({ msgid }) => msgid,
    );
    assert.deepEqual(new Set(entries.map(({ msgid }) => msgid)), words);
    for (const { msgid, msgstr } of entries) assert.deepEqual(placeholdersOf(msgstr[0]), placeholdersOf(msgid), msgid);
  });
