import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { chooseAction } from '../../dist/ai.js';
import { Game, SigaError, perft } from '../../dist/engine.js';
import { assertHasAll, assertKeeps, fixture, unwrapped } from './helpers.js';

const released = fixture('interface.json');
const pathTo = (file) => fileURLToPath(new URL(`../../${file}`, import.meta.url));

test('the package keeps its entries, and each entry its values', async () => {
  assertHasAll(Object.keys(JSON.parse(readFileSync(pathTo('package.json'))).exports), released.entries);
  for (const [entry, { values }] of Object.entries(released.exports)) {
    assertHasAll(Object.keys(await import(`../../dist/${entry}.js`)), values);
  }
});

test('each entry keeps its types, and MessageKey its keys', () => {
  const sourceOf = (entry) => pathTo(`src/${entry}.ts`);
  const program = ts.createProgram(Object.keys(released.exports).map(sourceOf), {
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    lib: ['lib.es2022.d.ts'],
    types: [],
  });
  const checker = program.getTypeChecker();
  const exportsOf = (entry) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(sourceOf(entry))));
  for (const [entry, { types }] of Object.entries(released.exports)) {
    assertHasAll(
      exportsOf(entry).map(({ name }) => name),
      types,
    );
  }
  const messageKey = checker.getAliasedSymbol(exportsOf('index').find(({ name }) => name === 'MessageKey'));
  assertHasAll(
    checker.getDeclaredTypeOfSymbol(messageKey).types.map(({ value }) => value),
    released.messageKeys,
  );
});

test('Game, perft and chooseAction are called as they were', async () => {
  const game = new Game({ size: 7, rules: 'seega' });
  assertKeeps(game.play('a4'), { size: 7, rules: 'seega', ply: 1 });
  const choice = await chooseAction(game, { level: 1, seed: 1 });
  assertHasAll(Object.keys(choice), ['action', 'score', 'depth', 'nodes', 'line']);
  const plies = [game.play(choice.action), game.undo(), game.redo(), game.goTo(0), game.goTo('end')];
  assert.deepEqual(
    plies.map(({ ply }) => ply),
    [2, 1, 2, 0, 2],
  );
  assertKeeps(game.resign().outcome, { winner: 'black', reason: 'resignation' });
  assert.throws(
    () => game.play('g7'),
    (error) => error instanceof SigaError && error.code === 'game-over',
  );
  assertKeeps(new Game().agreeDraw().outcome, { winner: null, reason: 'agreement' });
  assert.equal(perft('5/5/5/5/5 b place', 2, 'siga'), 24 * 23);
});

for (const { name, record, positions, end } of fixture('records.json')) {
  test(`a record opens whole: ${name}`, () => {
    const game = Game.fromRecord(record);
    assert.equal(unwrapped(game.toRecord()), unwrapped(record));
    assertKeeps(game.goTo('end'), end);
    assert.deepEqual(
      positions.map((_, ply) => game.goTo(ply).position),
      positions,
    );
  });
}
