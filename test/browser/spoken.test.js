import { sendKeys } from '@web/test-runner-commands';
import { FREED, actionsOf, expect, find, keys, mount, settled, status, type, until } from './helpers.js';

/** e3-d3 takes three stones, and Black's two other captures one. */
const STROKE = 'position="wb1b1/1bbw1/1bw1b/w1bw1/w1wbw b move"';

/** A board with the focus on its grid. `heard()` gives all that was spoken since it was last called. */
async function listenTo(attributes, text) {
  const board = await mount(attributes, text);
  const said = [];
  const note = (records) =>
    said.push(
      ...records
        .flatMap(({ addedNodes }) => [...addedNodes].filter(({ localName }) => localName === 'p'))
        .map(({ textContent }) => textContent),
    );
  const observer = new MutationObserver(note);
  observer.observe(find(board, '[aria-live]'), { childList: true });
  board.focus();
  const heard = async () => {
    await settled(board);
    note(observer.takeRecords());
    return said.splice(0);
  };
  return { board, heard };
}

async function write(board, text) {
  find(board, 'input').focus();
  await sendKeys({ type: text });
  await keys(board, 'Enter');
}

describe('a screen reader', () => {
  it('hears the task, what is due, the stones and the keys on entering', async () => {
    const board = await mount(`mode="puzzle" ${STROKE}`, '{Take three} e3-d3');
    expect(find(board, '[role=grid]').closest('[role=group]').ariaLabel).to.equal(
      'Take three. Find the best play. Your turn. You must capture. White. Stones: 8. Black. you. Stones: 8. ' +
        'Arrow keys choose a square, Enter plays it. Press ? for more keys.',
    );
  });

  it('hears a stone picked up, each step of a chain once, and then what is due', async () => {
    const { board, heard } = await listenTo(`position="${FREED}" player="black"`);
    await type(board, 'b2');
    expect(await heard()).to.eql(['You picked up b2. b2-c2 capturing d2.']);
    await type(board, 'c2 e2-d2');
    expect(await heard()).to.eql([
      'Black stepped from b2 to c2, capturing d2 between c2 and e2. Your turn. Keep capturing.',
      'You picked up e2. e2-d2 capturing d3.',
      'then from e2 to d2, capturing d3 between d2 and d4. Your turn. Keep capturing.',
    ]);
  });

  it('hears the computer’s whole turn at once, and nothing while it thinks', async () => {
    const { board, heard } = await listenTo('ai="white"', 'a1');
    board.bot = ({ ply }) => (ply === 2 ? 'e5' : 'e4');
    await type(board, 'c2');
    await until(() => board.state.ply === 4);
    expect(await heard()).to.eql(['Black placed a1 and c2.', 'White placed e5 and e4. Your turn. Place 2 stones.']);
  });

  it('hears only how "Place the rest for me" ends', async () => {
    const { board, heard } = await listenTo('ai="white" level="1"');
    await write(board, 'Place the rest for me');
    await until(() => board.state.phase !== 'place');
    expect((await heard()).filter((text) => text.includes(' placed '))).to.have.length(1);
  });

  it('hears a puzzle’s verdict and reason, and not again after a question', async () => {
    const { board, heard } = await listenTo('mode="puzzle"', 'a1 (b1 {Not a corner.})');
    await type(board, 'b1');
    await until(() => board.view.notice && !board.view.panel.isThinking);
    expect((await heard()).join(' ')).to.match(/^Black placed b1\. Wrong\. Try again\. Not a corner\./);
    await keys(board, 'l');
    await until(() => board.view.notice.startsWith('Wrong'));
    expect((await heard()).join(' ')).not.to.contain('Wrong');
  });

  it('can tell a variation from the game', async () => {
    const { board, heard } = await listenTo('mode="replay" ply="1"', 'a1 a2 (b1) e1');
    find(board, '[part=moves]').focus();
    await keys(board, 'ArrowDown');
    await keys(board, 'ArrowDown');
    expect(await heard()).to.eql([
      'Black placed a1 and a2. White to play.',
      'In a variation: Position after: Black placed a1 and b1. White to play.',
    ]);
  });
});

describe('a question', () => {
  const ANSWERS = {
    p: 'Siga board, 5 by 5. Black: a1, b2. White: e5.',
    2: 'a2 empty, b2 black stone, c2 empty, d2 empty, e2 empty.',
    l: 'White stepped from d5 to e5.',
    m: 'a1-a2, a1-b1, b2-a2, b2-b1, b2-b3, b2-c2.',
    s: 'Black to play. Move a stone. White. Stones: 1. Black. Stones: 2.',
    '?': 'Arrow keys choose a square, Enter plays it. P: position. A digit: that rank. L: last turn. M: moves. S: status. Tab: type a move.',
  };
  const sorted = (text) => text.slice(0, -1).split(', ').sort();

  it('is answered on the grid, and again when it is typed', async () => {
    const { board, heard } = await listenTo('position="3w1/5/5/1b3/b4 w move"', 'd5-e5');
    for (const [question, answer] of Object.entries(ANSWERS)) {
      board.focus();
      await keys(board, question);
      await write(board, question.toUpperCase());
      const inOrder = question === 'm' ? sorted : String;
      expect((await heard()).map(inOrder)).to.eql([answer, answer].map(inOrder));
    }
  });
});

describe('a typed action', () => {
  it('is read as people write it', async () => {
    const placing = await mount();
    for (const text of ['A1 b 2', 'c٤']) await write(placing, text);
    expect(await actionsOf(placing)).to.equal('1. a1 b2 2. c4');
    const moving = await mount(`position="${FREED}"`);
    for (const text of ['b2 to c2', 'E2-D2xD3', 'undo', 'e2', 'd2']) await write(moving, text);
    expect(await actionsOf(moving)).to.equal('1. b2-c2xd2 e2-d2xd3');
  });

  it('ends a turn', async () => {
    const board = await mount('rules="seega" position="w1b2/2w2/5/bw3/2b2 b move"');
    for (const text of ['c1-c2', 'pass']) await write(board, text);
    expect(await actionsOf(board)).to.equal('1. c1-c2xb2 pass');
  });

  it('is refused with the reason, and plays nothing else', async () => {
    const board = await mount();
    const refusals = { c3: /centre/, a10: /a10/, f1: /f1/, hello: /^Arrow keys/, pass: /^Arrow keys/ };
    for (const [text, refusal] of Object.entries(refusals)) {
      await write(board, text);
      expect([board.state.ply, refusal.test(status(board))], `${text}: ${status(board)}`).to.eql([0, true]);
    }
  });
});
