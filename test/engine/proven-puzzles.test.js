import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Game } from '../../src/engine.ts';
import { lineFrom, playerAt } from '../../src/game/game-node.ts';

// The exact values need the solver's tables. This holds the page to all else that it says.
const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');
const page = readFileSync(new URL('../../demo/proven.html', import.meta.url), 'utf8');
const puzzles = [...page.matchAll(/<h2>(.*) \((\w+)\)<[^]*?"goal">(\w+)[^]*?position="(.*)">([^<]*)/g)].map(
  ([, theme, grade, side, position, record]) => ({ theme, grade, side, game: Game.fromRecord(record, { position }) }),
);

test('the proven puzzles are sixty, from easy to hard, on four themes, and say that a machine made them', () => {
  assert.equal(new Set(puzzles.map(({ game }) => game.tree.root.position)).size, 60);
  assert.match(puzzles.map(({ grade }) => grade).join(''), /^(easy)+(medium)+(hard)+$/);
  assert.equal(new Set(puzzles.map(({ theme }) => theme)).size, 4);
  assert.match(page, /Machine-made/);
});

test('each answers every first action, and counts the stones of its lines rightly', () => {
  for (const { side, game } of puzzles) {
    const { root } = game.tree;
    const { player, legal, position } = game.goTo(0);
    const leadAt = (node) => {
      const { black, white } = game.tree.stateAt(node).stones;
      return player === 'black' ? black - white : white - black;
    };
    assert.equal(side.toLowerCase(), player);
    assert.equal(playerAt(game.end.parent), player, position);
    assert.deepEqual(root.children.map(({ action }) => action).sort(), legal, position);
    for (const line of root.children.map(lineFrom)) {
      const [, verb, count] = /(gains|costs) (\w+) stone/.exec(line.map(({ comment }) => comment).join()) ?? [];
      const said = verb ? NUMBERS.indexOf(count) * (verb === 'gains' ? 1 : -1) : 0;
      assert.equal(leadAt(line.at(-1)) - leadAt(root), said, position);
    }
  }
});
