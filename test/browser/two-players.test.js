import {
  actionsOf,
  buttonNamed,
  eventsOf,
  expect,
  find,
  findAll,
  mount,
  press,
  refusalOf,
  showEntry,
  status,
  tap,
  until,
} from './helpers.js';

const offers = (board) =>
  eventsOf(board, 'offer').map(({ status: step, player, source, ply }) => `${step} ${player} ${source} ${ply}`);
const rowOf = (board, index) =>
  [...findAll(board, '[part=counts]')[index].children].map(({ textContent }) => textContent).join('|');

describe('two people at one screen', () => {
  it('are asked who resigns, and may think again', async () => {
    const board = await mount('', 'a1 a2');
    await press(board, 'Resign');
    expect(find(board, '[role=dialog]').textContent).to.contain('for White');
    await press(board, 'Cancel');
    expect(board.state.outcome).to.equal(null);
    await press(board, 'Resign');
    await press(board, 'Resign');
    expect(eventsOf(board, 'end')).to.eql([
      { type: 'siga-end', winner: 'black', reason: 'resignation', source: 'user', ply: 2 },
    ]);
    await press(board, 'Rematch');
    expect(board.state).to.include({ ply: 0, outcome: null });
  });

  it('lose no game to a double tap, whose second half falls on Rematch', async () => {
    const board = await mount('', 'a1 a2');
    await press(board, 'Offer draw');
    await press(board, 'Accept');
    buttonNamed(board, 'Rematch').dispatchEvent(new MouseEvent('click', { detail: 2 }));
    expect(await actionsOf(board)).to.equal('1. a1 a2');
  });

  it('draw only when the other accepts, and an action declines', async () => {
    const board = await mount();
    await press(board, 'Offer draw');
    expect([status(board), board.state.outcome]).to.eql(['Black offers a draw', null]);
    await press(board, 'Decline');
    await tap(board, 'a1');
    await press(board, 'Offer draw');
    await tap(board, 'a2');
    await press(board, 'Offer draw');
    await press(board, 'Accept');
    expect(offers(board)).to.eql([
      'made black user 0',
      'declined black user 0',
      'made black user 1',
      'declined black user 1',
      'made white user 2',
    ]);
    expect(board.state.outcome.reason).to.equal('agreement');
  });
});

describe('a side that is played elsewhere', () => {
  it('plays at the end of the game wherever the user looks, once', async () => {
    const board = await mount('player="black"', 'a1 a2 b1');
    await showEntry(board, 'a1');
    await tap(board, 'e5');
    await board.play('b2', { ply: 3 });
    await board.play('B2', { ply: 3 });
    await board.play('b1', { ply: 2 });
    for (const [action, ply] of [
      ['c1', 3],
      ['c1', 5],
      ['c1', '4'],
    ])
      expect((await refusalOf(board.play(action, { ply }))).code).to.equal('out-of-step');
    expect([await actionsOf(board), eventsOf(board, 'action').map(({ ply }) => ply)]).to.eql([
      '1. a1 a2 2. b1 b2',
      [3],
    ]);
  });

  it('leaves the user no button that would part the boards, and no hint', async () => {
    const board = await mount('player="black"');
    const names = () => findAll(board, '[part=controls] button').map(({ textContent }) => textContent);
    expect(names()).to.eql(['Back', 'Forward', 'Resign', 'Menu']);
    board.offers = 'shown';
    await press(board, 'Offer draw');
    expect(buttonNamed(board, 'Accept')).to.equal(undefined);
    await board.declineDraw({ ply: 0 });
    expect(status(board)).to.equal('White declines the draw');
  });

  it('offers a draw once, however often the message comes', async () => {
    const board = await mount('player="black"', 'a1 a2');
    await board.offerDraw('white', { ply: 2 });
    await press(board, 'Decline');
    await board.play('b1', { ply: 2 });
    await board.offerDraw('white', { ply: 2 });
    expect((await refusalOf(board.offerDraw('white', { ply: 1 }))).code).to.equal('out-of-step');
    expect(offers(board)).to.eql(['made white api 2', 'declined white user 2']);
  });

  it('loses on time, which the record keeps', async () => {
    const board = await mount('player="black"', 'a1 a2');
    await board.goTo(0);
    await board.timeOut('white', { ply: 2 });
    await board.timeOut('white', { ply: 2 });
    expect([status(board), eventsOf(board, 'end').length]).to.eql(['Black wins: White ran out of time', 1]);
    expect((await board.load(await board.toRecord())).outcome.reason).to.equal('timeout');
    await board.goTo(1);
    await board.goTo('end');
    expect(eventsOf(board, 'end').at(-1).source).to.equal('replay');
  });
});

describe('the players’ rows', () => {
  it('tell the name, the stones, the role and the tally, with the user below', async () => {
    const board = await mount('ai="black" level="2" white-name="<b>Me</b>"', '[Black "Amal"] [White "Tag"] a1 a2');
    expect([rowOf(board, 0), rowOf(board, 1)]).to.eql([
      'Amal|2|Stones: 2.|computer, beginner|10 to place|',
      '<b>Me</b>|0|Stones: 0.|you|12 to place|',
    ]);
    expect(find(board, '.acting bdi').textContent).to.equal('<b>Me</b>');
  });

  it('count the stones taken, and hold the page’s clock', async () => {
    const board = await mount('position="4w/5/5/bw1b1/1wb2 b move"', '<b slot="black">4:59</b> d2-c2');
    expect(rowOf(board, 1)).to.equal('Black|3|Stones: 3.||1 taken|');
    expect(board.querySelector('b').assignedSlot.name).to.equal('black');
  });
});

describe('a bot', () => {
  it('plays the computer’s side from the state that it is given', async () => {
    const board = await mount('ai="white"');
    board.bot = async ({ legal }) => legal.at(-1).toUpperCase();
    await tap(board, 'a1 a2');
    await until(() => board.state.ply === 4);
    expect(await actionsOf(board)).to.equal('1. a1 a2 2. e5 e4');
  });
});
