import {
  FREED,
  actionsOf,
  buttonNamed,
  choose,
  eventsOf,
  expect,
  find,
  insert,
  mount,
  press,
  settled,
  tap,
  textOf,
  until,
} from './helpers.js';

const KEY = 'test-game';
const saved = (more = '') => mount(`storage-key="${KEY}" ${more}`);

describe('`storage-key`', () => {
  const { getItem, setItem } = Storage.prototype;
  afterEach(() => {
    Object.assign(Storage.prototype, { getItem, setItem });
    localStorage.clear();
    sessionStorage.clear();
  });

  it('resumes the game where it stood, on a board with no start of its own', async () => {
    const board = await saved('size="7" rules="seega"');
    await tap(board, 'a1 a2 a3');
    await board.undo();
    const resumed = await saved();
    expect(resumed.state).to.eql(board.state);
    expect((await resumed.redo()).ply).to.equal(3);
  });

  it('remembers which actions a replay’s reader added', async () => {
    await tap(await saved('mode="replay" ply="end" record="a1 a2"'), 'e1');
    const resumed = await saved('mode="replay"');
    await press(resumed, 'Return to the game');
    expect((await resumed.goTo('end')).ply).to.equal(2);
  });

  describe('when the markup gives another start', () => {
    const replay = (record) => saved(`mode="replay" record="${record}"`);

    it('shows the corrected record, and offers nothing to a reader who only looked', async () => {
      await press(await replay('a1 {Frist.} a2'), 'Forward');
      expect((await replay('a1 {Frist.} a2')).state.ply).to.equal(1);
      const corrected = await replay('a1 {First.} a2');
      expect([await actionsOf(corrected), buttonNamed(corrected, 'Open the saved game')]).to.eql([
        '1. a1 {First.} a2',
        undefined,
      ]);
    });

    it('offers the game in which a reader made something, through later corrections too', async () => {
      await tap(await replay('a1 a2'), 'e5');
      await press(await replay('b1 b2'), 'Forward');
      const corrected = await replay('c1 c2');
      expect([await actionsOf(corrected), !!buttonNamed(corrected, 'Open the saved game')]).to.eql(['1. c1 c2', true]);
      await press(corrected, 'Open the saved game');
      expect(await actionsOf(corrected)).to.equal('1. a1 (1. e5 {[%try]}) a2');
      expect(await actionsOf(await replay('c1 c2'))).to.equal('1. c1 c2');
    });

    it('keeps the games of two boards under one key', async () => {
      const starts = ['size="7"', `position="${FREED}"`, 'record="a1"'];
      const boards = [];
      for (const start of starts) boards.push(await saved(start));
      for (const board of [...boards, ...boards]) await board.play(board.state.legal[0]);
      for (const [index, start] of starts.entries()) expect((await saved(start)).state).to.eql(boards[index].state);
    });

    it('resumes a save that names no origin', async () => {
      localStorage.setItem(KEY, JSON.stringify({ version: 1, record: 'e5', path: [0] }));
      expect(await actionsOf(await replay('a1 a2'))).to.equal('1. e5');
    });
  });

  it('remembers an even start for the next game', async () => {
    const board = await saved();
    await board.newGame({ start: 'even' });
    await board.resign();
    const resumed = await saved();
    await press(resumed, 'Rematch');
    expect([resumed.state.stones, resumed.state.outcome]).to.eql([{ black: 12, white: 12 }, null]);
  });

  it('keeps the starting stones for a rematch and a new game, also after a reload', async () => {
    const LANE = '2w2/5/b3b/5/2w2 b place';
    const board = await saved();
    await board.newGame({ rules: 'siga capture=optional', position: LANE });
    await board.resign();
    const resumed = await saved();
    await press(resumed, 'Rematch');
    expect(resumed.state.position).to.equal(LANE);
    await tap(resumed, 'a1');
    for (const name of ['New game', 'Start', 'Replace']) await press(resumed, name);
    expect(resumed.state).to.include({ position: LANE, rules: 'siga capture=optional' });
  });

  it('lets a solved puzzle be unsolved again once its solution has changed, but not its words', async () => {
    const puzzle = (record) => saved(`mode="puzzle" record="${record}"`);
    await tap(await puzzle('a1 {Yes.}'), 'a1');
    expect([(await puzzle('a1 {Right.}')).view.notice, (await puzzle('b1')).view.notice]).to.eql(['Solved!', '']);
  });

  it('reads version 1', async () => {
    const record = '[Size "5"]\n[Rules "siga"]\n\n1. a1 a2 (1. b2) 2. e5\n';
    localStorage.setItem(KEY, JSON.stringify({ version: 1, record, path: [0, 1], opponent: { ai: 'none', level: 6 } }));
    expect((await saved('ai="white"')).state.position).to.equal('5/5/5/1b3/b4 w place');
  });

  it('remembers the side and level that the user chose, and lets the computer play on', async () => {
    const board = await saved();
    await press(board, 'New game');
    await choose(board, { opponent: 'computer', level: '2' });
    await press(board, 'Start');
    await Promise.all([board.play('a1'), board.play('a2').then(() => board.remove())]);
    const resumed = await saved();
    await until(() => resumed.state.ply === 4);
    expect(textOf(resumed, 'counts')).to.match(/White.*computer, beginner/);
  });

  for (const text of [
    '{"version',
    'null',
    '{"version":2,"record":"a1","path":[]}',
    '{"version":1,"record":"a1 a1","path":[]}',
  ]) {
    it(`does not overwrite ${text} until it is asked to`, async () => {
      localStorage.setItem(KEY, text);
      const board = insert(`<siga-board storage-key="${KEY}"></siga-board>`);
      await board.play('e5');
      expect([eventsOf(board, 'error').map(({ code }) => code), localStorage.getItem(KEY)]).to.eql([
        ['bad-save'],
        text,
      ]);
      await press(board, 'Replace the saved game');
      expect(JSON.parse(localStorage.getItem(KEY)).record).to.contain('1. e5');
      expect(buttonNamed(board, 'Replace the saved game')).to.equal(undefined);
    });
  }

  it('keeps its game apart from one that was saved meanwhile', async () => {
    const [first, second] = [await saved(), await saved()];
    await first.play('a1');
    await second.play('e5');
    await settled(second);
    expect(
      [localStorage, sessionStorage].map((store) => JSON.parse(store.getItem(KEY)).record.trim().slice(-2)),
    ).to.eql(['a1', 'e5']);
    expect(find(second, '.side').textContent).to.contain('kept apart');
  });

  for (const [kind, methods] of [
    ['full', ['setItem']],
    ['forbidden', ['getItem', 'setItem']],
  ]) {
    it(`plays on when storage is ${kind}, and says so once`, async () => {
      for (const method of methods)
        Storage.prototype[method] = () => {
          throw new DOMException(kind);
        };
      const board = insert(`<siga-board storage-key="${KEY}"></siga-board>`);
      await board.ready;
      await tap(board, 'a1 a2');
      expect([board.state.ply, eventsOf(board, 'error').map(({ code }) => code)]).to.eql([2, ['storage-failed']]);
      expect(find(board, '.side').textContent).to.contain('cannot save');
    });
  }
});

describe('the record’s buttons', () => {
  it('copy and download it', async () => {
    const board = await mount('', 'a1 a2');
    const { click } = HTMLAnchorElement.prototype;
    const got = {};
    navigator.clipboard.write = async ([item]) => (got.copied = await (await item.getType('text/plain')).text());
    HTMLAnchorElement.prototype.click = function () {
      Object.assign(got, { name: this.download, href: this.href });
    };
    await press(board, 'Copy record');
    await until(() => got.copied);
    await press(board, 'Download');
    HTMLAnchorElement.prototype.click = click;
    delete navigator.clipboard.write;
    const record = await board.toRecord();
    expect([got.copied, got.name, await (await fetch(got.href)).text()]).to.eql([record, 'game.siga', record]);
  });
});
