import { sendKeys } from '@web/test-runner-commands';
import {
  FREED,
  actionsOf,
  buttonNamed,
  click,
  eventsOf,
  expect,
  fetchCase,
  find,
  findAll,
  mount,
  press,
  until,
} from './helpers.js';

const FILE = [
  '[Black "Anna"]\n[White "Jan"]\n[Date "2026.05.01"]\n[Result "black"]\n\n1. a1 a2',
  '[Black "Omar"]\n[White "Anna"]\n\n1. b1 b1',
  '[Event "A chapter"]\n\n{No actions.} *',
  '[Black "Jan"]\n[White "Omar"]\n\n1. e1 e2 2. e3 1/2-1/2',
].join('\n\n');

const textsOf = (board, selector) => findAll(board, selector).map(({ textContent }) => textContent);

async function paste(board, text) {
  await press(board, 'Open');
  find(board, 'textarea').select();
  document.execCommand('insertText', false, text);
  await press(board, 'Open');
}

describe('Open', () => {
  it('shows a game as far as its fault, and lets the fault be corrected in its place', async () => {
    const board = await mount();
    await paste(board, '1. a1 a2\n2. b1 b1');
    expect([board.state.ply, textsOf(board, '.problems button')]).to.eql([
      3,
      ['b1 is already taken (line 2, column 7)'],
    ]);
    await click(find(board, '.problems button'));
    await sendKeys({ type: 'b2' });
    await press(board, 'Open');
    expect([await actionsOf(board), find(board, '.sheet')]).to.eql(['1. a1 a2 2. b1 b2', null]);
  });

  it('sets the position where a printed game breaks the rules, and goes on', async () => {
    const board = await mount();
    await paste(board, await fetchCase('prose.txt'));
    expect(board.state.ply).to.equal(29);
    board.lang = 'pl';
    await until(() => /Czarne muszą bić: c2-c3/.test(textsOf(board, '.problems button')));
    await press(board, 'Ustaw pozycję i czytaj dalej');
    expect([board.state.ply, find(board, '.sheet')]).to.eql([31, null]);
  });

  it('keeps both the text and the game when the text holds none', async () => {
    const board = await mount('', '[Result "draw"] e5');
    await paste(board, 'Dear all');
    expect(textsOf(board, '.problems button')[0]).to.contain('no action');
    expect([find(board, 'textarea').value, await actionsOf(board)]).to.eql(['Dear all', '1. e5']);
  });

  it('takes a position or a record, and asks over a game that is under way', async () => {
    const board = await mount('', 'e5');
    await paste(board, FREED);
    await press(board, 'Replace');
    expect(board.state.position).to.equal(FREED);
    await paste(board, 'b1 b2');
    expect(await actionsOf(board)).to.equal('1. b1 b2');
  });

  it('refuses a file that is not Unicode, and says why', async () => {
    const board = await mount();
    await press(board, 'Open');
    const picked = new DataTransfer();
    picked.items.add(new File([Uint8Array.from('a1 {caf\xe9}', (letter) => letter.charCodeAt(0))], 'game.siga'));
    Object.assign(find(board, '[type=file]'), { files: picked.files }).dispatchEvent(new Event('change'));
    await until(() => find(board, '#question').textContent);
    expect([board.state.ply, find(board, '#question').textContent.includes('UTF-8')]).to.eql([0, true]);
  });
});

describe('a file of many games', () => {
  it('shows the game that the markup names, and lists and filters the others', async () => {
    const src = URL.createObjectURL(new Blob([FILE]));
    const board = await mount(`mode="replay" ply="end" game="4" src="${src}"`);
    expect([board.state.ply, board.games.length, board.games[1]]).to.eql([
      3,
      4,
      { tags: { Black: 'Omar', White: 'Anna' } },
    ]);
    // Choosing a game must not fetch the file again.
    URL.revokeObjectURL(src);
    await press(board, 'Game 4 of 4');
    await sendKeys({ type: 'jan 2026' });
    await until(() => findAll(board, '[part=games] button').length === 1);
    await press(board, '1. Anna – Jan · 2026.05.01 · Black wins');
    await until(() => buttonNamed(board, 'Game 1 of 4'));
    expect([board.game, board.state.ply]).to.eql([1, 2]);
  });

  it('is not spoiled by a faulty game, whose line is counted in the whole file', async () => {
    const board = await mount('mode="replay" game="2"', FILE);
    expect([board.state, find(board, '[part=error]').textContent]).to.satisfy(
      ([state, text]) => !state && text.includes('line 11'),
    );
    await until(() => buttonNamed(board, '3. A chapter'));
    await click(buttonNamed(board, '3. A chapter'));
    await until(() => board.view?.comment === 'No actions.');
    board.game = 5;
    await until(() => eventsOf(board, 'error').at(-1)?.code === 'bad-attribute');
  });

  it('comes through Open and load() too', async () => {
    const board = await mount();
    await paste(board, FILE);
    await click(buttonNamed(board, '4. Jan – Omar · Draw'));
    await until(() => board.state?.ply === 3);
    await board.load(FILE);
    expect([board.game, board.state.ply]).to.eql([1, 2]);
    await board.newGame();
    expect(board.games).to.eql([]);
  });
});

it('a replay keeps its place when only the words of its comments change', async () => {
  const board = await mount('mode="replay"', '1. a1 {One.} a2 2. b1');
  await board.goTo(1);
  board.firstChild.data = '1. a1 {Jeden.} a2 2. b1';
  await until(() => board.view?.comment === 'Jeden.');
  expect(board.state.ply).to.equal(1);
});
