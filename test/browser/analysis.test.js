import { setViewport } from '@web/test-runner-commands';
import {
  actionsOf,
  afterAChanceToAct,
  buttonNamed,
  click,
  expect,
  find,
  findAll,
  insert,
  mount,
  press,
  settled,
  square,
  tap,
  textOf,
  until,
} from './helpers.js';

/** e3-d3 takes three stones, and Black's two other captures one. */
const STROKE = 'position="wb1b1/1bbw1/1bw1b/w1bw1/w1wbw b move"';

const rows = (board) => findAll(board, '[part=analysis] button');
const hasLines = (board) => !rows(board)[0].ariaDisabled;

describe('analysis', () => {
  afterEach(() => setViewport({ width: 1000, height: 1000 }));

  it('ranks the actions on the board and beside it, and plays one that is pressed', async () => {
    const board = await mount(`mode="analysis" ${STROKE}`);
    await until(() => hasLines(board));
    expect(textOf(board, 'analysis')).to.match(/^Black is better by \d+\.\d stones/);
    expect(rows(board)[0].textContent).to.match(/^1\) Black\u200e \+\d+\.\d +1\. e3-d3/);
    expect(square(board, 'd3').ariaLabel).to.match(/label d3 1/i);
    await click(rows(board)[0]);
    await settled(board);
    expect(board.state.stones.white).to.equal(5);
    // The score stays Black's when White acts.
    await until(() => hasLines(board));
    expect(textOf(board, 'analysis')).to.match(/^Black /);
  });

  it('lets the reader play both sides, with variations', async () => {
    const board = await mount('mode="analysis" ai="white" player="black"');
    await tap(board, 'a1 a2 a3');
    await press(board, 'Back');
    await tap(board, 'a4');
    expect(await actionsOf(board)).to.equal('1. a1 {[%try]} a2 2. a3 (2. a4)');
  });

  it('shades squares by size while placing, and fits a phone', async () => {
    await setViewport({ width: 360, height: 640 });
    const board = await mount('mode="analysis"', '[Title "A trap"] [Black "Ann"] a1 {A corner.} b2');
    const { top } = find(board, '[part=controls]').getBoundingClientRect();
    await until(() => hasLines(board));
    const radii = () => new Set(findAll(board, '[part=marks] circle').map((shade) => shade.getAttribute('r')));
    await until(() => radii().size > 1);
    expect(find(board, '[part=controls]').getBoundingClientRect().top).to.equal(top);
    expect(find(board, '[part=controls]').getBoundingClientRect().bottom).to.be.at.most(640);
  });

  it('waits until it is in sight, and stops by itself', async () => {
    const board = insert(`<siga-board style="display:none" mode="analysis" ${STROKE}></siga-board>`);
    await board.ready;
    await afterAChanceToAct();
    expect(hasLines(board)).to.equal(false);
    board.style.display = '';
    await until(() => hasLines(board) && !board.view.panel.isThinking);
  });

  it('opens from a replay and from a finished game, and leaves their lines alone', async () => {
    for (const mode of ['replay', 'play']) {
      const board = await mount(`mode="${mode}" ${STROKE}`, '[Result "white"] e3-e4 a2-a3');
      await press(board, 'Menu');
      await press(board, 'Analysis');
      await board.goTo(0);
      await tap(board, 'e3-d3');
      await press(board, 'Close');
      expect(find(board, '[part=analysis]')).not.to.exist;
      expect(await board.toRecord()).to.match(
        /\[Result "white"\][^]*1\. e3-e4xd4 \(1\. e3-d3\S+ \{\[%try\]\}\) 2\. a2-a3/,
      );
    }
    const hidden = await mount('mode="replay" hide="analysis"', 'a1');
    await press(hidden, 'Menu');
    expect(buttonNamed(hidden, 'Analysis')).not.to.exist;
  });
});
