import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { SigaError } from '../../src/engine.ts';
import { OPTIONS } from './reference.js';

export const CASES = new URL('../cases/', import.meta.url);

export function readCase(name) {
  return readFileSync(new URL(name, CASES), 'utf8');
}

export function caseLines(name) {
  return readCase(name).trim().split('\n');
}

/** The SigaError that `act` throws. */
export function refusalOf(act) {
  try {
    act();
  } catch (error) {
    if (error instanceof SigaError) return error;
    throw error;
  }
  return assert.fail('Nothing was refused');
}

/** Runs a property with a fixed seed. Set SEED to try another, and RUNS to multiply the runs. */
export function check(property, runs) {
  fc.assert(property, { seed: Number(process.env.SEED ?? 1836), numRuns: runs * Number(process.env.RUNS ?? 1) });
}

/** A seeded source of whole numbers below a bound. */
export function randomSource(seed) {
  let state = seed >>> 0;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

export function pick(random, items) {
  return items[random(items.length)];
}

/** Every combination of the rule options. */
export const ALL_RULES = Object.entries(OPTIONS).reduce(
  (sets, [option, values]) => sets.flatMap((rules) => values.map((value) => ({ ...rules, [option]: value }))),
  [{}],
);

export function rulesText(rules) {
  return ['siga', ...Object.entries(rules).map((entry) => entry.join('='))].join(' ');
}

/** A position in the moving phase with stones of both sides, from nearly empty to nearly full. */
export function randomPosition(random, size) {
  const owned = (size * size - 1) / 2;
  const count = () => pick(random, [1 + random(3), 1 + random(owned), owned - random(2)]);
  const stones = 'b'.repeat(count()) + 'w'.repeat(count());
  const cells = [];
  for (const cell of stones.padEnd(size * size, '.')) cells.splice(random(cells.length + 1), 0, cell);
  return `${cells
    .join('')
    .match(new RegExp(`.{${size}}`, 'g'))
    .join('/')} ${pick(random, 'bw')} move`;
}

/** All that a record should keep of a tree, as plain data. */
export function describeTree({ size, rules, tags, root }) {
  const describe = ({
    kind,
    action,
    victims,
    position,
    ply,
    turn,
    outcome,
    comment,
    marks,
    glyph,
    lead,
    children,
  }) => ({
    kind,
    action,
    victims,
    position,
    ply,
    turn,
    outcome,
    comment,
    marks,
    glyph,
    lead,
    children: children.map(describe),
  });
  return { size, rules, tags, root: describe(root) };
}
