import { setViewport } from '@web/test-runner-commands';
import {
  FREED,
  buttonNamed,
  choose,
  click,
  expect,
  fetchCase,
  find,
  findAll,
  insert,
  keys,
  mount,
  press,
  settled,
  square,
  status,
  tap,
} from './helpers.js';

const namesIn = (board, selector) => findAll(board, `${selector} button`).map(({ textContent }) => textContent);

describe('the menu', () => {
  it('works by keyboard, and gives the focus back', async () => {
    const board = await mount();
    find(board, '[name=menu]').focus();
    await keys(board, 'Enter');
    expect(namesIn(board, '.sheet')).to.include.members([
      'Open',
      'Copy record',
      'Download',
      'Flip board',
      'Sound',
      'Rules',
    ]);
    while (board.shadowRoot.activeElement.name !== 'flip') await keys(board, 'Tab');
    await keys(board, 'Enter');
    expect([find(board, '[data-square]').dataset.square, board.shadowRoot.activeElement.name]).to.eql(['e1', 'menu']);
    await keys(board, 'Enter', 'Escape');
    expect([find(board, '.sheet'), board.shadowRoot.activeElement.name]).to.eql([null, 'menu']);
  });

  it('turns on sounds, which are off until then', async () => {
    const { start } = OscillatorNode.prototype;
    let notes = 0;
    OscillatorNode.prototype.start = function (when) {
      notes++;
      start.call(this, when);
    };
    const board = await mount();
    await tap(board, 'a1');
    await press(board, 'Sound');
    await press(board, 'Menu');
    await tap(board, 'a2');
    OscillatorNode.prototype.start = start;
    expect(notes).to.equal(1);
  });
});

describe('`hide`', () => {
  it('leaves out what it names', async () => {
    const board = await mount('hide="hint undo new-game resign draw place-rest open export moves rules"');
    await press(board, 'Menu');
    expect([namesIn(board, '.side').sort(), find(board, '[part=moves]')]).to.eql([
      ['Flip board', 'Menu', 'Sound'],
      null,
    ]);
  });

  it('refuses a name that it does not know', async () => {
    expect(find(await mount('hide="hints"'), '[part=error]').textContent).to.contain('"hints"');
  });
});

describe('a new game', () => {
  it('asks before it replaces one that is under way', async () => {
    const board = await mount('', 'a1 a2');
    for (const name of ['New game', 'Start', 'Cancel']) await press(board, name);
    expect(board.state.ply).to.equal(2);
    for (const name of ['New game', 'Start', 'Replace']) await press(board, name);
    expect(board.state.ply).to.equal(0);
  });

  it('warns White on 5×5, and can begin on an even board', async () => {
    const board = await mount();
    await press(board, 'New game');
    await choose(board, { opponent: 'computer', side: 'white' });
    expect(find(board, '.sheet').textContent).to.contain('Black wins with perfect play');
    await choose(board, { opponent: 'friend', start: 'even' });
    await press(board, 'Start');
    expect(board.state.stones).to.eql({ black: 12, white: 12 });
  });

  it('is even with `start`, unless a position or a record is given', async () => {
    const board = await mount('start="even" size="7"');
    expect([board.state.stones, (await board.newGame()).stones]).to.eql(Array(2).fill({ black: 24, white: 24 }));
    expect((await mount(`start="even" position="${FREED}"`)).state.position).to.equal(FREED);
    expect((await mount('start="even"', 'a1')).state.ply).to.equal(1);
  });
});

describe('the status line', () => {
  it('lets a notice expire', async () => {
    const board = await mount();
    const { setTimeout: wait } = window;
    const long = [];
    window.setTimeout = (callback, ms) => (ms > 2000 ? long.push(callback) : wait(callback, ms));
    await tap(board, 'c3').finally(() => (window.setTimeout = wait));
    expect(status(board)).to.contain('centre');
    for (const expire of long) expire();
    await settled(board);
    expect(status(board)).to.equal('Black to play. Place 2 stones');
  });

  it('does not call the end of a chain a pass', async () => {
    const board = await mount('rules="seega" position="w4/5/3wb/bw1b1/5 b move"');
    await tap(board, 'd2-c2');
    await press(board, 'End turn');
    expect([status(board), namesIn(board, '[part=moves]')]).to.eql([
      'White to play. Move a stone',
      ['d2-c2xb2', 'End turn'],
    ]);
  });
});

describe('before the worker answers', () => {
  const tapAtOnce = async (attributes, name) => {
    const board = insert(`<siga-board ${attributes}></siga-board>`);
    await board.updateComplete;
    const stones = findAll(board, '[part~=stone]').length;
    expect(board.state).to.equal(null);
    square(board, name).click();
    await settled(board);
    return { stones, ply: board.state.ply };
  };

  it('the position is drawn, and a tap waits for it', async () => {
    expect(await tapAtOnce('position="5/5/5/5/bb3 w place"', 'e5')).to.eql({ stones: 2, ply: 1 });
  });

  it('a tap is dropped if another position opens', async () => {
    expect(await tapAtOnce('record="a1 a2 a3"', 'e5')).to.eql({ stones: 0, ply: 3 });
  });
});

describe('on a phone of 360 by 640', () => {
  let viewport;
  before(async () => {
    viewport = { width: innerWidth, height: innerHeight };
    await setViewport({ width: 360, height: 640 });
  });
  after(() => setViewport(viewport));

  it('every mode on every size shows its board, status, comment and buttons', async () => {
    const cut = [];
    for (const size of [5, 7, 9]) {
      for (const mode of ['play', 'replay', 'puzzle', 'edit']) {
        const board = await mount(
          `mode="${mode}" size="${size}"`,
          '[Title "A game"] [Event "Club"] {A comment.} a1 a2',
        );
        for (const part of findAll(board, '[part=board], [part=status], [part=comment], [part=controls]'))
          if (part.getBoundingClientRect().bottom + scrollY > 640) cut.push(`${mode} ${size} ${part.part}`);
        board.parentNode.remove();
      }
    }
    expect(cut).to.eql([]);
  });

  it('no button moves when a comment, a notice, a try or a sheet appears', async () => {
    const board = await mount('mode="replay" ply="29"', await fetchCase('classic.siga'));
    const places = new Set();
    const steps = [
      () => press(board, 'Forward'),
      () => tap(board, 'a1'),
      () => click(find(board, '[data-depth] [part=move]')),
      () => press(board, 'Menu'),
    ];
    for (const step of steps) {
      await step();
      await settled(board);
      places.add(
        `${Math.round(buttonNamed(board, 'Forward').getBoundingClientRect().top + scrollY)} ${board.offsetHeight}`,
      );
    }
    expect(places.size).to.equal(1);
  });
});
