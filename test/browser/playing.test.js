import { sendMouse } from '@web/test-runner-commands';
import {
  BLOCKED,
  FREED,
  PLACING,
  casesIn,
  centreOf,
  drag,
  eventsOf,
  expect,
  find,
  findAll,
  keys,
  mount,
  settled,
  square,
  squaresThatAre,
  status,
  tap,
  type,
} from './helpers.js';

describe('playing by hand', () => {
  it('fires exactly the events of the classic game’s first 13 turns', async () => {
    const board = await mount();
    const steps = [
      ['b2', 'c2', 'd2'],
      ['e2', 'd2', 'd3'],
      ['e1', 'e2', 'e3'],
      ['b1', 'b2', 'b3'],
      ['c2', 'c3', 'c4'],
    ];
    await tap(board, `${PLACING} xc2 ${steps.map(([from, to]) => `${from}-${to}`)}`);

    const expected = [];
    let ply = 0;
    const add = (action, player, own, changes) => {
      const shared = { action, player, source: 'user', ply: ply++ };
      for (const [name, more] of [
        ['before-action'],
        ['action'],
        ...own,
        ...changes.map((change) => [change]),
        ['change'],
      ]) {
        expected.push({ type: `siga-${name}`, ...shared, ...more });
      }
    };
    PLACING.split(' ').forEach((name, index) => {
      add(
        name,
        index & 2 ? 'white' : 'black',
        [['place', { square: name }]],
        index === 23 ? ['phase', 'turn'] : index & 1 ? ['turn'] : [],
      );
    });
    add('xc2', 'white', [['remove', { square: 'c2' }]], ['phase', 'turn']);
    steps.forEach(([from, to, victim], index) => {
      const step = { from, to, captured: [victim] };
      add(
        `${from}-${to}`,
        'black',
        [
          ['move', step],
          ['capture', step],
        ],
        index === 0 ? ['phase'] : index === 4 ? ['phase', 'turn'] : [],
      );
    });
    expect(JSON.parse(JSON.stringify(board.events, (key, value) => (key === 'state' ? undefined : value)))).to.eql(
      expected,
    );
    expect(board.events.at(-1).state).to.eql(board.state);
    expect(board.state).to.include({ position: 'bbbww/bb1bb/w1b2/wb1bb/b1ww1 w move', turn: 14, ply: 30 });
  });

  const hands = {
    tapping: tap,
    dragging: (board, action) => (action.includes('-') ? drag(board, ...action.split('-')) : tap(board, action)),
    'the keyboard': type,
  };
  for (const [size, hand] of [
    [5, 'tapping'],
    [7, 'tapping'],
    [9, 'tapping'],
    [5, 'dragging'],
    [5, 'the keyboard'],
  ]) {
    it(`finishes a ${size}×${size} game by ${hand}`, async () => {
      const [game] = (await casesIn('games.jsonl'))
        .filter((one) => one.size === size)
        .sort((a, b) => a.actions.length - b.actions.length);
      const board = await mount(`size="${size}"`);
      if (hand === 'the keyboard') await keys(board, 'Tab');
      const actions = game.actions.split(' ');
      // The long middle of a game on a larger board asks nothing new of the hand.
      if (size > 5) {
        for (const action of actions.slice(0, 10)) await hands[hand](board, action);
        expect(board.state.ply).to.equal(10);
        await board.load(`[Size "${size}"] ${actions.splice(0, actions.length - 10).join(' ')}`);
      }
      for (const action of actions) await hands[hand](board, action);
      expect(board.state).to.deep.include({ position: game.final, outcome: game.outcome, phase: 'over', legal: [] });
      expect(eventsOf(board, 'end')).to.have.length(1);
      expect(status(board)).to.match(/^(Black wins: White|White wins: Black) has no stones left$/);
    });
  }

  it('says what is due, and shows what can be done', async () => {
    const board = await mount();
    expect(status(board)).to.equal('Black to play. Place 2 stones');
    await tap(board, 'a4');
    expect(status(board)).to.equal('Black to play. Place 1 more stone');

    await board.newGame({ position: BLOCKED });
    expect(status(board)).to.equal('Black is blocked: White removes one of their own stones');
    expect(squaresThatAre(board, 'removable').map((name) => `x${name}`)).to.eql(board.state.legal);
    await tap(board, 'c2');
    expect(status(board)).to.equal('Black must capture');
    expect(squaresThatAre(board, 'movable')).to.eql(['b2']);
    await tap(board, 'b2');
    expect(['selected', 'target', 'victim'].map((part) => squaresThatAre(board, part))).to.eql([
      ['b2'],
      ['c2'],
      ['d2'],
    ]);
    expect(board.state.position, 'the only step is still the user’s to make').to.equal(FREED);
    await tap(board, 'c2');
    expect(status(board)).to.equal('Black to play. Keep capturing');
    expect(['last', 'emptied'].map((part) => squaresThatAre(board, part))).to.eql([['b2', 'c2'], ['d2']]);
    expect(findAll(board, '[part=counts] i').map((count) => count.textContent)).to.eql(['10', '12']);
  });

  for (const [position, taps, reason] of [
    ['5/5/5/5/5', 'c3', 'The centre stays empty until all stones are placed'],
    ['5/5/5/5/b4 b place', 'a1', 'a1 is already taken'],
    [BLOCKED, 'a1', 'Black is blocked: White must remove one of their own stones'],
    ['b4/5/5/bw3/2b1w', 'c3', 'First choose a stone to move'],
    ['b4/5/5/bw3/2b1w', 'a5', 'Black must capture: c1-c2'],
    ['b4/5/5/bw3/2b1w', 'c1 d1', 'Black must capture: c1-c2'],
    ['b4/5/5/bw3/2b1w', 'c1 a5', 'Black must capture: c1-c2'],
    ['b4/5/5/5/4w', 'a5 b4', 'A stone steps one square along a rank or file'],
    ['b4/5/5/5/4w', 'e1', 'Black has no stone on e1'],
    ['bw3/w4/5/5/4b', 'a5', 'The stone on a5 has no empty square next to it'],
    ['b4/5/5/5/5 w', 'a5', 'The game is over. Black wins: White has no stones left'],
  ]) {
    it(`refuses ${taps} in ${position}, saying why`, async () => {
      const board = await mount(`position="${position}"`);
      await tap(board, taps);
      expect(status(board)).to.equal(reason);
      expect(board.events).to.eql([]);
    });
  }

  it('lets a selection be changed and dropped', async () => {
    const board = await mount('position="b4/5/5/5/b3w"');
    await tap(board, 'a5 a1');
    expect(squaresThatAre(board, 'target')).to.eql(['a2', 'b1']);
    await tap(board, 'a1');
    expect(squaresThatAre(board, 'selected')).to.eql([]);
    await keys(board, ' ');
    expect(squaresThatAre(board, 'selected')).to.eql(['a1']);
    await keys(board, 'Escape');
    expect(squaresThatAre(board, 'selected')).to.eql([]);
  });

  it('carries a dragged stone under the pointer, and puts it back if it is dropped off the board', async () => {
    const board = await mount('position="b4/5/5/5/4w" style="rotate: 90deg; scale: .8"');
    const [x, y] = centreOf(square(board, 'c4'));
    await sendMouse({ type: 'move', position: centreOf(square(board, 'a5')) });
    await sendMouse({ type: 'down' });
    for (const position of [
      [x + 9, y],
      [x, y],
    ])
      await sendMouse({ type: 'move', position });
    await settled(board);
    centreOf(find(board, '.carried')).forEach((value, axis) => expect(value).to.be.closeTo([x, y][axis], 3));
    await sendMouse({ type: 'move', position: [700, 20] });
    await sendMouse({ type: 'up' });
    await settled(board);
    expect([find(board, '.carried'), board.events]).to.eql([null, []]);
    await drag(board, 'a5', 'c5');
    expect(status(board)).to.equal('A stone steps one square along a rank or file');
  });

  it('plays a flipped board by what the user sees', async () => {
    const board = await mount('orientation="flipped" coordinates="hidden"');
    expect(findAll(board, '[part~=square]')[0].dataset.square).to.equal('e1');
    expect(find(board, '[part=coordinates]')).to.equal(null);
    await keys(board, 'Tab', 'ArrowUp', 'ArrowRight', 'Enter');
    expect(eventsOf(board, 'place')[0].square).to.equal('b2');
  });

  it('keeps the user to the sides that `player` names', async () => {
    const board = await mount('player="white"');
    await tap(board, 'a1');
    expect(status(board)).to.match(/^It is not your turn/);
    await board.play('a1');
    await board.play('a2');
    await tap(board, 'a3');
    expect(eventsOf(board, 'action').map(({ source }) => source)).to.eql(['api', 'api', 'user']);
  });

  it('does nothing when the page cancels siga-before-action', async () => {
    const board = await mount();
    board.addEventListener('siga-before-action', (event) => event.preventDefault());
    await tap(board, 'a1');
    expect([board.state.ply, board.events.map(({ type }) => type)]).to.eql([0, ['siga-before-action']]);
  });

  it('neither loses nor doubles taps that come during an animation', async () => {
    const board = await mount(`position="${FREED}" style="--siga-duration: 5s"`);
    await tap(board, 'b2-c2');
    expect(board.shadowRoot.getAnimations().map(({ animationName }) => animationName)).to.include.members([
      'slide',
      'leave',
    ]);
    await tap(board, 'e2-d2 d2');
    for (const name of ['e1', 'e2', 'b1', 'b2']) square(board, name).click();
    await settled(board);
    expect(eventsOf(board, 'action').map(({ action }) => action)).to.eql(['b2-c2', 'e2-d2', 'e1-e2', 'b1-b2']);
  });
});
