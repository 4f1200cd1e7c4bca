import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { hasWall } from '../../src/ai/balance.ts';
import { inRecordOrder, lineFrom, playerAt } from '../../src/game/game-node.ts';
import { readLesson } from '../../tools/coach/read-lesson.ts';

// The exact values need the solver's tables. This holds the page to all else that it says.
const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');
const puzzles = readLesson('proven.html');

/** How far the reader is ahead at the end of the line through `node`. A stone that is still to be placed counts. */
function leadAtEnd(tree, node) {
  return leadAt(tree, lineFrom(node).at(-1));
}

function leadAt(tree, node) {
  const { phase, stones } = tree.stateAt(node);
  const { black, white } = phase === 'place' ? { black: 12, white: 12 } : stones;
  return playerAt(tree.root) === 'black' ? black - white : white - black;
}

test('the proven puzzles are sixty, from easy to hard, on four themes, and say that a machine made them', () => {
  assert.equal(new Set(puzzles.map(({ game }) => game.tree.root.position)).size, 60);
  assert.match(puzzles.map(({ grade }) => grade).join(''), /^(Easy)+(Medium)+(Hard)+$/);
  assert.equal(new Set(puzzles.map(({ title }) => title)).size, 4);
  assert.match(readFileSync('demo/proven.html', 'utf8'), /Machine-made/);
  for (const { task, game } of puzzles) assert.ok(task.toLowerCase().startsWith(playerAt(game.tree.root)), task);
});

test('every figure in their comments is that of its line', () => {
  let figures = 0;
  for (const { id, game } of puzzles) {
    const { tree } = game;
    for (const { node } of inRecordOrder(tree.root).filter(({ node }) => node.parent && node.comment)) {
      const [, verb, count = 'no'] = /(gains|costs) (\w+) stone/.exec(node.comment) ?? [];
      const gain = leadAtEnd(tree, node) - leadAt(tree, tree.root);
      assert.equal(NUMBERS.indexOf(count), verb === 'costs' ? -gain : gain, `${id}: ${node.comment}`);
      const [, shortfall] = /does (\w+) stones? better/.exec(node.comment) ?? [];
      if (shortfall) assert.equal(NUMBERS.indexOf(shortfall), leadAtEnd(tree, tree.root) - leadAtEnd(tree, node), id);
      figures++;
    }
  }
  assert.ok(figures > 2 * puzzles.length);
});

test('each answers every action of the reader’s at every step, and shows a loss until it can be seen', () => {
  for (const { id, game } of puzzles) {
    const { tree } = game;
    const reader = playerAt(tree.root);
    const check = (node) => {
      const actions = node.children.map(({ action }) => action).sort();
      if (playerAt(node) === reader && actions.length) assert.deepEqual(actions, tree.stateAt(node).legal, id);
      for (const child of node.children) (child.glyph === '?' ? checkWrong : check)(child);
    };
    const checkWrong = (node) => {
      const end = lineFrom(node).at(-1);
      const [, verdict] = /^That (loses|only draws)\b/.exec(node.comment);
      if (verdict === 'loses') assert.ok(leadAt(tree, end) <= -2, `${id}: ${node.action}`);
      if (node.comment.includes('wall')) assert.ok(hasWall(tree.boardAt(end), reader === 'black' ? 1 : 0), id);
      else assert.match(node.comment, verdict === 'loses' ? /better\.$/ : /(better|for ever)\.$/);
    };
    check(tree.root);
  }
});
