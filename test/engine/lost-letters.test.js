import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { Game } from '../../src/engine.ts';
import { inRecordOrder } from '../../src/game/game-node.ts';
import { hasLostLetters } from '../../src/notation/lost-letters.ts';
import { CASES, readCase, refusalOf } from './helpers.js';

const PLACED = readCase('typed/clean.txt')
  .replace(/13\..*/s, '')
  .replace(/^.*\n/, '');
const RECORDS = [
  ...readdirSync(new URL('typed/', CASES))
    .filter((name) => !name.startsWith('refused'))
    .map((name) => readCase(`typed/${name}`).replace('\ufeff', '')),
  `Zwycięstwo Œuvre\n[Źródło „Białe zaczynają”]\n[Size “5×5”]\n[Rules «siga chain=any»]${PLACED}` +
    '13. Białe zdejmują c2 {Żółć, Žižka i gęś: Одна بورة 一本の石} b2–c2 biją d2 (13… b2–c2×d2) e2 → d2×d3 {[%marks a1–a2]}',
  '[Position “b…./5/5/5/….w w move”] [Result “½-½”]\n• 1… e1—e2\n• 2.\u00a0a5\u00a0–\u00a0a4',
  'Партия 2\nSize: 7×7\n1. a4\u00a0a5\n2. c1 d1 Czarne poddają się',
];

/** In a code page each letter beyond ASCII is one byte, which is no UTF-8. */
const ENCODINGS = {
  'a code page': (text) => Buffer.from(text.replace(/[^\0-~]/g, '\x96'), 'latin1'),
  'UTF-16, low byte first': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16, high byte first': (text) => Buffer.from(text, 'utf16le').swap16(),
};

function playOf(text) {
  const { tree } = Game.fromRecord(text);
  const nodes = inRecordOrder(tree.root).map(({ node, depth }) => [depth, node.position, node.outcome, node.marks]);
  return { rules: tree.rules, nodes };
}

for (const [name, encode] of Object.entries(ENCODINGS)) {
  test(`a file in ${name} that is decoded as UTF-8 gives the same game`, () => {
    for (const record of RECORDS) {
      const bytes = encode(record);
      const decoded = new TextDecoder().decode(bytes);
      assert.deepEqual(playOf(decoded), playOf(record), record);
      assert.equal(hasLostLetters(decoded), decoded !== record);
      assert.equal(hasLostLetters(record), false);
    }
  });

  test(`a fault in ${name} has the line and column that its author sees`, () => {
    const error = refusalOf(() => Game.fromRecord(new TextDecoder().decode(encode('1. a4 a5\r\n2. — c1 a4'))));
    assert.deepEqual([error.line, error.column], [2, 9]);
  });
}

test('stray NULs and a DOS end-of-file mark are skipped', () => {
  assert.equal(Game.fromRecord('a4 a5 {\0x\0y\0z} c1\x1a\0\0\0').state.ply, 3);
});
