import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from '../../src/engine.ts';
import { parseRules } from '../../src/notation/rule-sets.ts';
import { ALL_RULES, refusalOf, rulesText } from './helpers.js';

const spell = (rules) => new Game({ rules }).state.rules;

test('a rule set has one spelling: the preset, then what differs from it, in order', () => {
  for (const [typed, canonical] of [
    [undefined, 'siga'],
    [' ', 'siga'],
    ['SEEGA', 'seega'],
    ['siga first=black', 'siga'],
    ['blocked=pass chain=none capture=optional', 'siga capture=optional chain=none blocked=pass'],
    ['siga, Center  =\tsafe;\nchain = same–optional', 'siga chain=same-optional centre=safe'],
    ['seega stall=draw first=white', 'seega stall=draw'],
  ])
    assert.equal(spell(typed), canonical);
});

test('every combination of options comes back from its spelling', () => {
  for (const rules of ALL_RULES) assert.deepEqual(parseRules(spell(rulesText(rules))), { preset: 'siga', ...rules });
});

test('seega differs from siga in every option', () => {
  assert.deepEqual(parseRules('seega'), {
    preset: 'seega',
    first: 'white',
    capture: 'optional',
    chain: 'same-optional',
    centre: 'safe',
    blocked: 'pass',
    stall: 'majority',
  });
});

test('an unknown preset, option or value is refused with the valid ones', () => {
  for (const [rules, message] of [
    ['chess', 'Unknown rule set: "chess". Use one of: siga, seega'],
    ['constructor', 'Unknown rule set: "constructor". Use one of: siga, seega'],
    ['siga jump=yes', 'Unknown rule option: "jump". Use one of: first, capture, chain, centre, blocked, stall'],
    ['siga chain=long', 'Unknown value for chain: "long". Use one of: any, same, same-optional, none'],
    ['siga centre', 'Unknown value for centre: "". Use one of: open, safe'],
  ]) {
    const error = refusalOf(() => spell(rules));
    assert.deepEqual([error.code, error.message], ['bad-rules', message]);
  }
});
