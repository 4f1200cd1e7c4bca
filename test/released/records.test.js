// Records and saves that ca56ed5 wrote, with awkward words in their comments and tags.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game, listGames } from '../../dist/engine.js';
import { assertKeeps, fixture } from './helpers.js';

test('records of ca56ed5 open whole', () => {
  const { records } = fixture('ca56ed5/records.json');
  assert.equal(records.length, 40);
  for (const { record, tags, actions, state } of records) {
    const game = Game.fromRecord(record);
    assert.deepEqual([game.tags, game.actions, listGames(record).length], [tags, actions, 1], record);
    assertKeeps(game.state, state);
    assert.equal(unescaped(game.toRecord()), unescaped(record));
  }
});

/** A bracket is now escaped in more places, which also moves the line breaks. */
function unescaped(record) {
  return record.replaceAll('\\u005b', '[').replace(/\s+/g, ' ');
}
