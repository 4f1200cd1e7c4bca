import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ar } from '../../src/element/messages/ar.ts';
import { en } from '../../src/element/messages/en.ts';
import { pl } from '../../src/element/messages/pl.ts';

const LANGUAGES = { pl, ar };

const placeholdersOf = (message) => [...new Set(JSON.stringify(message).match(/\{\w+\}/g))];

for (const language of ['pl', 'ar']) {
  test(`${language} has every message, and fills in nothing that English does not`, () => {
    for (const [key, english] of Object.entries(en)) {
      assert.ok(LANGUAGES[language][key], key);
      const known = placeholdersOf(english);
      assert.deepEqual(
        placeholdersOf(LANGUAGES[language][key]).filter((name) => !known.includes(name)),
        [],
        key,
      );
    }
  });
}

test('counts take the plural that each language needs', () => {
  const say = (language, count) => {
    const forms = LANGUAGES[language].reviewed;
    return (forms[new Intl.PluralRules(language).select(count)] ?? forms.other).replace('{count}', count);
  };
  assert.deepEqual(
    [0, 1, 2, 5].map((count) => say('pl', count)),
    ['0 punktów zwrotnych', '1 punkt zwrotny', '2 punkty zwrotne', '5 punktów zwrotnych'],
  );
  assert.deepEqual(
    [1, 2, 3].map((count) => say('ar', count)),
    ['نقطة تحول واحدة', 'نقطتا تحول', '3 نقاط تحول'],
  );
});
