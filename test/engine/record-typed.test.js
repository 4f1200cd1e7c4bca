// Records as people and other programs write them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from '../../src/engine.ts';
import { decodeText } from '../../src/notation/decode-text.ts';
import { caseLines, refusalOf } from './helpers.js';

const read = (text) => Game.fromRecord(text);
const bodyOf = (text) => read(text).toRecord().split('\n\n')[1].trim();

function standing(text) {
  const { size, rules, position, outcome } = read(text).state;
  return { size, rules, position, outcome };
}

function isRefused(text) {
  try {
    read(text);
  } catch ({ code, line }) {
    return code === 'bad-record' && line > 0;
  }
  return false;
}

for (const { text, is, refused, orRefused } of caseLines('typed.jsonl').map((line) => JSON.parse(line))) {
  test(`${JSON.stringify(text.slice(0, 50))} is ${refused ? 'refused' : 'read'}`, () => {
    if (refused) assert.ok(isRefused(text));
    else if (!(orRefused && isRefused(text))) assert.deepEqual(standing(text), standing(is));
  });
}

test('struck-out text and line comments are never played', () => {
  for (const [text, expected] of [
    ['a4 <s>b1</s> a5 ~~b2~~ <span style="text-decoration: line-through">b3</span>', '1. a4 a5'],
    ['a4 a5 // or b1\nc1', '1. a4 a5 {or b1} 2. c1'],
    ['a4 a5 ; threatens b1\nc1', '1. a4 a5 {threatens b1} 2. c1'],
    ['a4 a5; a good start\n; 2. b1 b2\nc1', '1. a4 a5 {a good start 2. b1 b2} 2. c1'],
    ['a4; a5; 2. c1; White: d1;', '1. a4 a5 2. c1 d1'],
    ['1.0;a4 a5\n2.0;c1', '1. a4 a5 2. c1'],
    ['See https://example.org/a1\na4', '1. a4'],
  ])
    assert.equal(bodyOf(text), expected, text);
  for (const text of [
    'a4 a5; then b1',
    '1;a4 a5;c1 d1\n2;oops;',
    'No;Black;White',
    'a4 <del>b1 a5',
    'a4 b\u03361\u0336 a5',
  ])
    assert.ok(isRefused(text), text);
});

test("PGN's glyphs and commands", () => {
  assert.equal(bodyOf('a4 $1 a5 $6 $14 c1 $10 *'), '1. a4! a5?! 2. c1');
  const text = 'a4 {Good. [%csl Ga5,Rb1][%cal Ra4b4] [%clk 0:03:00] [%csl Gh8]}';
  assert.equal(read(text).node.comment, 'Good.');
  assert.equal(bodyOf(text), '1. a4 {Good. [%marks a5 b1 a4-b4] [%clk 0:03:00] [%csl Gh8]}');
  assert.equal(read('[Variant "seega"] [Rules "siga"]').state.rules, 'siga');
  assert.equal(read('[Variant "Standard"] a1').state.rules, 'siga');
});

test('a result in words ends the game, but not from the heading', () => {
  for (const [text, outcome] of [
    ['a4 a5\nWhite wins on time.', { winner: 'white', reason: 'timeout' }],
    ['a4 a5\nWynik: czarne', { winner: 'black', reason: 'resignation' }],
    ['a4 a5 ½–½', { winner: null, reason: 'agreement' }],
    ['Black wins\na4 a5', null],
  ])
    assert.deepEqual(read(text).state.outcome, outcome, text);
});

test("an author's words keep their digits and invisible characters", () => {
  const words = '\u200fالدور ٣ 👨\u200d👩';
  const game = read(`[Size "٧"] [Title "${words}"] ١\u200f. a٤ {${words}}`);
  assert.deepEqual([game.state.size, game.tags.Title, game.node.comment], [7, words, words]);
});

test('a title is read above unnumbered actions, also where the lines are run together', () => {
  for (const title of ['Club evening', 'Lesson 3', 'Capturing stones well', 'A trap, Black to play']) {
    for (const between of ['\n', ' ']) {
      const game = read(`${title}${between}a4 a5${between}c1 d1`);
      assert.deepEqual([game.tags, game.state.ply], [{ Title: title }, 4]);
    }
  }
  assert.equal(read('Club evening Size: 7 Black: a4 a5').state.size, 7);
  assert.equal(read('Class size: 9 a4 a5').state.size, 5);
  for (const text of ['Opening with b2 a4 a5', 'aq as c1 d1', 'Opening b2\na4 a5']) assert.ok(isRefused(text), text);
});

test('a file is decoded if it is Unicode, and refused if its letters would be lost', () => {
  const text = '{Żółć \ufffd} a4';
  const marked = Buffer.from(`\ufeff${text}`, 'utf16le');
  for (const bytes of [Buffer.from(text), Buffer.from(`\ufeff${text}`), marked, Buffer.from(marked).swap16()])
    assert.equal(decodeText(bytes), text);
  for (const bytes of [Buffer.from('{caf\xe9} a4', 'latin1'), Buffer.from('a4 a5', 'utf16le')])
    assert.equal(refusalOf(() => decodeText(bytes)).code, 'bad-encoding');
});
