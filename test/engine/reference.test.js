import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Game, perft } from '../../src/engine.ts';
import { ALL_RULES, check, pick, randomPosition, randomSource, refusalOf, rulesText } from './helpers.js';
import * as reference from './reference.js';

const SIZES = [5, 7, 9];
const anySize = fc.constantFrom(...SIZES);
const anyRules = fc.constantFrom(...ALL_RULES);
const anySeed = fc.noShrink(fc.integer());

/** Plays the same random actions in the engine and the reference, comparing everything after each. */
function playBoth({ size, rules, position, random, plies = Infinity }) {
  const game = new Game({ size, rules: rulesText(rules), position });
  const spelling = game.state.rules;
  const states = [];
  for (let model = reference.newGame(size, rules, position); ;) {
    const state = { ...reference.stateOf(model), rules: spelling };
    assert.deepEqual(game.state, state);
    states.push(state);
    if (state.outcome || state.ply >= plies) return { game, model, states };
    const action = pick(random, state.legal);
    game.play(action);
    assert.deepEqual(game.node.victims, reference.victims(model.position, rules, action));
    model = reference.play(model, action);
  }
}

for (const size of SIZES) {
  test(`${size}×${size}: each of the ${ALL_RULES.length} rule sets plays as the reference does`, () => {
    const random = randomSource(size);
    const met = new Set();
    for (const rules of ALL_RULES) {
      for (const [position, plies] of [
        [undefined, size * size + 15],
        [randomPosition(random, size), 30],
      ]) {
        for (const { phase, legal } of playBoth({ size, rules, position, random, plies }).states)
          met.add(legal.includes('pass') ? `${phase} with pass` : phase);
      }
    }
    assert.deepEqual([...met].sort(), [
      'chain',
      'chain with pass',
      'move',
      'move with pass',
      'over',
      'place',
      'remove',
    ]);
  });
}

test('whole games end as in the reference', () => {
  const reasons = new Set();
  for (const [size, runs] of [
    [5, 120],
    [7, 30],
    [9, 12],
  ]) {
    check(
      fc.property(anyRules, anySeed, (rules, seed) => {
        const random = randomSource(seed);
        const { game } = playBoth({
          size,
          rules,
          random,
          position: random(4) ? randomPosition(random, size) : undefined,
        });
        reasons.add(game.state.outcome.reason);
      }),
      runs,
    );
  }
  assert.deepEqual([...reasons].sort(), ['captured-all', 'repetition', 'stall']);
});

test('undo and redo retrace every state, and each position can be played from', () => {
  check(
    fc.property(anySize, anyRules, anySeed, (size, rules, seed) => {
      const random = randomSource(seed);
      const { game, states } = playBoth({
        size,
        rules,
        random,
        plies: 60,
        position: random(3) ? randomPosition(random, size) : undefined,
      });
      for (const state of states.slice(0, -1).reverse()) assert.deepEqual(game.undo(), state);
      for (const state of states.slice(1)) assert.deepEqual(game.redo(), state);
      for (const { position, legal, outcome } of states) {
        const resumed = new Game({ position, rules: rulesText(rules) }).state;
        assert.equal(resumed.position, position);
        if (!outcome) assert.deepEqual(resumed.legal, legal);
      }
    }),
    60,
  );
});

test('every action that the reference does not list is refused', () => {
  check(
    fc.property(anySize, anyRules, anySeed, (size, rules, seed) => {
      const random = randomSource(seed);
      const { game, states } = playBoth({
        size,
        rules,
        random,
        plies: random(8),
        position: random(4) ? randomPosition(random, size) : undefined,
      });
      const state = states.at(-1);
      const square = () => 'abcdefghi'[random(size)] + (1 + random(size));
      for (let tries = 0; tries < 40; tries++) {
        const from = square();
        const action = pick(random, [
          'pass',
          from,
          `x${from}`,
          `${from}-${square()}`,
          `${from}-${from[0]}${Number(from[1]) + 1}`,
        ]);
        if (state.legal.includes(action) || state.legal.includes(`x${action}`)) continue;
        assert.equal(refusalOf(() => game.play(action)).code, state.outcome ? 'game-over' : 'illegal-action');
      }
      assert.deepEqual(game.state, state);
    }),
    150,
  );
});

test('perft counts as the reference does', () => {
  check(
    fc.property(anySize, anyRules, anySeed, (size, rules, seed) => {
      const random = randomSource(seed);
      const { game, model } = playBoth({
        size,
        rules,
        random,
        plies: random(4),
        position: randomPosition(random, size),
      });
      const depth = size === 5 ? 3 : 2;
      assert.equal(perft(game.state.position, depth, rulesText(rules)), reference.perft(model.position, rules, depth));
    }),
    150,
  );
});
