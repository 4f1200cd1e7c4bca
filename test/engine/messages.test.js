import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CATALOGUE } from '../../src/element/messages/catalogue.ts';
import { REFUSALS } from '../../src/game/refusals.ts';

const placeholdersOf = (message) => [...new Set(JSON.stringify(message).match(/\{\w+\}/g))];

for (const language of ['pl', 'ar']) {
  test(`${language} has every message, and fills in nothing that English does not`, () => {
    for (const [key, texts] of Object.entries(CATALOGUE)) {
      assert.ok(texts[language], key);
      const known = placeholdersOf(texts.en ?? REFUSALS[key]);
      assert.deepEqual(
        placeholdersOf(texts[language]).filter((name) => !known.includes(name)),
        [],
        key,
      );
    }
  });
}

test('counts take the plural that each language needs', () => {
  const say = (language, count) => {
    const forms = CATALOGUE.reviewed[language];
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
