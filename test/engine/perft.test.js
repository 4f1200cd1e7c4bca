import assert from 'node:assert/strict';
import { test } from 'node:test';
import { perft } from '../../src/engine.ts';
import { caseLines, refusalOf } from './helpers.js';

for (const line of caseLines('perft.tsv').slice(1)) {
  const [position, counts] = line.split('\t');
  test(`perft of ${position}`, () => {
    const expected = counts.split(' ').map(Number);
    assert.deepEqual(
      expected.map((_, index) => perft(position, index + 1)),
      expected,
    );
  });
}

test('there is one sequence of no actions, and none after the last capture', () => {
  assert.equal(perft('5/5/5/5/5', 0), 1);
  assert.equal(perft('5/5/5/5/b4 w move', 1), 0);
});

test('perft refuses a bad depth, position or rule set', () => {
  for (const depth of [-1, 1.5, NaN, '2', 1001])
    assert.equal(refusalOf(() => perft('5/5/5/5/5', depth)).code, 'bad-argument');
  assert.equal(refusalOf(() => perft('5/5', 1)).code, 'bad-position');
  assert.equal(refusalOf(() => perft('5/5/5/5/5', 1, 'chess')).code, 'bad-rules');
});
