import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { Game } from '../../src/engine.ts';
import { lineFrom } from '../../src/game/game-node.ts';
import { attempt } from '../../src/game/puzzle.ts';
import { makeAction } from '../../src/notation/actions.ts';
import { makePosition } from '../../src/notation/positions.ts';
import { parseSquare } from '../../src/notation/squares.ts';
import { readLesson } from '../../tools/coach/read-lesson.ts';
import { after, boardAt, isForced } from '../ai/forcing.js';

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six'];

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

function puzzlesOf(page, count) {
  const puzzles = readLesson(page).map((puzzle) => ({ ...puzzle, sentence: puzzle.task, tree: puzzle.game.tree }));
  assert.equal(puzzles.length, count);
  return puzzles;
}

/** What a sentence asks: a test of the board, due after so many `spells`. A spell lasts as long as one player acts. */
function goalOf(sentence, start) {
  const { side } = start;
  const enemies = (board) => board.stoneCount(side ^ 1);
  const lead = (board) => board.stoneCount(side) - enemies(board);
  const [, square] = /^Step onto (\w\d)\.$/.exec(sentence) ?? [];
  if (square) return { side, spells: 1, isMet: (board) => board.cellAt(parseSquare(square, board.size)) === side };
  if (sentence.startsWith('Remove one')) return { side, spells: 1, isMet: (board) => board.side !== side };
  const [, victims] = /^Capture (\w+) stones?\.$/.exec(sentence) ?? [];
  const count = (word) => (NUMBERS.includes(word) ? NUMBERS.indexOf(word) : assert.fail(`"${word}" is not a number`));
  if (victims) {
    const left = enemies(start) - count(victims);
    return { side, spells: 1, isMet: (board) => enemies(board) <= left };
  }
  const [, player, gain, turns] =
    /^(Black|White) to play and (?:win|gain (\w+) stones?) in (\w+) turns?\.$/.exec(sentence) ??
    assert.fail(`Unknown goal: ${sentence}`);
  assert.equal(player, ['Black', 'White'][side]);
  const wanted = gain ? lead(start) + count(gain) : Infinity;
  return { side, spells: 2 * count(turns), isMet: (board) => !enemies(board) || lead(board) >= wanted };
}

/** Every position in which the reader can end this spell with the goal still forced. */
function goodEndings(board, goal, spells) {
  return board.legalActions().flatMap((action) =>
    after(board, action, spells, (left) => {
      if (left === spells) return goodEndings(board, goal, spells);
      return isForced(board, goal, left) ? [makePosition(board.position())] : [];
    }),
  );
}

function verify({ sentence, tree }) {
  const goal = goalOf(sentence, boardAt(tree, tree.root));
  const line = lineFrom(tree.root);
  const sideAt = (node) => boardAt(tree, node).side;
  let { spells } = goal;
  if (spells > 2) assert.ok(!isForced(boardAt(tree, tree.root), goal, spells - 2), 'fewer turns would do');

  for (const [ply, node] of line.entries()) {
    if (ply && sideAt(node) !== sideAt(node.parent)) spells--;
    if (sideAt(node) !== goal.side || spells <= 0) continue;
    const board = boardAt(tree, node);
    const ending =
      line.slice(ply).find((later) => sideAt(later) !== goal.side) ?? assert.fail('the solution stops short');
    assert.deepEqual(
      [...new Set(goodEndings(board, goal, spells))],
      [ending.position],
      `at ply ${ply}, only the solution reaches the goal`,
    );
    for (const mistake of node.children.slice(1)) {
      const action = board.legalActions().find((legal) => makeAction(legal, tree.size) === mistake.action);
      assert.ok(
        !after(board, action, spells, (left) => isForced(board, goal, left)),
        `${mistake.action} is no mistake`,
      );
      assert.ok(mistake.comment, `${mistake.action} has no comment`);
    }
  }
  assert.ok(spells <= 1 && goal.isMet(boardAt(tree, line.at(-1))), 'the solution is played to its end');
}

/** Tries every legal first action. Only an action that reaches the goal is right. */
function tryEveryAction({ sentence, game, tree }) {
  const board = boardAt(tree, tree.root);
  const goal = goalOf(sentence, board);
  for (const legal of board.legalActions()) {
    const action = makeAction(legal, tree.size);
    const { result } = attempt(game, tree.root, action);
    const reachesGoal = after(board, legal, goal.spells, (left) => isForced(board, goal, left));
    assert.match(result, reachesGoal ? /^(correct|solved)$/ : /^wrong$/, action);
  }
}

describe('the demo’s puzzles', () => {
  const puzzles = puzzlesOf('puzzles.html', 12);

  it('go from easy to hard, and each foresees a mistake', () => {
    assert.match(puzzles.map(({ grade }) => grade).join(''), /^(Easy)+(Medium)+(Hard)+$/);
    for (const { title, tree } of puzzles)
      assert.ok(
        lineFrom(tree.root).some(({ children }) => children.length > 1),
        title,
      );
  });

  for (const puzzle of puzzles) it(`${puzzle.title}: ${puzzle.sentence}`, () => verify(puzzle));

  it('give each legal first action a true verdict', () => puzzles.forEach(tryEveryAction));

  it('are checked by a search that refuses a false goal and a second solution', () => {
    const { tree } = Game.fromRecord('a2-a1', { position: '4w/5/5/bw1b1/1wb2 b move' });
    for (const sentence of ['Capture three stones.', 'Capture one stone.'])
      assert.throws(() => verify({ sentence, tree }), /only the solution/);
  });
});

describe('the demo’s course', () => {
  for (const exercise of puzzlesOf('learn.html', 10)) {
    it(`${exercise.title}: ${exercise.sentence}`, () => {
      if (exercise.title === 'Drawing') return verifyRepetition(exercise);
      // Any removal will do, so that exercise has no single solution to verify.
      if (exercise.title !== 'Blocked') verify(exercise);
      tryEveryAction(exercise);
    });
  }

  function verifyRepetition({ game, tree }) {
    const line = lineFrom(tree.root);
    assert.equal(line.at(-1).outcome.reason, 'repetition');
    for (const node of line.slice(0, -1).filter(({ ply }) => ply % 2 === 0)) {
      const accepted = tree.stateAt(node).legal.filter((action) => attempt(game, node, action).result !== 'wrong');
      assert.deepEqual(
        accepted,
        node.marks.map(({ square, to }) => `${square}-${to}`),
      );
    }
  }
});

describe('where no script runs', () => {
  it('each puzzle gives its stones, and not its solution', () => {
    for (const page of ['learn.html', 'puzzles.html', 'proven.html']) {
      assert.doesNotMatch(read(`demo/${page}`).replace(/<[^>]*>/g, ''), /[a-i]\d-[a-i]\d|[{}]/);
      for (const { fallback, game } of readLesson(page)) {
        const board = boardAt(game.tree, game.tree.root);
        const sides = fallback.split('White:').map((half) => half.match(/[a-i]\d/g));
        for (const [side, squares] of sides.entries()) {
          const cells = squares.map((square) => board.cellAt(parseSquare(square, board.size)));
          assert.deepEqual(cells, Array(board.stoneCount(side)).fill(side), fallback);
        }
      }
    }
  });
});

describe('the demo’s classic game', () => {
  it('is the printed game, with its lawful variations', () => {
    const [shown, printed] = [
      /record='([^']*)/.exec(read('demo/classic.html'))[1],
      read('test/cases/classic.siga'),
    ].map((record) => lineFrom(Game.fromRecord(record).tree.root));
    assert.deepEqual(
      shown.map(({ position }) => position),
      printed.map(({ position }) => position),
    );
    printed.forEach(
      ({ children: [, lawful] }, ply) => lawful && assert.equal(shown[ply].children[1].action, lawful.action),
    );
  });
});
