import {
  FREED,
  eventsOf,
  expect,
  find,
  findAll,
  keys,
  mount,
  press,
  settled,
  status,
  tap,
  textOf,
  until,
} from './helpers.js';

const parseSvg = (text) => new DOMParser().parseFromString(text, 'image/svg+xml');

describe('a diagram', () => {
  it('shows any arrangement, still, with its marks and caption', async () => {
    const board = await mount(
      'mode="diagram" position="bbbbb/bbbbb/bbbbb/5/w4" marks="c3 b2-c2 d4=A" caption="Too many"',
    );
    expect([board.state, findAll(board, '[part~=stone]').length, textOf(board, 'caption')]).to.eql([
      null,
      16,
      'Too many',
    ]);
    expect([...find(board, '[part=marks]').children].map(({ localName }) => localName)).to.eql([
      'path',
      'path',
      'text',
    ]);
    expect(find(board, '[role=img]').getAttribute('aria-label')).to.contain(
      'White: a1. Ring c3. Arrow b2-c2. Label d4 A',
    );
    await tap(board, 'a1 a2');
    expect([board.events, findAll(board, 'button, [tabindex]')]).to.eql([[], []]);
    board.mode = 'play';
    await settled(board);
    expect(textOf(board, 'error')).to.contain('more than the 12 stones');
  });

  it('pictures a record at its end, or at `ply`', async () => {
    const board = await mount('mode="diagram"', 'a1 a2 a3');
    expect(board.state.ply).to.equal(3);
    board.setAttribute('ply', '0');
    await settled(board);
    expect(board.state.ply).to.equal(0);
    expect((await mount('mode="diagram" ply="0"', 'a1 a2 a3')).state.ply).to.equal(0);
  });

  it('gives a standalone SVG file, in which text stays text', async () => {
    const board = await mount(
      `mode="diagram" position="${FREED}" marks="b2-c2 c3=<!--&amp; a1=-->" caption="</title><script>" theme="print"`,
    );
    const text = await board.toSvg();
    const picture = parseSvg(text);
    expect(picture.querySelector('parsererror, script')).to.equal(null);
    expect(picture.documentElement.namespaceURI).to.equal('http://www.w3.org/2000/svg');
    expect(picture.querySelectorAll('circle')).to.have.length(23);
    expect([...picture.querySelectorAll('title, svg > text')].map((node) => node.textContent)).to.eql([
      '</title><script>',
      '<!--&',
      '-->',
    ]);
    const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(text)}` });
    await image.decode();
    expect(image.naturalWidth).to.equal(360);
  });
});

describe('the editor', () => {
  const last = (board) => eventsOf(board, 'edit').at(-1);

  it('sets up stones and marks', async () => {
    const board = await mount('mode="edit"');
    await tap(board, 'a1 b1 c1 c1');
    for (const [tool, squares] of [
      ['White', 'e5 b1'],
      ['Ring', 'c3 c4 c4'],
      ['Arrow', 'a1 a3'],
      ['Label', 'd4 d5'],
      ['Erase', 'e5 d4'],
    ]) {
      await press(board, tool);
      await tap(board, squares);
    }
    expect(last(board)).to.include({ position: '5/5/5/5/bw3 b move', marks: 'c3 a1-a3 d5=B', problem: null });
    expect(await board.toRecord())
      .to.contain('[Position "5/5/5/5/bw3 b move"]')
      .and.to.contain('[%marks c3 a1-a3 d5=B]');
    board.mode = 'play';
    await settled(board);
    await tap(board, 'a1-a2');
    expect(board.state.ply).to.equal(1);
  });

  it('reports the position as the author has it, and an empty board as the start of a game', async () => {
    const board = await mount('mode="edit"');
    await tap(board, 'a1');
    expect([last(board).position, textOf(board, 'position')]).to.eql(Array(2).fill('5/5/5/5/b4 b move'));
    board.marks = 'e5';
    await tap(board, 'a2');
    expect(last(board).marks).to.equal('e5');
    await press(board, 'Menu');
    await press(board, 'Clear');
    expect(last(board)).to.include({ position: '5/5/5/5/5 b place', problem: null });
  });

  it('opens with the side and the phase as they were written, and an empty board as placing', async () => {
    const chosen = (board) => findAll(board, 'select').map((select) => select.selectedOptions[0].text);
    // The engine reads the first as White's removal, and the second as a game that Black has won.
    for (const position of ['5/5/5/w4/bw3 b move', '5/5/5/5/b4 b move']) {
      const board = await mount(`mode="edit" position="${position}"`);
      expect([...chosen(board), textOf(board, 'position')]).to.eql(['Black', 'Moving', position]);
      expect(findAll(board, '.winner, .result')).to.eql([]);
    }
    expect(chosen(await mount('mode="edit"'))).to.eql(['Black', 'Placing']);
  });

  it('plays from its position against the computer, and goes back to it with its marks', async () => {
    const board = await mount('mode="edit" position="5/4b/1b3/5/3bw" marks="e1"');
    await press(board, 'Play from here');
    await tap(board, 'e4-e3');
    await until(() => board.state.ply === 2);
    await tap(board, 'd1-e1');
    expect(status(board)).to.contain('Black wins');
    await press(board, 'Back');
    await tap(board, 'a1');
    expect(eventsOf(board, 'edit')).to.have.length(1);
    expect(last(board)).to.include({ position: '5/4b/1b3/5/b2bw b move', marks: 'e1' });
  });

  it('sets the player and the phase, and says why a position cannot be played from', async () => {
    const board = await mount('mode="edit" position="b4/5/5/5/4w"');
    const [player, phase] = findAll(board, 'select');
    player.focus();
    await keys(board, 'ArrowDown');
    expect(board.state.player).to.equal('white');
    phase.focus();
    await keys(board, 'ArrowDown');
    expect([board.state, status(board)]).to.eql([null, 'Not playable. White has no capture to go on with']);
    expect([last(board).problem, eventsOf(board, 'error')]).to.eql(['White has no capture to go on with', []]);
    await keys(board, 'ArrowUp');
    expect(status(board)).to.equal('This position can be played from');
    await press(board, 'Menu');
    await press(board, 'Clear');
    expect(findAll(board, '[part~=stone]')).to.eql([]);
  });
});
