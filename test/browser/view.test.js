import {
  FREED,
  actionsOf,
  afterAChanceToAct,
  buttonNamed,
  expect,
  fetchCase,
  find,
  insert,
  mount,
  press,
  refusalOf,
  showEntry,
  tap,
  until,
} from './helpers.js';

const names = (board) => board.view.commands.map(({ name }) => name);

describe('the view', () => {
  it('is null until the board is ready, and then frozen plain data', async () => {
    const board = insert(`<siga-board position="${FREED}"></siga-board>`);
    expect(board.view).to.equal(null);
    await board.ready;
    expect(JSON.parse(JSON.stringify(board.view))).to.eql(board.view);
    for (const part of [board.view, board.view.actions[0].captured, board.view.commands])
      expect(Object.isFrozen(part)).to.equal(true);
  });

  it('is whole with no controls: refusals, captures, commands and the evaluation', async () => {
    const [full, bare] = [
      await mount(`position="${FREED}"`),
      await mount(`position="${FREED}" controls="none" evaluation="shown"`),
    ];
    expect(names(bare)).to.have.members(names(full).filter((name) => name !== 'menu'));
    await tap(bare, 'a1');
    expect(bare.view.notice).to.equal('The stone on a1 has no empty square next to it');
    await tap(bare, 'b2');
    expect([bare.view.selected, bare.view.actions]).to.eql(['b2', [{ action: 'b2-c2', captured: ['d2'] }]]);
    await until(() => bare.view.prospects > 0);
    await bare.run('hint');
    expect(bare.view.marks).to.equal('b2-c2');
  });

  it('lists moves whose ids outlast a try, and shows each', async () => {
    const board = await mount('mode="replay"', 'a1 {First.} a2! (b2 (c2)) e5');
    const before = board.view.moves;
    expect(before.map(({ action, ply, depth }) => `${action} ${ply} ${depth}`)).to.eql([
      'a1 1 0',
      'a2 2 0',
      'b2 2 1',
      'c2 2 1',
      'e5 3 0',
    ]);
    await board.play('d1');
    for (const { id, ply, action } of before) {
      expect((await board.show(id)).ply).to.equal(ply);
      expect([board.view.present, board.view.lastTurn.endsWith(action)]).to.eql([id, true]);
    }
    expect((await refusalOf(board.show('nowhere'))).code).to.equal('bad-argument');
  });

  it('keeps a puzzle’s lines secret', async () => {
    const board = await mount('mode="puzzle" position="5/4b/1b3/5/3bw b move"', 'e4-e3 (d1-d2? {No.}) e1-e2 d1-e1');
    expect([board.view.moves, (await refusalOf(board.show('1'))).code]).to.eql([[], 'bad-argument']);
    await board.play('d1-d2');
    expect([board.view.notice, board.view.comment]).to.eql(['Wrong. Try again.', 'No.']);
  });

  it('runs commands in their order among the calls, and rejects one that is not enabled', async () => {
    const board = await mount('hide="resign"');
    for (const name of ['undo', 'resign', 'nonsense'])
      expect((await refusalOf(board.run(name))).code).to.equal('bad-argument');
    await Promise.all([board.play('a1'), board.run('undo'), board.play('e5')]);
    expect(await actionsOf(board)).to.equal('1. e5');
  });

  it('has a question’s answers among its commands', async () => {
    const board = await mount('controls="none"');
    await board.run('resign');
    expect([board.state.outcome, names(board).slice(0, 2)]).to.eql([null, ['cancel', 'resign']]);
    await board.run('resign');
    expect(board.state.outcome.reason).to.equal('resignation');
  });

  it('shows a filled slot in the place of its part, under any controls', async () => {
    const slots = ['controls', 'moves', 'evaluation', 'black', 'white'].map((name) => `<p slot="${name}">${name}</p>`);
    for (const controls of ['full', 'minimal', 'none']) {
      const board = await mount(`controls="${controls}" evaluation="shown"`, slots.join(''));
      expect([...board.children].map((child) => child.checkVisibility())).to.eql(Array(5).fill(true));
      for (const part of ['controls', 'moves', 'evaluation'])
        expect(find(board, `[part=${part}]`)?.checkVisibility()).not.to.equal(true);
    }
  });
});

describe('a record', () => {
  it('takes tags, and the players’ names', async () => {
    const board = await mount('black-name="Amal"', '[Black "Old"] [White "Ola"] a1');
    await board.setTag('Event', 'Club');
    expect(await board.toRecord()).to.contain('[Black "Amal"]\n[White "Ola"]\n[Event "Club"]');
  });

  it('keeps its counts of stones taken across a Setup', async () => {
    const board = await mount('mode="replay" ply="end"', await fetchCase('classic.siga'));
    const taken = (side) =>
      board.view.moves.filter(({ player, depth }) => player === side && !depth).flatMap(({ captured }) => captured)
        .length;
    expect(board.view.panel.seats.map(({ tally }) => tally)).to.eql([
      `${taken('white')} taken`,
      `${taken('black')} taken`,
    ]);
  });

  it('gains no move from the computer when the user opens it, until they say so', async () => {
    const board = await mount('ai="white" level="1"');
    await press(board, 'Open');
    Object.assign(find(board, 'textarea'), { value: 'a1 a2' }).dispatchEvent(new Event('input'));
    await press(board, 'Open');
    await until(() => board.state.ply);
    await afterAChanceToAct();
    expect(board.state.ply).to.equal(2);
    await press(board, 'Resume');
    await until(() => board.state.ply === 4);
  });

  it('cannot be taken back through the move table where Undo is hidden', async () => {
    const board = await mount('hide="undo"', 'a1 a2 b1');
    await showEntry(board, 'a1');
    await tap(board, 'e5');
    expect([buttonNamed(board, 'Replace'), await actionsOf(board)]).to.eql([undefined, '1. a1 a2 (e5 {[%try]}) 2. b1']);
  });
});
