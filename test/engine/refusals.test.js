import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from '../../src/engine.ts';
import { whyNoStep } from '../../src/game/referee.ts';
import { parseSquare } from '../../src/notation/squares.ts';
import { refusalOf } from './helpers.js';

const PLACING = 'b4/5/5/5/5 b place';
const QUIET = 'bb3/w4/5/5/4w b move';
const CAPTURE = 'b4/5/5/b1wb1/4w b';
const BLOCKED = 'bw3/w4/5/5/4w';

for (const [position, rules, action, message, code = 'illegal-action'] of [
  [PLACING, '', 'a5', 'a5 is already taken'],
  [PLACING, '', 'c3', 'The centre stays empty until all stones are placed'],
  [PLACING, '', 'f1', 'f1 is not on this board'],
  [PLACING, '', 'a0', 'a0 is not on this board'],
  [PLACING, '', 'a5-a4', 'Black must place a stone'],
  [PLACING, '', 'xa5', 'Black must place a stone'],
  [PLACING, 'seega', 'pass', 'Black must place a stone'],
  [QUIET, '', 'c3', 'All stones are placed: Black must move one'],
  [QUIET, '', 'xa5', 'A stone is removed only when the other side is blocked'],
  [QUIET, 'seega', 'pass', 'Black may not pass now'],
  [QUIET, '', 'a4-a3', 'Black has no stone on a4'],
  [QUIET, '', 'b5-c4', 'A stone steps one square along a rank or file'],
  [QUIET, '', 'b5-d5', 'A stone steps one square along a rank or file'],
  [QUIET, '', 'b5-b6', 'b6 is not on this board'],
  [QUIET, '', 'a5-a4', 'a4 is already taken'],
  [QUIET, '', 'b5-c5xd5', 'b5-c5 takes nothing, not d5'],
  [`${CAPTURE} move`, '', 'a5-a4', 'Black must capture: a2-b2'],
  [`${CAPTURE} move`, '', 'a2-b2xe1', 'a2-b2 takes c2, not e1'],
  [`${CAPTURE} chain`, 'capture=optional', 'a5-a4', 'Black must capture: a2-b2'],
  [`${CAPTURE} chain`, '', 'e1-e2', 'Black must capture: a2-b2'],
  [`${CAPTURE} chain:a2`, 'chain=same', 'a5-a4', 'Only the stone on a2 may go on capturing'],
  [`${CAPTURE} chain:a2`, 'chain=same', 'pass', 'Black may not pass now'],
  [`${CAPTURE} chain:a2`, 'seega', 'a2-a1', 'Black may only capture again or end the turn'],
  [`${CAPTURE} chain:a2`, 'seega', 'e1-e2', 'Black may only capture again or end the turn'],
  [`${BLOCKED} w remove`, '', 'e1-e2', 'Black is blocked: White must remove one of their own stones'],
  [`${BLOCKED} w remove`, '', 'xa5', 'Black is blocked: White must remove one of their own stones'],
  [`${BLOCKED} w remove`, '', 'xe1', 'Removing e1 frees nothing: choose a stone next to a blocked one'],
  [`${BLOCKED} b move`, 'seega', 'a5-a4', 'Black is blocked and must pass'],
  ['b4/5/5/5/5 w move', '', 'a5-a4', 'The game is over', 'game-over'],
  [QUIET, '', 'hello', '"hello" is not an action. Write a4, b2-c2, xc2 or pass', 'bad-action'],
  [QUIET, '', undefined, '"undefined" is not an action. Write a4, b2-c2, xc2 or pass', 'bad-action'],
]) {
  test(`${action} in ${position} ${rules}: ${message}`, () => {
    const game = new Game({ position, rules });
    const [next] = game.state.legal;
    if (next) {
      game.play(next);
      game.undo();
    }
    const before = [game.state, game.toRecord()];
    const error = refusalOf(() => game.play(action));
    assert.deepEqual([error.code, error.message], [code, message]);
    assert.deepEqual([game.state, game.toRecord()], before);
  });
}

test('a stone with nowhere to go says so', () => {
  const { tree, node } = new Game({ position: QUIET });
  assert.equal(
    whyNoStep(tree.boardAt(node), parseSquare('a5', 5)).message,
    'The stone on a5 has no empty square next to it',
  );
});
