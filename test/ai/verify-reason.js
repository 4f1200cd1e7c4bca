import assert from 'node:assert/strict';
import { hasWall } from '../../src/ai/balance.ts';
import { en } from '../../src/element/messages/en.ts';
import { Game } from '../../src/engine.ts';
import { fillIn } from '../../src/game/fill-in.ts';
import { makeAction } from '../../src/notation/actions.ts';
import { PLAYERS } from '../../src/notation/positions.ts';
import { PLACING } from '../../src/rules/position.ts';
import { after, boardAt, isForced } from './forcing.js';

/** Beyond this the plain search takes too long. */
const MOST_CHECKED_TURNS = 4;

export function say(key, values = {}) {
  const message = en[key] ?? assert.fail(`There is no message ${key}`);
  return fillIn(message[values.count === 1 ? 'one' : 'other'] ?? message, values, say);
}

/** Stones that are still to be placed count too. */
const leadOf = (board, side) => (board.phase === PLACING ? 0 : board.stoneCount(side) - board.stoneCount(side ^ 1));

/** The goal of `side` in which a result is reached, or with `margin` bettered by a stone. */
function goalOf({ kind, player, count }, start, margin = 0) {
  const { side } = start;
  const isOwn = PLAYERS[side] === player;
  const hasWon = (board) => board.phase !== PLACING && !board.stoneCount(side ^ 1);
  const isAlive = (board) => board.phase === PLACING || board.stoneCount(side) > 0;
  const wanted = leadOf(start, side) + (kind === 'loses' ? -count : count) + margin;
  const isMet = {
    wins: isOwn ? hasWon : (board) => !margin || isAlive(board),
    survives: (board) => !margin || hasWon(board),
  }[kind];
  if (isMet) return { side, isMet };
  const serves = kind.endsWith('wall')
    ? (board) => hasWall(board, PLAYERS.indexOf(player)) === isOwn
    : (board) => leadOf(board, side) >= wanted;
  return { side, isMet: (board) => hasWon(board) || (isAlive(board) && serves(board)) };
}

/** Holds what an explanation says against the rules. `state` is the one before its action. */
export function verifyExplanation(tree, state, better, { player, action, contrast, rest, reply, lost }) {
  const where = `${action} in ${state.position}`;
  assert.equal(player, state.player);
  const game = new Game({ rules: state.rules, position: state.position });
  for (const step of [action, ...rest]) {
    assert.equal(game.state.player, player, where);
    game.play(step);
  }
  let captured = 0;
  for (const step of reply) {
    assert.notEqual(game.state.player, player, where);
    captured += step.startsWith('x') ? 0 : game.captures(step).length;
    game.play(step);
  }
  assert.equal(lost, captured, where);
  assert.ok(!reply.length || game.state.outcome || game.state.player === player, `${where}: the reply is a whole turn`);
  assert.notDeepEqual(contrast.right, contrast.wrong, where);
  if (!contrast.isProved || contrast.turns > MOST_CHECKED_TURNS) return;

  const board = boardAt(tree, state);
  const forces = (first, goal) => {
    const legal = board.legalActions().find((one) => makeAction(one, tree.size) === first);
    return after(board, legal, 2 * contrast.turns, (left) => isForced(board, goal, left));
  };
  assert.ok(forces(better, goalOf(contrast.right, board)), `${where}: ${better} does what is said`);
  assert.ok(!forces(action, goalOf(contrast.right, board)), `${where}: it does not do the same`);
  assert.ok(!forces(action, goalOf(contrast.wrong, board, 1)), `${where}: it does no better than is said`);
}

/** Replays the line that the board plays out, and finds the result that the reason gives for it. */
export function verifyLine(state, { line, reason: { action, player, contrast } }) {
  const game = new Game({ rules: state.rules, position: state.position });
  const side = PLAYERS.indexOf(player);
  const lead = () => leadOf(game.tree.boardAt(game.node), side);
  const before = lead();
  for (const step of [action, ...line]) game.play(step);
  const { kind, player: subject, count } = contrast.wrong;
  const { outcome, stones } = game.state;
  const isWalled = () => hasWall(game.tree.boardAt(game.node), PLAYERS.indexOf(subject));
  const isTrue = {
    wins: () => outcome.winner === subject,
    draws: () => outcome.winner === null,
    survives: () => stones[subject] === count && count > 0,
    gains: () => lead() - before === count,
    loses: () => before - lead() === count,
    even: () => lead() === before,
    wall: isWalled,
    'no-wall': () => !isWalled(),
  }[kind];
  assert.ok(isTrue(), `${action} in ${state.position}: ${line.join(' ')} does not show ${JSON.stringify(contrast)}`);
}
