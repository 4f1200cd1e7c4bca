import { buttonNamed, eventsOf, expect, insert, mount, press, status, tap } from './helpers.js';

const LAST_STONE = '5/2b2/bw3/5/5 b move';
const TWO_STONES = '5/2b2/bw3/5/4w b move';
const verdicts = (board) => eventsOf(board, 'goal').map(({ met }) => met);

describe('a goal', () => {
  const ENDINGS = {
    'a win': (board) => board.play('c4-c3'),
    'a draw': (board) => board.agreeDraw(),
    'a loss': (board) => board.resign('black'),
  };
  for (const [goal, expected] of Object.entries({
    win: [true, false, false],
    draw: [true, true, false],
    capture: [true, false, false],
  })) {
    it(`${goal} is judged on ${Object.keys(ENDINGS).join(', ')}`, async () => {
      const found = [];
      for (const end of Object.values(ENDINGS)) {
        const board = await mount(`goal="${goal}" position="${LAST_STONE}"`);
        await end(board);
        found.push(...verdicts(board));
      }
      expect(found).to.eql(expected);
    });
  }

  it('capture counts only the reader’s, and is met once, after the action’s own events', async () => {
    const theirs = await mount(`goal="capture" player="white" position="${TWO_STONES}"`);
    await theirs.play('c4-c3');
    expect(verdicts(theirs)).to.eql([]);
    const board = await mount(`goal="capture" position="${TWO_STONES}"`);
    await tap(board, 'c4-c3');
    expect(board.events.at(-1)).to.eql({ type: 'siga-goal', met: true });
    await board.resign('black');
    expect([verdicts(board), status(board)]).to.eql([[true], 'Goal met! White wins: Black resigned']);
  });

  it('place is met by the last stone, and missed by resigning before it', async () => {
    const markup = 'goal="place" position="bbbww/bbwbb/ww1ww/wbwwb/bbw1b w place"';
    const [board, resigned] = [await mount(markup), await mount(markup)];
    await board.play('d1');
    await resigned.resign();
    expect([verdicts(board), verdicts(resigned)]).to.eql([[true], [false]]);
  });

  it('counts a hint once for each position', async () => {
    const board = await mount(`goal="capture" position="${TWO_STONES}"`);
    await board.run('hint');
    await board.run('hint');
    expect(eventsOf(board, 'hint')).to.eql([{ type: 'siga-hint', mistakes: 0, hints: 1 }]);
  });

  it('is a fault in the markup if it is decided before the first move', async () => {
    const board = insert(`<siga-board goal="place" position="${TWO_STONES}"></siga-board>`);
    await board.ready;
    expect([verdicts(board), eventsOf(board, 'error').map(({ code }) => code)]).to.eql([[], ['bad-attribute']]);
    expect(status(board)).to.contain('decided before the first move');
  });

  it('offers another try at the task, also of a record and after a reload, and no other game', async () => {
    localStorage.clear();
    const open = () => mount('goal="win" storage-key="task"', 'a1 b1 c1 d1');
    await (await open()).resign('black');
    const board = await open();
    expect([verdicts(board), status(board)]).to.eql([[], 'Goal missed. White wins: Black resigned']);
    await press(board, 'Try again');
    expect([board.state.ply, board.state.outcome]).to.eql([4, null]);
    await tap(board, 'e1');
    await press(board, 'Start over');
    await press(board, 'Cancel');
    await press(board, 'Menu');
    expect([board.state.ply, buttonNamed(board, 'New game'), buttonNamed(board, 'Open')]).to.eql([
      5,
      undefined,
      undefined,
    ]);
    localStorage.clear();
  });
});
