import {
  afterAChanceToAct,
  buttonNamed,
  click,
  entry,
  eventsOf,
  expect,
  fetchCase,
  find,
  findAll,
  focusedSquare,
  keys,
  mount,
  press,
  refusalOf,
  settled,
  status,
  tap,
  textOf,
  until,
} from './helpers.js';

const END = '1bbw1/bb1w1/1w1w1/w4/3w1 b move';
const classic = (more = '') => mount(`mode="replay" src="/test/cases/classic.siga" ${more}`);

describe('a replay', () => {
  it('steps through all 30 turns of the classic game, firing each action', async () => {
    const board = await classic();
    expect([board.state.ply, textOf(board, 'caption')]).to.eql([0, 'The classic game']);
    while (board.state.position !== END) await press(board, 'Forward');
    expect(board.state.turn).to.equal(31);
    expect(eventsOf(board, 'action')).to.have.length(board.state.ply - 2);
    expect(eventsOf(board, 'action').every(({ source }) => source === 'replay')).to.equal(true);
    expect(buttonNamed(board, 'Forward').getAttribute('aria-disabled')).to.equal('true');
  });

  it('shows both variations, and round-trips', async () => {
    const board = await classic();
    expect(findAll(board, '[data-depth="1"] [part=move]').map((move) => move.textContent)).to.eql([
      'c2-c3xc4',
      'd1-e1xe2',
    ]);
    await click(find(board, '[data-depth="1"] [part=move]'));
    await settled(board);
    expect([board.state.position, textOf(board, 'comment')]).to.eql([
      'bbbww/bb1bb/w1b2/wb1bb/b1ww1 w move',
      'The rules demand this fifth capture.',
    ]);
    await press(board, 'Return to the game');
    expect((await board.goTo('end')).position).to.equal(END);
    const record = await board.toRecord();
    await board.load(record);
    expect(await board.toRecord()).to.equal(record);
    expect((await fetchCase('classic.siga')).match(/\{/g)).to.have.length(record.match(/\{/g).length);
  });

  it('opens at `ply`, follows it, and draws the comment’s marks', async () => {
    const board = await classic('ply="24"');
    expect([textOf(board, 'comment'), find(board, '[part=marks]').children.length]).to.eql([
      'Black cannot move, so White must give up a stone.',
      1,
    ]);
    for (const ply of ['end', 999]) {
      await board.goTo(3);
      board.ply = ply;
      await settled(board);
      expect(board.state.position).to.equal(END);
    }
  });

  it('obeys its buttons and keys, scrolling only its list', async () => {
    const board = await classic();
    const plies = [];
    for (const name of ['Last', 'Back', 'First']) plies.push(await press(board, name).then(() => board.state.ply));
    board.focus();
    const scrolled = scrollY;
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowLeft', 'Shift+ArrowLeft', 'Home', 'End'])
      plies.push(await keys(board, key).then(() => board.state.ply));
    expect(plies).to.eql([51, 50, 0, 1, 2, 1, 1, 0, 51]);
    expect(focusedSquare(board)).to.equal('b3');
    await until(() => find(board, '[part=moves]').scrollTop > 0);
    expect(scrollY).to.equal(scrolled);
  });

  it('reaches variations by keyboard', async () => {
    const board = await classic('ply="30"');
    find(board, '[part=moves]').focus();
    await keys(board, 'ArrowDown');
    expect(textOf(board, 'comment')).to.contain('fifth capture');
  });

  it('plays by itself to the end, or until the reader steps in', async () => {
    const board = await classic('ply="45"');
    await press(board, 'Autoplay');
    await until(() => board.state.position === END);
    board.style.setProperty('--siga-duration', '20ms');
    await board.goTo(0);
    await press(board, 'Autoplay');
    await until(() => board.state.ply > 1);
    expect(buttonNamed(board, 'Pause')).to.exist;
    await board.goTo(1);
    await afterAChanceToAct('level="1" style="--siga-duration: 100ms"');
    expect(board.state.ply).to.equal(1);
  });

  it('keeps the reader’s own moves as a variation', async () => {
    const board = await mount('mode="replay" ply="1"', 'a1 a2 e1');
    await tap(board, 'b1 b2');
    expect(await board.toRecord()).to.match(/a2\s+\((1\. )?b1 \{\[%try\]\} 2\. b2\)/);
    expect([(await board.undo()).ply, (await board.redo()).position]).to.eql([2, '5/5/5/1w3/bb3 w place']);
    await press(board, 'Return to the game');
    expect(board.state.ply).to.equal(1);
    await tap(board, 'a2');
    expect([entry(board, 'a2').getAttribute('aria-current'), buttonNamed(board, 'Return to the game')]).to.eql([
      'step',
      undefined,
    ]);
  });

  it('plays on from here against the computer, and comes back', async () => {
    const board = await classic('ply="end" level="1"');
    const record = await board.toRecord();
    await press(board, 'Play on from here');
    expect(status(board)).to.contain('You play Black');
    await tap(board, board.state.legal[0]);
    await until(() => eventsOf(board, 'action').some(({ source }) => source === 'ai'));
    await press(board, 'Return to the game');
    expect([board.state.position, (await board.goTo('end')).position]).to.eql([END, END]);
    await click(find(board, '.try [part=move]'));
    await press(board, 'Remove this try');
    expect([board.state.position, await board.toRecord()]).to.eql([END, record]);
  });

  it('ends with the record’s result, and steps back from it in one', async () => {
    const board = await mount('mode="replay" ply="1"', '[Result "black"] a1 a2 {Enough.}');
    await press(board, 'Forward');
    expect([status(board), textOf(board, 'comment')]).to.eql(['Black wins: White resigned', 'Enough.']);
    expect((await board.undo()).ply).to.equal(1);
    expect((await refusalOf(board.resign())).code).to.equal('wrong-mode');
  });

  it('plays on from a resignation', async () => {
    const board = await mount('mode="replay" ply="end" level="1"', '[Result "black"] a1 a2');
    await press(board, 'Play on from here');
    await tap(board, 'e1 e2');
    await until(() => board.state.ply === 6);
    await press(board, 'Return to the game');
    await board.load(await board.toRecord());
    expect(board.state).to.deep.include({ ply: 2, outcome: { winner: 'black', reason: 'resignation' } });
  });

  it('takes up the main line again when one of its entries is chosen', async () => {
    const board = await classic('ply="30"');
    for (const move of [entry(board, 'c2-c3xc4'), entry(board, 'a4')]) await click(move).then(() => settled(board));
    expect((await board.goTo('end')).position).to.equal(END);
  });

  it('keeps the arrow keys when a click has chosen a stone', async () => {
    const board = await classic('ply="25"');
    await tap(board, 'b2');
    await keys(board, 'ArrowRight');
    expect(board.state.ply).to.equal(26);
  });

  it('adds no forced pass to the end of its record', async () => {
    const board = await mount('mode="replay" rules="seega"', '[Position "5/5/w4/2w2/bw3 w move"] a3-a2');
    await press(board, 'Forward');
    await afterAChanceToAct();
    expect(board.state).to.deep.include({ ply: 1, legal: ['pass'] });
  });

  it('lists only the part of a huge record that is near', async () => {
    const board = await mount('mode="replay" ply="end"');
    await board.load('[Setup "b4/5/5/5/4w b move"] a5-a4 e1-e2 '.repeat(2000));
    expect([board.state.ply, findAll(board, '[part=move]').length]).to.eql([6000, 1000]);
    expect(findAll(board, '[part=move]').at(-1).getAttribute('aria-current')).to.equal('step');
  });
});
