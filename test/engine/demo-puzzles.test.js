import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { refute } from '../../src/ai/refutation.ts';
import { Game } from '../../src/engine.ts';
import { lineFrom } from '../../src/game/game-node.ts';
import { attempt } from '../../src/game/puzzle.ts';
import { makeAction } from '../../src/notation/actions.ts';
import { makePosition, parsePosition } from '../../src/notation/positions.ts';
import { parseSquare } from '../../src/notation/squares.ts';
import { Board } from '../../src/rules/board.ts';
import { readLesson } from '../../tools/coach/read-lesson.ts';

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six'];
const SEARCH_DEPTH = 100;

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

function puzzlesOf(page, count) {
  const puzzles = readLesson(page).map((puzzle) => ({ ...puzzle, sentence: puzzle.task, tree: puzzle.game.tree }));
  assert.equal(puzzles.length, count);
  return puzzles;
}

function boardAt({ size, rules }, { position }) {
  const board = new Board(size, rules, SEARCH_DEPTH);
  board.load(parsePosition(position));
  return board;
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

/** Gives what `look` finds after an action, with the spells that are then left. */
function after(board, action, spells, look) {
  const { side } = board;
  board.make(action);
  const found = look(board.side === side ? spells : spells - 1);
  board.unmake();
  return found;
}

/** Whether the goal is reached against every defence. */
function isForced(board, goal, spells) {
  const actions = spells && board.stoneCount(goal.side ^ 1) ? board.legalActions() : [];
  if (!actions.length) return goal.isMet(board);
  const succeeds = (action) => after(board, action, spells, (left) => isForced(board, goal, left));
  return board.side === goal.side ? actions.some(succeeds) : actions.every(succeeds);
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

/** Plays a reason's actions in a game of its own, and compares what happens with what the reason says. */
function verifyCost({ rules, position, player }, action, { line, reason }) {
  const game = new Game({ rules, position });
  game.play(action);
  for (const step of reason.rest) {
    assert.equal(game.state.player, player);
    game.play(step);
  }
  const before = game.state.stones[player];
  for (const step of reason.reply) {
    assert.notEqual(game.state.player, player);
    game.play(step);
  }
  const { stones, outcome } = game.state;
  assert.ok(outcome || game.state.player === player, 'the reply is a whole turn');
  assert.equal(reason.lost, before - stones[player]);
  assert.deepEqual(line, [...reason.rest, ...reason.reply]);
}

/** Tries every legal first action, and gives the kind of each answer. Only an action that reaches the goal is right. */
async function tryEveryAction({ sentence, game, tree }) {
  const start = tree.stateAt(tree.root);
  const board = boardAt(tree, tree.root);
  const goal = goalOf(sentence, board);
  const answers = [];
  for (const legal of board.legalActions()) {
    const action = makeAction(legal, tree.size);
    const { result } = attempt(game, tree.root, action);
    const reachesGoal = after(board, legal, goal.spells, (left) => isForced(board, goal, left));
    assert.match(result, reachesGoal ? /^(correct|solved)$/ : /^wrong$/, action);
    if (reachesGoal) continue;
    const refutation = await refute(game);
    if (refutation.reason.reply) verifyCost(start, action, refutation);
    else assert.equal(refutation.reason, game.node.comment ? 'author' : 'unasked');
    answers.push(refutation.reason.reply ? 'computer' : refutation.reason);
  }
  return answers;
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

  it('give each legal first action a true verdict, and each wrong one a true reason', async (t) => {
    const answers = [];
    for (const puzzle of puzzles) answers.push(...(await tryEveryAction(puzzle)));
    const count = (kind) => answers.filter((answer) => answer === kind).length;
    t.diagnostic(['author', 'computer', 'unasked'].map((kind) => `${kind}: ${count(kind)}`).join(', '));
    assert.ok(count('unasked') < answers.length / 10, 'the computer sees what is wrong with nearly all');
  });

  it('are checked by a search that refuses a false goal and a second solution', () => {
    const { tree } = Game.fromRecord('a2-a1', { position: '4w/5/5/bw1b1/1wb2 b move' });
    for (const sentence of ['Capture three stones.', 'Capture one stone.'])
      assert.throws(() => verify({ sentence, tree }), /only the solution/);
  });
});

describe('the demo’s course', () => {
  for (const exercise of puzzlesOf('learn.html', 10)) {
    it(`${exercise.title}: ${exercise.sentence}`, async () => {
      if (exercise.title === 'Drawing') return verifyRepetition(exercise);
      // Any removal will do, so that exercise has no single solution to verify.
      if (exercise.title !== 'Blocked') verify(exercise);
      await tryEveryAction(exercise);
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
