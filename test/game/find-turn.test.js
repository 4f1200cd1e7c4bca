import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from '../../src/engine.ts';
import { findTurn } from '../../src/game/find-turn.ts';
import { pathTo } from '../../src/game/game-node.ts';

const PLACING = '1. a1 a2 2. b1 (2. d1 d2 3. e4 e5 4. c4 c5) b2 3. e4 e3';
const CAPTURES = '[Position "bbbww/bbwbb/ww1ww/wb1wb/bbwwb b move"] 1. b2-c2xd2 e2-d2';

const wayTo = (record, text) =>
  pathTo(findTurn(Game.fromRecord(record).tree.root, text))
    .map(({ action }) => action)
    .join(' ')
    .trim();

test('prose names a turn with or without its actions, in the main line before any variation', () => {
  for (const [text, way] of Object.entries({
    '2.': 'a1 a2 b1 b2',
    'turn 2': 'a1 a2 b1 b2',
    '2. b1': 'a1 a2 b1',
    '2… B2!': 'a1 a2 b1 b2',
    '2.d1 d2': 'a1 a2 d1 d2',
    '3. e4': 'a1 a2 b1 b2 e4',
    '3. e4 e5': 'a1 a2 d1 d2 e4 e5',
    '2. d1 d2 3. e4': 'a1 a2 d1 d2 e4',
    '4.': 'a1 a2 d1 d2 e4 e5 c4 c5',
    e5: 'a1 a2 d1 d2 e4 e5',
  }))
    assert.equal(wayTo(PLACING, text), way, text);
});

test('a step is named with any dash, and with or without what it takes', () => {
  for (const text of ['1. b2-c2', '1.\u00a0b2–c2', '1. b2c2xd2', '1. B2 → C2 × D2'])
    assert.equal(wayTo(CAPTURES, text), 'b2-c2', text);
  for (const text of ['1', '1. b2-c2xd2 e2-d2']) assert.equal(wayTo(CAPTURES, text), 'b2-c2 e2-d2', text);
});

test('what the record does not hold is refused', () => {
  for (const text of ['5.', '0.', '1. b1', '2. b1 d2', 'here', ''])
    assert.throws(() => wayTo(PLACING, text), { code: 'bad-argument', message: /has no turn/ }, text);
});
