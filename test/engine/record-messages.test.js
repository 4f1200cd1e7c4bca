import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ar } from '../../src/element/messages/ar.ts';
import { en } from '../../src/element/messages/en.ts';
import { pl } from '../../src/element/messages/pl.ts';
import { records } from '../../src/element/messages/pl/records.ts';
import { Game, importText } from '../../src/engine.ts';
import { decodeText } from '../../src/notation/decode-text.ts';
import { refusalOf } from './helpers.js';

const WON = '[Position "5/5/5/b1wb1/5"]';
const FAULTS = [
  ...[
    ...['a1 oh', 'a1 (', 'a1 )', '{[%marks}', '! a1', 'a1 [', 'a1 [Size 5]', 'Hello', 'a1 [Size 5] a2', 'a1 a1'],
    ...['1. a1 2. b1 b2', '2. a1', '⚪ a1', '[Size 6]', '[Rules go]', '[Result 1-0]', '[Position 5]'],
    ...['[Position 5/5/5/5/4]', '[Position 5/5/5/5/x]', '{[%marks oh]}', '{[%marks a1-f6]}', '(a1 '.repeat(101)],
    ...[`${WON} a2-b2xc3`, `${WON} a2-b2 Draw`, `${WON} [Reason stall]`, `${WON} [Size 7]`],
    '[Position "5/b1wb1/5/b1wb1/w4"] 1. a2-b2 3. a4-b4',
  ].map((text) => refusalOf(() => Game.fromRecord(text))),
  refusalOf(() => new Game().play('oh')),
  refusalOf(() => decodeText(Uint8Array.of(0xe9))),
  ...['1. a1 a2. Not b1. 2. c1', 'a1. Perhaps a2'].map((text) => importText(text).problems[0]),
];

test('every fault of a record can be put into Polish and Arabic', () => {
  for (const { message, phrase } of FAULTS) {
    assert.doesNotMatch(message, /\{(?!braces)\w+\}/);
    for (const language of [pl, ar]) {
      const needed = language[phrase.key].match(/(?<=\{)\w+(?=\})/g) ?? [];
      assert.deepEqual(
        needed.filter((name) => phrase.values[name] === undefined),
        [],
        message,
      );
    }
  }
  const met = new Set(FAULTS.map(({ phrase }) => phrase.key));
  assert.deepEqual(
    Object.keys(records).filter((key) => !met.has(key)),
    ['cut-short'],
  );
});

test("no fault shares its key with one of the board's own messages", () => {
  assert.deepEqual(
    Object.keys(records).filter((key) => key in en),
    [],
  );
});
