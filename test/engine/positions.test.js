import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Game, SigaError } from '../../src/engine.ts';
import { makePosition, parsePosition } from '../../src/notation/positions.ts';
import { check, refusalOf } from './helpers.js';

const BLOCKED = 'bbbww/bbwbb/ww1ww/wbwwb/bbwwb';
const CAPTURE = '5/5/5/b1wb1/4w';

test('positions are read as people type them', () => {
  for (const [typed, canonical] of [
    ['5/5/5/5/5', '5/5/5/5/5 b place'],
    ['9/9/9/9/9/9/9/9/9', '9/9/9/9/9/9/9/9/9 b place'],
    ['b4/5/5/5/4w', 'b4/5/5/5/4w b move'],
    ['b4/5/5/5/4w w', 'b4/5/5/5/4w w move'],
    ['  B4 / 5 / 5 / 5 / 4W   White   MOVE ', 'b4/5/5/5/4w w move'],
    ['b..../...../2.2/b…./....w', 'b4/5/5/b4/4w b move'],
    ['\n  b....\r\n  .....\r  .....\n\n  .....\n  ....w\n  w move\n', 'b4/5/5/5/4w w move'],
    ['b . . . .\n. . . . .\n. . . . .\n. . . . .\n. . . . w', 'b4/5/5/5/4w b move'],
    ['b . . . .\n. . . . .\n. . . . .\n. . . . .\n. . . . w w', 'b4/5/5/5/4w w move'],
    [`${CAPTURE} b chain : A2`, `${CAPTURE} b chain:a2`],
  ])
    assert.equal(makePosition(parsePosition(typed)), canonical, typed);
});

test('an unreadable position is refused with its cause and place', () => {
  for (const [typed, cause, line, column] of [
    ['5/5/5/5', /5, 7 or 9 ranks.* has 4/, 1, 1],
    ['5/5/4/5/5', /Rank 3 has 4 squares, not 5/, 1, 5],
    ['5\n5\n5\nbbbbbb\n5', /Rank 2 has 6 squares/, 4, 1],
    ['5/5/2q2/5/5', /Unexpected "q2"/, 1, 6],
    ['5/5/5/5/5 b jump', /Unexpected "jump"/, 1, 13],
    [`${CAPTURE} b move:a2`, /Only a chain names a stone/, 1, 16],
    [`${CAPTURE} b chain:f6`, /a square on the board/, 1, 16],
    ['b'.repeat(3000), /too long/, 1, 1],
  ]) {
    const error = refusalOf(() => new Game({ position: typed }));
    assert.match(error.message, cause);
    assert.deepEqual([error.code, error.line, error.column], ['bad-position', line, column], typed);
  }
});

test('an impossible position may be shown, but not played from', () => {
  const counts = 'The stone counts do not fit: the sides place two each in turn, Black first';
  const phase = 'These rules have no such phase as this chain or removal';
  for (const [position, rules, message] of [
    ['wwwww/wwwww/www2/5/b4 b move', '', 'White has more than the 12 stones that a side owns'],
    ['5/5/5/5/5 b move', '', 'There is no stone to move'],
    ['5/5/2b2/5/5 b place', '', 'The centre stays empty until all stones are placed'],
    ['b4/5/5/5/5 w place', '', counts],
    ['bw3/5/5/5/5 w place', '', counts],
    [`${BLOCKED} b place`, '', 'All stones are placed: Black must move one'],
    ['b4/5/5/5/4w b chain', '', 'Black has no capture to go on with'],
    [`${CAPTURE} b chain:d2`, 'chain=same', 'Black has no capture to go on with'],
    [`${CAPTURE} b chain:c2`, 'chain=same', 'Black has no stone on c2'],
    [`${CAPTURE} b chain:a2`, '', phase],
    [`${CAPTURE} b chain`, 'chain=same', phase],
    [`${CAPTURE} b chain`, 'chain=none', phase],
    [`${BLOCKED} w remove`, 'blocked=pass', phase],
    [`${CAPTURE} w remove`, '', 'Black is not blocked, so no removal is due'],
  ]) {
    assert.equal(makePosition(parsePosition(position)), position);
    const error = refusalOf(() => new Game({ position, rules }));
    assert.deepEqual([error.code, error.message], ['bad-position', message], position);
  }
});

test("a blocked player's move is read as the removal or pass that is due", () => {
  assert.equal(new Game({ position: `${BLOCKED} b move` }).state.position, `${BLOCKED} w remove`);
  assert.deepEqual(new Game({ position: `${BLOCKED} b move`, rules: 'blocked=pass' }).state.legal, ['pass']);
});

test("a position with one side's stones alone is won, as the loser's move", () => {
  for (const player of 'bw') {
    const { position, outcome } = new Game({ position: `b4/5/5/5/5 ${player} move` }).state;
    assert.deepEqual([position, outcome], ['b4/5/5/5/5 w move', { winner: 'black', reason: 'captured-all' }]);
  }
});

test("sizes are 5, 7 and 9, and a position's own size wins", () => {
  assert.deepEqual(
    [undefined, 7, '9', '7x7', ' 9 × 9 '].map((size) => new Game({ size }).state.size),
    [5, 7, 9, 7, 9],
  );
  assert.equal(new Game({ size: 9, position: CAPTURE }).state.size, 5);
  for (const size of [6, 0, 55, 5.5, '5x7', 'large'])
    assert.equal(refusalOf(() => new Game({ size })).message, `The size must be 5, 7 or 9, not "${size}"`);
});

test('a mutated position is played from, or refused as a bad position', () => {
  const samples = fc.constantFrom(`${BLOCKED} w remove`, `${CAPTURE} b chain`, 'bb3/5/5/5/5 w place');
  check(
    fc.property(
      samples,
      fc.noBias(fc.nat(40)),
      fc.nat(2),
      fc.string({ unit: fc.constantFrom(...'bw.0159/ :\nc'), maxLength: 2 }),
      (sample, at, cut, added) => {
        let position;
        try {
          ({ position } = new Game({ position: sample.slice(0, at) + added + sample.slice(at + cut) }).state);
        } catch (error) {
          return error instanceof SigaError && error.code === 'bad-position';
        }
        return new Game({ position }).state.position === position;
      },
    ),
    2000,
  );
});
