import { buttonNamed, eventsOf, expect, mount, press, squaresThatAre, status, tap, textOf, until } from './helpers.js';

describe('other rule sets', () => {
  it('play a seega game with a pass, a declined capture and a chain ended early', async () => {
    // White steps first, but Black holds all four squares around the centre.
    const board = await mount('rules="seega" style="--siga-duration: 150ms"');
    await tap(board, 'b3 c2 d4 c1 c4 d3 a4 d2 e5 a5 b4 d5 b1 e4 a2 e1 b5 e3 a1 c5 b2 e2 d1 a3');
    expect(status(board)).to.equal('White is blocked and passes');
    await until(() => board.state.player === 'black');
    expect(status(board)).to.equal('White passed. Black to play. Move a stone');

    await tap(board, 'c2-c3 c1-c2');
    expect(status(board)).to.equal('White to play. Capture again or end the turn');
    await tap(board, 'd1');
    expect(status(board)).to.equal('Only the stone on c2 may go on capturing');
    await press(board, 'End turn');

    await tap(board, 'b1');
    expect([squaresThatAre(board, 'target'), squaresThatAre(board, 'victim')]).to.eql([['b2', 'c1'], ['c2']]);
    await tap(board, 'b2');
    expect(board.state.position).to.equal('bbwwb/wwbwb/wbbbb/wbwwb/w2ww w move');
    expect(
      eventsOf(board, 'action')
        .slice(24)
        .map(({ action }) => action),
    ).to.eql(['pass', 'c2-c3', 'c1-c2', 'pass', 'b1-b2']);
  });

  it('mark a safe centre, and keep a stone there safe', async () => {
    const board = await mount('rules="siga centre=safe" position="5/3b1/1bw2/5/4w"');
    expect(squaresThatAre(board, 'safe')).to.eql(['c3']);
    await tap(board, 'd4');
    expect(squaresThatAre(board, 'victim')).to.eql([]);
    board.rules = 'siga';
    await board.ready;
    await tap(board, 'd4');
    expect([squaresThatAre(board, 'safe'), squaresThatAre(board, 'victim')]).to.eql([[], ['c3']]);
  });

  it('say when a lead wins', async () => {
    const board = await mount('rules="seega"', `[Position "bb3/5/5/5/4w"] ${'a5-a4 e1-e2 a4-a5 e2-e1 '.repeat(2)}`);
    expect(status(board)).to.equal('Black wins with more stones: the same position three times');
  });

  it('leave a remote player’s forced pass to them', async () => {
    const board = await mount('rules="seega" player="white" position="bw3/w4/5/5/5"');
    expect([status(board), buttonNamed(board, 'End turn')]).to.eql(['Black is blocked and passes', undefined]);
    board.player = 'both';
    await until(() => board.state.ply === 1);
  });

  it('are stated in the Rules panel', async () => {
    const board = await mount('size="7"');
    await press(board, 'Rules');
    for (const words of [
      'If you can capture, you must',
      'with any stone',
      'no refuge',
      'removes a stone',
      '200 steps',
      'it is a draw',
    ]) {
      expect(textOf(board, 'rules')).to.contain(words);
    }
    board.rules = 'seega';
    await board.ready;
    await press(board, 'Rules');
    for (const words of [
      'White starts',
      'need not capture',
      'same stone may',
      'centre is safe',
      'you pass',
      'more stones wins',
    ]) {
      expect(textOf(board, 'rules')).to.contain(words);
    }
  });
});
