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
  status,
  tap,
  textOf,
  type,
  until,
} from './helpers.js';

const TWO_TURNS = `[Position "4w/5/3b1/1bw2/5 b move"] [Rules "siga capture=optional"] {Win both stones.}
  1. d3-d2 {One down.} (d3-d4 {Too slow.}) 2. e5-e4 3. d2-e2 4. e4-e5`;
const ANY_ORDER = '[Position "bw2w/2b2/5/2b2/bw3 b move"] c4-c5 c2-c1';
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

  it('takes back any other mistake itself, and keeps it out of the record', async () => {
    const board = await puzzle(TWO_TURNS);
    const record = await board.toRecord();
    await board.play('b2-a2');
    await until(() => board.state.ply === 0);
    expect([status(board), await board.toRecord()]).to.eql(['Wrong. Try again. Black to play', record]);
    await Promise.all([board.play('b2-b1'), board.play('d3-d2')]);
    expect(results(board)).to.eql(['wrong', 'wrong', 'correct']);
  });

  it('takes another order of captures that reaches the same position', async () => {
    const board = await puzzle(ANY_ORDER);
    await tap(board, 'c2-c1');
    expect((await board.hint()).action).to.equal('c4-c5');
    await tap(board, 'c4-c5');
    expect(results(board)).to.eql(['correct', 'solved']);
  });

  it('refuses a capture from which that position cannot be reached', async () => {
    const board = await puzzle('[Position "bw1bw/2b2/5/5/5 b move"] c4-c5');
    await tap(board, 'd5-c5');
    expect(results(board)).to.eql(['wrong']);
  });

  it('takes a turn’s two stones in either order', async () => {
    const board = await puzzle('b3 d3');
    await tap(board, 'd3 b3');
    expect(find(board, '[aria-live]').textContent).to.equal('Black placed b3');
    expect((await refusalOf(board.play('a1'))).code).to.equal('game-over');
    expect(results(board)).to.eql(['correct', 'solved']);
  });

  it('is for the side that acts first, after any Setup', async () => {
    const board = await puzzle('[Setup "5/5/wb3/2w2/4b w move"] c2-c3');
    await until(() => board.state.ply === 1);
    await tap(board, 'c2-c3');
    expect(results(board)).to.eql(['solved']);
  });

  it('does not count an illegal action as an attempt', async () => {
    const board = await puzzle(ANY_ORDER);
    await tap(board, 'c2-c3');
    expect([results(board), status(board)]).to.eql([[], 'Black must capture: c2-c1, c4-c5']);
  });

  it('hints at the stone first, and then at the step', async () => {
    const board = await puzzle(TWO_TURNS);
    for (const hint of ['Hint: d3', 'Hint: d3-d2']) {
      await press(board, 'Hint');
      await until(() => status(board) === hint);
      expect(find(board, '[part=marks]').children).to.have.length(1);
    }
  });

  it('goes back to its start when a game in another mode becomes one', async () => {
    const board = await mount('', ANY_ORDER);
    board.mode = 'puzzle';
    await until(() => board.state.ply === 0);
    expect(buttonNamed(board, 'Hint').hasAttribute('aria-disabled')).to.equal(false);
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
