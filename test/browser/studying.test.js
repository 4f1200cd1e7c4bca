import {
  actionsOf,
  afterAChanceToAct,
  buttonNamed,
  eventsOf,
  expect,
  find,
  findAll,
  mount,
  press,
  settled,
  showEntry,
  status,
  tap,
  until,
} from './helpers.js';

const FIVE = 'a1 a2 b1 b2 c1';
const tries = (board) => findAll(board, '.try [part=move]').map(({ textContent }) => textContent);

describe('in a finished game', () => {
  afterEach(() => localStorage.clear());

  it('a tap is a try beside the game, also after a reload', async () => {
    const board = await mount('storage-key="finished"', FIVE);
    await board.resign();
    await showEntry(board, 'a2');
    await tap(board, 'e5');
    const reloaded = await mount('storage-key="finished"');
    for (const one of [board, reloaded]) {
      expect([await actionsOf(one), tries(one)]).to.eql(['1. a1 a2 2. b1 (2. e5 {[%try]}) b2 3. c1', ['e5']]);
      expect(await one.toRecord()).to.contain('[Result "white"]');
    }
  });

  it('the arrows only step, and nothing is offered that would play on', async () => {
    const board = await mount('ai="white" level="1"', `[Result "white"] ${FIVE}`);
    const record = await board.toRecord();
    for (const name of ['Back', 'Back', 'Back', 'Forward']) await press(board, name);
    await afterAChanceToAct();
    const offered = ['Undo', 'Resign', 'Offer draw', 'Place the rest for me'].filter((name) =>
      buttonNamed(board, name),
    );
    expect([board.state.ply, offered, await board.toRecord()]).to.eql([3, [], record]);
  });

  it('taking back reopens it', async () => {
    const board = await mount('', `[Result "white"] ${FIVE}`);
    await press(board, 'Take back');
    await tap(board, 'e5');
    expect(await board.toRecord()).to.match(/"siga"\]\s+1\. a1 a2 2\. b1 b2 3\. c1 e5\s$/);
  });

  it('play() keeps its meaning, and replaces the rest', async () => {
    const board = await mount('', `[Result "white"] ${FIVE}`);
    await board.goTo(2);
    await board.play('e5');
    expect(await actionsOf(board)).to.equal('1. a1 a2 2. e5');
  });
});

describe('in an unfinished game', () => {
  for (const [answer, expected] of Object.entries({
    Cancel: '1. a1 a2 2. b1 b2 3. c1',
    'Only try it': '1. a1 a2 2. b1 (2. e5 {[%try]}) b2 3. c1',
    Replace: '1. a1 a2 2. e5',
  })) {
    it(`acting from an earlier entry asks first: ${answer}`, async () => {
      const board = await mount('', FIVE);
      await showEntry(board, 'a2');
      await tap(board, 'e5');
      expect(eventsOf(board, 'before-action')).to.eql([]);
      await press(board, answer);
      expect(await actionsOf(board)).to.equal(expected);
    });
  }

  it('Undo and then playing replaces', async () => {
    const board = await mount('', FIVE);
    await press(board, 'Undo');
    await tap(board, 'e5');
    expect(await actionsOf(board)).to.equal('1. a1 a2 2. b1 b2 3. e5');
  });

  it('Resign from an earlier entry ends the whole game', async () => {
    const board = await mount('', FIVE);
    await showEntry(board, 'a2');
    await press(board, 'Resign');
    await press(board, 'Resign');
    expect([board.state.ply, status(board)]).to.eql([5, 'White wins: Black resigned']);
  });
});

describe('a reader’s try', () => {
  it('does not join the author’s variation', async () => {
    const board = await mount('mode="replay"', 'a1 a2 (b2) c1');
    await showEntry(board, 'b2');
    await tap(board, 'e5');
    await press(board, 'Return to the game');
    await showEntry(board, 'b2');
    expect([(await board.goTo('end')).ply, tries(board)]).to.eql([2, ['e5']]);
  });

  it('at a puzzle is gone when the mode changes', async () => {
    const board = await mount('mode="puzzle"', 'a1 (e5 {No.}) a2');
    const record = await board.toRecord();
    await tap(board, 'b3');
    board.mode = 'play';
    await settled(board);
    await until(() => board.state.ply === 0);
    expect([await board.toRecord(), find(board, '[part~=stone]')]).to.eql([record, null]);
  });
});

describe('a call’s arguments', () => {
  it('are copied at the call, from a framework’s proxy too, and outlast the board’s removal', async () => {
    const board = await mount('', 'a1');
    const note = { comment: 'first', glyph: '!' };
    const annotated = board.annotate(new Proxy(note, {}));
    Object.assign(note, { comment: 'second', marks: 'z9' });
    await annotated;
    await board.play('a2');
    const holder = board.parentNode;
    board.remove();
    await settled(board);
    holder.append(board);
    expect(await actionsOf(board)).to.equal('1. a1! {first} a2');
    expect((await board.newGame(new Proxy({ size: 7 }, {}))).size).to.equal(7);
  });
});
