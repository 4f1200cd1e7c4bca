import { sendKeys } from '@web/test-runner-commands';
import { FREED, actionsOf, expect, find, mount, press, settled, status, tap, until } from './helpers.js';

const KEPT = 'storage-key="detour" ai="white" level="1"';
const GAME = '1. a1 a2 2. e5 e4';

const commandsOf = (board) => board.view.commands.map(({ name }) => name);

/** Closes a board's page, and opens it again. */
function reload(board, attributes = KEPT, text = GAME) {
  board.parentNode.remove();
  return mount(attributes, text);
}

async function assertPlaysOn(board, position) {
  expect([board.state.position, status(board)]).to.eql([position, 'Your turn. Place 2 stones']);
  await tap(board, 'c1 d1');
  await until(() => board.state.ply === 8);
  expect(board.view.moves.filter(({ depth, tried }) => !depth && !tried)).to.have.length(8);
}

afterEach(() => localStorage.clear());

describe('a user who analyses in the middle of a game', () => {
  const WAYS = {
    'the position in front of them': async (board) => {
      await tap(board, 'b1 b2 b3');
      expect(board.state.ply).to.equal(7);
    },
    'an earlier position': async (board) => {
      await press(board, 'First');
      await tap(board, 'b1');
    },
    'a pasted position': async (board) => {
      await press(board, 'Open');
      await sendKeys({ type: FREED });
      await press(board, 'Open');
      expect(board.state.position).to.equal(FREED);
      await until(() => board.view.panel.task);
    },
    'a position set up by hand': async (board) => {
      await press(board, 'Set up a position');
      await tap(board, 'b5');
      await press(board, 'Analysis');
      expect(board.state.position).to.equal('1b2w/4w/5/b4/b4 b place');
      await until(() => board.view.panel.task);
    },
  };
  for (const [name, analyse] of Object.entries(WAYS))
    it(`comes back to it from ${name}, by Close or by a reload`, async () => {
      for (const comeBack of [(board) => press(board, 'Close').then(() => board), reload]) {
        localStorage.clear();
        const board = await mount(KEPT, GAME);
        const { position } = board.state;
        await press(board, 'Analysis');
        await analyse(board);
        const returned = await comeBack(board);
        await assertPlaysOn(returned, position);
        returned.parentNode.remove();
      }
    });

  it('keeps what they tried over a reload', async () => {
    const board = await mount(KEPT, GAME);
    await press(board, 'Analysis');
    await tap(board, 'b1');
    expect(await actionsOf(await reload(board))).to.equal(`${GAME} 3. b1 {[%try]}`);
  });

  it('is back at the game when the page starts another', async () => {
    const board = await mount('player="black"', '[Result "black"] a1');
    await press(board, 'Analysis');
    await board.newGame();
    await settled(board);
    expect([find(board, '[part=analysis]'), status(board)]).to.eql([null, 'You play Black. Place 2 stones']);
  });

  it('may not where `hide`, a goal or a remote opponent forbids it', async () => {
    expect(commandsOf(await mount('ai="white"', GAME))).to.include('analysis');
    for (const attributes of ['hide="analysis"', 'hide="hint"', 'goal="win"', 'player="black"'])
      expect(commandsOf(await mount(attributes, GAME)), attributes).not.to.include('analysis');
  });
});

describe('after a reload', () => {
  it('a game goes on from where Undo left it', async () => {
    const board = await mount(KEPT, GAME);
    const { position } = board.state;
    await tap(board, 'b1 b2');
    await until(() => board.state.ply === 8);
    await press(board, 'Undo');
    await press(board, 'Undo');
    await assertPlaysOn(await reload(board), position);
  });

  it('the computer still answers a reader who plays on, and says when it stops', async () => {
    const replay = 'storage-key="detour" mode="replay" level="1"';
    let board = await mount(replay, GAME);
    await press(board, 'Play on from here');
    await tap(board, 'b1');
    board = await reload(board, replay);
    await tap(board, 'b2');
    await until(() => board.state.ply === 4);
    await press(board, 'Return to the game');
    expect(status(board)).to.equal('You are no longer playing the computer');
  });
});
