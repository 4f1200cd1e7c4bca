import {
  afterAChanceToAct,
  buttonNamed,
  eventsOf,
  expect,
  find,
  keys,
  mount,
  press,
  refusalOf,
  settled,
  status,
  tap,
  textOf,
  type,
  until,
} from './helpers.js';

const TWO_TURNS = `[Position "4w/5/3b1/1bw2/5 b move"] [Rules "siga capture=optional"] {Win both stones.}
  1. d3-d2 {One down.} (d3-d4 {Too slow.}) 2. e5-e4 3. d2-e2 4. e4-e5`;
const ANY_ORDER = '[Position "bw2w/2b2/5/2b2/bw3 b move"] c4-c5 c2-c1';
const LESS = '[Position "w4/2bb1/www1b/wb3/1wb1b b move"]';
const STROKE = '[Position "wb1b1/1bbw1/1bw1b/w1bw1/w1wbw b move"]';
const results = (board) => eventsOf(board, 'puzzle').map(({ result }) => result);
const puzzle = (record, more = '') => mount(`mode="puzzle" ${more}`, record);

describe('a puzzle', () => {
  it('hides its solution, plays the replies and says when it is solved', async () => {
    const board = await puzzle(TWO_TURNS);
    expect([textOf(board, 'comment'), board.state.ply]).to.eql(['Win both stones.', 0]);
    expect(board.shadowRoot.textContent).not.to.match(/d3-d2|One down/);
    await tap(board, 'd3-d2');
    await until(() => board.state.ply === 2);
    expect([status(board), textOf(board, 'comment')]).to.eql(['Right! Black to play', 'One down.']);
    await tap(board, 'd2-e2');
    await until(() => board.state.ply === 4);
    expect([results(board), status(board)]).to.eql([['correct', 'solved'], 'Solved!']);
    expect(eventsOf(board, 'action').map(({ source }) => source)).to.eql(['user', 'replay', 'user', 'replay']);
    await press(board, 'Start over');
    expect([board.state.ply, status(board)]).to.eql([0, 'Find the best play. Black to play']);
  });

  it('gives the author’s comment on a foreseen mistake, and waits for a retry', async () => {
    const board = await puzzle(TWO_TURNS);
    await tap(board, 'd3-d4');
    await afterAChanceToAct();
    expect([results(board), textOf(board, 'comment'), board.state.ply]).to.eql([['wrong'], 'Too slow.', 1]);
    await press(board, 'Try again');
    expect([board.state.ply, textOf(board, 'comment')]).to.eql([0, 'Win both stones.']);
    await tap(board, 'd3-d4 d3-d2');
    expect(results(board)).to.eql(['wrong', 'wrong', 'correct']);
  });

  it('plays out the author’s refutation, and keeps all its comments in view', async () => {
    const board = await puzzle(`${LESS} {Gain one.} b2-c2 (c1-c2 {Go on.} c4-b4 a3-b3 {One.} a5-b5 {Two.})`);
    await tap(board, 'c1-c2');
    await until(() => board.state.ply === 4);
    expect([status(board), textOf(board, 'comment')]).to.eql(['Wrong. Try again.', 'Go on. One. Two.']);
    await press(board, 'Try again');
    expect([board.state.ply, textOf(board, 'comment')]).to.eql([0, 'Gain one.']);
  });

  it('answers any other mistake with the computer’s reply, and keeps both out of the record', async () => {
    const board = await puzzle(`${STROKE} e3-d3`);
    const record = await board.toRecord();
    await board.play('e3-e2');
    await until(() => board.state.ply === 2);
    await afterAChanceToAct();
    expect([board.state.ply, textOf(board, 'comment'), await board.toRecord()]).to.eql([
      2,
      'With the solution, Black gains 3 stones in one turn. With e3-e2, Black breaks even by then. ' +
        'White answers a2-a3 and takes a stone.',
      record,
    ]);
    await Promise.all([board.play('e3-e4'), board.play('e3-d3')]);
    expect(eventsOf(board, 'puzzle').map(({ result, mistakes }) => `${result} ${mistakes}`)).to.eql([
      'wrong 1',
      'wrong 2',
      'solved 2',
    ]);
  });

  it('says no more of a sound action than that it was not asked for, with no old comment under it', async () => {
    const board = await puzzle('[Position "w3w/5/5/5/b3b b move"] {Go up.} a1-a2');
    await tap(board, 'e1-e2');
    await until(() => textOf(board, 'comment'));
    expect([textOf(board, 'comment'), board.state.ply]).to.eql([
      'The computer finds no fault with e1-e2, but this puzzle has another answer.',
      1,
    ]);
  });

  it('shows the solution from where the reader stands, and then steps through it', async () => {
    const board = await puzzle(TWO_TURNS);
    await tap(board, 'd3-d4');
    await press(board, 'Show the solution');
    await until(() => board.state.ply === 4);
    expect(eventsOf(board, 'solution')).to.eql([{ type: 'siga-solution', mistakes: 1, hints: 0 }]);
    expect([results(board), status(board), textOf(board, 'comment')]).to.eql([
      ['wrong'],
      'Solution shown',
      'One down.',
    ]);
    await press(board, 'Back');
    await keys(board, 'ArrowLeft', 'ArrowLeft');
    await afterAChanceToAct();
    expect([board.state.ply, status(board)]).to.eql([1, 'Solution shown']);
    expect(buttonNamed(await puzzle(TWO_TURNS, 'hide="solution"'), 'Show the solution')).to.equal(undefined);
  });

  it('stays solved under a storage key, beside a game that is saved there', async () => {
    localStorage.clear();
    await (await mount('storage-key="shared"')).play('a1');
    const saved = localStorage.getItem('shared');
    const open = (record) => puzzle(record, 'storage-key="shared"');
    await (await open(`${STROKE} e3-d3`)).play('e3-e2');
    const second = await open(`${STROKE} e3-d3`);
    await second.play('e3-d3');
    expect(eventsOf(second, 'puzzle')[0]).to.include({ result: 'solved', mistakes: 1 });
    expect(status(await open(`${STROKE} e3-d3`))).to.equal('Solved!');
    expect(status(await open(TWO_TURNS))).to.match(/^Find/);
    expect(localStorage.getItem('shared')).to.equal(saved);
    localStorage.clear();
  });

  it('takes another order of captures that reaches the same position', async () => {
    const board = await puzzle(ANY_ORDER);
    await tap(board, 'c2-c1');
    expect((await board.hint()).action).to.equal('c4-c5');
    await tap(board, 'c4-c5');
    expect(results(board)).to.eql(['correct', 'solved']);
  });

  it('refuses a capture from which that position cannot be reached', async () => {
    const board = await puzzle('[Position "bw1bw/2b2/5/5/w4 b move"] c4-c5');
    await tap(board, 'd5-c5');
    expect(results(board)).to.eql(['wrong']);
  });

  it('takes a turn’s two stones in either order', async () => {
    const board = await puzzle('b3 d3');
    await tap(board, 'd3 b3');
    expect(find(board, '[aria-live]').textContent).to.equal('Black placed b3. Solved!');
    expect((await refusalOf(board.play('a1'))).code).to.equal('game-over');
    expect(results(board)).to.eql(['correct', 'solved']);
  });

  it('is for the side that acts first, after any Setup', async () => {
    const board = await puzzle('[Setup "5/5/wb3/2w2/4b w move"] c2-c3');
    await until(() => board.state.ply === 1);
    await tap(board, 'c2-c3');
    expect(results(board)).to.eql(['solved']);
  });

  it('does not count an illegal action as an attempt, nor name the answer in refusing it', async () => {
    const board = await puzzle(ANY_ORDER);
    await tap(board, 'c2-c3');
    expect([results(board), status(board)]).to.eql([[], 'Black must capture']);
  });

  it('hints at the stone first, and then at the step', async () => {
    const board = await puzzle(TWO_TURNS);
    for (const hint of ['Hint: d3', 'Hint: d3-d2', 'Hint: d3-d2']) {
      await press(board, 'Hint');
      await until(() => status(board) === hint);
      expect(find(board, '[part=marks]').children).to.have.length(1);
    }
    expect(eventsOf(board, 'hint').map(({ hints }) => hints)).to.eql([1, 2]);
  });

  it('goes back to its start when a game in another mode becomes one', async () => {
    const board = await mount('', ANY_ORDER);
    board.mode = 'puzzle';
    await until(() => board.state.ply === 0);
    expect(buttonNamed(board, 'Hint').hasAttribute('aria-disabled')).to.equal(false);
  });

  it('leaves no wrong attempt on the board when it becomes a game, foreseen or not', async () => {
    for (const action of ['d3-d4', 'b2-a2']) {
      const board = await puzzle(TWO_TURNS);
      await board.play(action);
      board.mode = 'play';
      await settled(board);
      expect(board.state.ply).to.equal(0);
    }
  });

  it('can be solved with the keyboard alone', async () => {
    const board = await puzzle(TWO_TURNS);
    await keys(board, 'Tab');
    await type(board, 'd3-d2');
    await until(() => board.state.ply === 2);
    await type(board, 'd2-e2');
    expect(results(board)).to.eql(['correct', 'solved']);
  });
});
