import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ar } from '../../src/element/messages/ar.ts';
import { en } from '../../src/element/messages/en.ts';
import { pl } from '../../src/element/messages/pl.ts';

const placeholdersOf = (message) => [...new Set(JSON.stringify(message).match(/\{\w+\}/g))].sort();

for (const [language, messages] of Object.entries({ pl, ar })) {
  test(`${language} has every message, and fills in nothing that English does not`, () => {
    assert.deepEqual(Object.keys(messages).sort(), Object.keys(en).sort());
    for (const key of Object.keys(en)) {
      const unknown = placeholdersOf(messages[key]).filter((name) => !placeholdersOf(en[key]).includes(name));
      assert.deepEqual(unknown, [], key);
    }
  });
}

test('counts take the plural that each language needs', () => {
  const say = (language, { reviewed }, count) =>
    (reviewed[new Intl.PluralRules(language).select(count)] ?? reviewed.other).replace('{count}', count);
  assert.deepEqual(
    [0, 1, 2, 5].map((count) => say('pl', pl, count)),
    ['0 punktów zwrotnych', '1 punkt zwrotny', '2 punkty zwrotne', '5 punktów zwrotnych'],
  );
  assert.deepEqual(
    [1, 2, 3].map((count) => say('ar', ar, count)),
    ['نقطة تحول واحدة', 'نقطتا تحول', '3 نقاط تحول'],
  );
});
