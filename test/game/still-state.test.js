import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from '../../src/engine.ts';
import { stillState } from '../../src/game/still-state.ts';
import { makePosition, parsePosition } from '../../src/notation/positions.ts';
import { parseRules } from '../../src/notation/rule-sets.ts';
import { RULE_OPTIONS } from '../../src/rules/rule-set.ts';
import { seededRandom } from '../pages/seeds.js';

function engineState(position, rules) {
  try {
    return new Game({ position, rules }).state;
  } catch (error) {
    assert.equal(error.code, 'bad-position');
    return null;
  }
}

test('a diagram’s state is the engine’s, in any arrangement and under any rules', () => {
  const random = seededRandom(17);
  const seen = new Set();
  const check = (position, rules) => {
    const state = engineState(position, rules);
    assert.deepEqual(stillState(parsePosition(position), parseRules(rules)), state, `${position}, ${rules}`);
    seen.add(state && (state.legal.includes('pass') ? `${state.phase} or pass` : state.phase));
  };
  for (let round = 0; round < 6000; round++) {
    const rules = Object.entries(RULE_OPTIONS)
      .map(([name, values]) => `${name}=${values[random(values.length)]}`)
      .join(' ');
    const size = [5, 5, 7, 9][random(4)];
    const shares = [random(12), random(12), random(12) + 1].flatMap((share, cell) => Array(share).fill(cell));
    const cells = Array.from({ length: size * size }, () => shares[random(shares.length)]);
    const phase = random(4);
    const chainStone = phase === 2 && random(2) ? random(cells.length) : -1;
    check(makePosition({ size, cells, side: random(2), phase, chainStone }), rules);
    if (round % 300) continue;
    const game = new Game({ size, rules });
    for (
      let state = game.state;
      !state.outcome && state.ply < 120;
      state = game.play(state.legal[random(state.legal.length)])
    )
      check(state.position, rules);
  }
  assert.deepEqual(seen, new Set([null, 'place', 'move', 'move or pass', 'chain', 'chain or pass', 'remove', 'over']));
});
