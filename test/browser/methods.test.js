import {
  afterAChanceToAct,
  BLOCKED,
  FREED,
  eventsOf,
  expect,
  find,
  insert,
  mount,
  refusalOf,
  settled,
  square,
  tap,
  textOf,
  until,
} from './helpers.js';

describe('members', () => {
  it('has no state until it is ready, and then says where the engine runs', async () => {
    const board = insert('<siga-board></siga-board>');
    expect(board.state).to.equal(null);
    await board.ready;
    expect(board.events).to.eql([{ type: 'siga-ready', engine: 'worker', state: board.state }]);
    expect(board.state).to.deep.include({
      size: 5,
      rules: 'siga',
      phase: 'place',
      turn: 1,
      ply: 0,
      stones: { black: 0, white: 0 },
      outcome: null,
    });
    expect(board.state).to.be.frozen;
    expect(board.state.legal).to.be.frozen;
  });

  it('runs calls in order, before it is ready and even before it is on a page', async () => {
    const board = document.createElement('siga-board');
    board.size = 7;
    const results = await Promise.allSettled([
      board.play('g7'),
      board.play('g7'),
      board.play('A1'),
      board.undo(),
      board.redo(),
      board.goTo(1),
    ]);
    expect(results.map(({ value, reason }) => value?.ply ?? reason.code)).to.eql([1, 'illegal-action', 2, 1, 2, 1]);
    expect(await board.toRecord()).to.contain('1. g7 a1');
  });

  it('refuses with a SigaError and leaves the game as it was', async () => {
    const board = await mount(`position="${FREED}"`);
    const { state } = board;
    for (const [call, expected] of [
      [() => board.play('a1-a2'), { code: 'illegal-action' }],
      [() => board.play('c5-c4'), { code: 'illegal-action' }],
      [() => board.play('what'), { code: 'bad-action' }],
      [() => board.play(() => 1), { code: 'bad-argument' }],
      [() => board.goTo(9), { code: 'bad-argument' }],
      [() => board.resign('red'), { code: 'bad-argument' }],
      [() => board.load(undefined), { code: 'bad-argument' }],
      [() => board.load('1. a4 a5\n2. c3'), { code: 'bad-record', line: 2, column: 4 }],
      [() => board.newGame({ size: 6 }), { code: 'bad-size' }],
      [() => board.newGame({ rules: 'chess' }), { code: 'bad-rules' }],
      [() => board.newGame({ position: '5/5/5/5/bbb2 b place' }), { code: 'bad-position' }],
      [() => board.annotate({ comment: 'kept?', marks: 'z9' }), { code: 'bad-marks' }],
    ]) {
      const error = await refusalOf(call());
      expect(error).to.be.an('error');
      expect(error, String(call)).to.include({ name: 'SigaError', ...expected });
    }
    expect([board.state, board.events]).to.eql([state, []]);
    expect(await board.toRecord()).not.to.contain('kept');
  });

  it('lets no unheard refusal become an unhandled rejection', async () => {
    const board = insert('<siga-board size="6"></siga-board>');
    board.play('a1');
    board.hint();
    board.load('?');
    expect((await refusalOf(board.toRecord())).code).to.equal('no-game');
    await afterAChanceToAct();
  });

  it('replaces what followed an undo', async () => {
    const board = await mount('', 'a1 a2 a3');
    await board.undo();
    await board.undo();
    await board.play('e5');
    expect((await board.redo()).ply).to.equal(2);
    expect(await board.toRecord()).to.match(/1\. a1 e5\s*$/);
  });

  it('ends by resignation or agreement, and takes either back', async () => {
    const board = await mount();
    expect((await board.resign()).outcome).to.eql({ winner: 'white', reason: 'resignation' });
    expect(board.events.map(({ type }) => type)).to.eql(['siga-phase', 'siga-end', 'siga-change']);
    expect((await refusalOf(board.play('a1'))).code).to.equal('game-over');
    expect((await refusalOf(board.hint())).code).to.equal('game-over');
    expect((await board.undo()).outcome).to.equal(null);
    expect((await board.agreeDraw()).outcome).to.eql({ winner: null, reason: 'agreement' });
    expect(textOf(board, 'status')).to.equal('Draw: both sides agreed');
  });

  it('keeps the size and rules that newGame() is not given, and the position of the markup', async () => {
    const board = await mount(`position="${BLOCKED}"`);
    await board.play('c2');
    expect((await board.newGame()).position).to.equal(BLOCKED);
    await board.newGame({ size: 7, rules: 'seega' });
    expect(await board.newGame()).to.include({ size: 7, rules: 'seega', ply: 0, phase: 'place' });
    expect(board.getAttributeNames()).to.eql(['position']);
  });

  it('annotates the record', async () => {
    const board = await mount('', 'a1');
    await board.annotate({ comment: '<b>A {corner}</b>', marks: 'a1 b2-c2', glyph: '!' });
    const copy = await mount();
    await copy.load(await board.toRecord());
    expect([textOf(copy, 'comment'), textOf(copy, 'move'), find(copy, '[part=marks]').children.length]).to.eql([
      '<b>A {corner}</b>',
      'a1!',
      2,
    ]);
  });
});

describe('events', () => {
  it('come after the state and the drawing have changed, and before the call resolves', async () => {
    const board = await mount();
    const seen = [];
    document.addEventListener(
      'siga-action',
      (event) => seen.push(event.composed, board.state.ply, square(board, 'a1').children.length),
      { once: true },
    );
    await board.play('a1');
    expect(seen).to.eql([true, 1, 1]);
  });

  it('stay in order when a listener plays or undoes', async () => {
    const board = await mount();
    board.addEventListener('siga-action', ({ detail }) => (detail.action === 'a1' ? board.play('a2') : board.undo()));
    await tap(board, 'a1');
    await until(() => eventsOf(board, 'change').length === 3);
    expect(board.events.map(({ type, action = '' }) => `${type.slice(5)} ${action}`.trim())).to.eql([
      'before-action a1',
      'action a1',
      'place a1',
      'change a1',
      'action a2',
      'place a2',
      'turn a2',
      'change a2',
      'turn',
      'change',
    ]);
  });

  it('stay in order when a listener throws', async () => {
    const board = await mount();
    const { onerror } = window;
    const thrown = [];
    window.onerror = (message) => !!thrown.push(message);
    board.addEventListener('siga-action', () => {
      throw new Error('from a listener');
    });
    await board.play('a1').finally(() => (window.onerror = onerror));
    expect(thrown).to.have.length(1);
    expect(board.events.map(({ type }) => type)).to.eql(['siga-action', 'siga-place', 'siga-change']);
  });
});

describe('in the page', () => {
  it('keeps its game when it is moved, or put back later', async () => {
    const board = await mount('', 'a1 a2');
    const holder = board.parentNode;
    await board.play('a3');
    holder.append(document.createElement('hr'), board);
    await tap(board, 'a4');
    board.remove();
    await afterAChanceToAct();
    holder.append(board);
    await settled(board);
    await board.undo();
    expect((await board.redo()).position).to.equal('5/w4/w4/b4/b4 b place');
    expect(eventsOf(board, 'ready')).to.eql([]);
  });
});
