import assert from 'node:assert/strict';
import { test } from 'node:test';
import { makeMarks, parseMarks } from '../../src/notation/marks.ts';
import { refusalOf } from './helpers.js';

const MARKS = [{ square: 'c3' }, { square: 'b2', to: 'c2' }, { square: 'd4', label: 'A' }];

test('rings, arrows and labels are read as people type them', () => {
  for (const typed of [
    'c3 b2-c2 d4=A',
    ' C3, B2–C2; D4=A, ',
    'c3,b2c2\nd4=A',
    'c3 b2->c2 d4=A',
    'c3 b2=>c2 d4=A',
    'c3 b2 → c2 d4=A',
  ]) {
    assert.deepEqual(parseMarks(typed, 5), MARKS, typed);
  }
  assert.deepEqual(parseMarks(' ', 5), []);
  assert.equal(makeMarks(MARKS), 'c3 b2-c2 d4=A');
});

test('a label keeps any text', () => {
  const marks = ['ż', 'a–b', '×', 'two words', '>', '=', '1,', ']', '\\', '😀'].map((label) => ({
    square: 'a1',
    label,
  }));
  assert.deepEqual(parseMarks(makeMarks(marks), 5), marks);
});

test('a bad mark is refused with its cause and place', () => {
  for (const [word, cause] of [
    ['f1', /off the 5×5 board/],
    ['a1-a6', /off the 5×5/],
    ['ring', /not a ring/],
    ['a1-a1', /not a ring/],
    ['a1=', /not a ring/],
    ['a1-a2=A', /not a ring/],
  ]) {
    const error = refusalOf(() => parseMarks(`c3\n  ${word}`, 5));
    assert.match(error.message, cause);
    assert.deepEqual([error.code, error.line, error.column], ['bad-marks', 2, 3]);
  }
  assert.deepEqual(parseMarks('f1', 7), [{ square: 'f1' }]);
});
