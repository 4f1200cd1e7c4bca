import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from '../../src/engine.ts';
import { MAX_RECORD_BYTES } from '../../src/notation/record-limits.ts';
import { refusalOf } from './helpers.js';

function assertRefused(act, message, column) {
  const error = refusalOf(act);
  assert.deepEqual([error.code, error.message, error.line, error.column], ['bad-record', message, 1, column]);
}

test('a record may be 2 MB, counted in UTF-8', () => {
  const comment = 'ż'.repeat(MAX_RECORD_BYTES / 2 - 1);
  assert.ok(Game.fromRecord(`{${comment}}`).node.comment === comment);
  assertRefused(() => Game.fromRecord(`{${comment}} `), 'A record may be 2 MB at most', 1);
});

test('a line of 100,000 actions is read, walked and written, and one more is refused', () => {
  const record = '[Setup "b4/5/5/5/4w"] a5-a4 e1-e2 a4-a3 e2-e3 a3-a2 e3-e4 a2-a1 e4-e5 a1-b1 '.repeat(10_000);
  const game = Game.fromRecord(record);
  assert.equal(game.state.ply, 100_000);
  assert.equal(game.goTo(50_000).position, '4w/5/5/5/1b3 w move');
  assert.equal(game.toRecord().match(/Setup|-/g).length, 100_000);
  assertRefused(
    () => Game.fromRecord(`${record}e5-d5`),
    'A record may hold 100,000 actions at most',
    record.length + 1,
  );
});

test('variations may be 100 deep', () => {
  const nested = (depth) => `a1${' (a1'.repeat(depth)}${')'.repeat(depth)}`;
  assert.equal(Game.fromRecord(nested(100)).tree.root.children.length, 101);
  for (const depth of [101, 300_000])
    assertRefused(() => Game.fromRecord(nested(depth)), 'Variations may be 100 deep at most', 404);
});

test('a position may have 1,000 marks, over all its comments', () => {
  const record = `a1 ${'{[%marks a1 b2]}'.repeat(500)}`;
  assert.equal(Game.fromRecord(record).node.marks.length, 1000);
  assertRefused(
    () => Game.fromRecord(`${record}{[%marks c3]}`),
    'A position may have 1,000 marks at most',
    record.length + 2,
  );
});

// A pattern that backtracks over these would run for minutes, and one that recurses would overflow the stack.
test('long runs of one thing are refused in the ordinary way', () => {
  const runs = [' ', '(', '()', '{', '\\', '[', '[a "', "[a's]", '" ', '<', '<p ', '&', '-', '1', 'a', 'pass.'].map(
    (unit) => unit.repeat(200_000 / unit.length),
  );
  for (const opening of ['', 'a1 ', 'a1 (', '[Rules "x', '[Setup "', '{[%marks a1=']) {
    for (const run of runs)
      assert.equal(refusalOf(() => Game.fromRecord(`${opening}${run}x"] a1 ~`)).code, 'bad-record');
  }
  assert.equal(Game.fromRecord(`[Rules "siga${' '.repeat(1e6)}first=white"]`).state.rules, 'siga first=white');
});
