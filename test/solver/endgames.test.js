import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { Game } from '../../src/engine.ts';
import { build } from '../../tools/solver/build.ts';
import { Solver, VALUE_NAMES } from '../../tools/solver/solver.ts';

const MOST_STONES = 3;

const endgames = readFileSync(new URL('../cases/endgames.tsv', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t'))
  .map(([position, result]) => ({ state: new Game({ position }).state, result }))
  // White's wins are looked up with the colours swapped, so neither side may have more.
  .filter(({ state: { size, stones } }) => size === 5 && Math.max(stones.black, stones.white) <= MOST_STONES);

const folder = mkdtempSync(join(tmpdir(), 'siga-solver-'));
let solver;

before(() => {
  execFileSync(build('solve-moving', folder), [folder, String(MOST_STONES)], { stdio: 'ignore' });
  solver = new Solver(folder);
});

after(() => {
  solver?.close();
  rmSync(folder, { recursive: true });
});

test('the solver agrees with the endgames that another program solved', async () => {
  assert.ok(endgames.length > 300, `only ${endgames.length} endgames`);
  for (const { state, result } of endgames) {
    const forBlack = (await solver.valueOf(state.position)) * (state.player === 'black' ? 1 : -1);
    assert.equal(VALUE_NAMES[forBlack + 1], result, state.position);
  }
});

test("a position's value is the best that the engine's legal actions lead to", async () => {
  for (const { state } of endgames) {
    const actions = await solver.actionValues(state.position);
    assert.deepEqual(actions.map(({ action }) => action).sort(), state.legal);
    assert.equal(Math.max(...actions.map(({ value }) => value)), await solver.valueOf(state.position), state.position);
  }
});

test('a position of another size, and a folder with no tables, are refused', async () => {
  await assert.rejects(solver.valueOf('7/7/7/7/7/7/7 b place'), /cannot read/);
  assert.throws(() => new Solver(join(folder, 'none')), /has no tables/);
});
