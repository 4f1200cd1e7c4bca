import { setViewport } from '@web/test-runner-commands';
import {
  PLACING,
  actionsOf,
  buttonNamed,
  click,
  expect,
  find,
  findAll,
  keys,
  mount,
  press,
  settled,
  square,
  status,
  tap,
  textOf,
  until,
} from './helpers.js';

/** e3-d3 takes three stones. e3-e4 takes one, and a2-a3 takes one back. */
const STROKE = 'position="wb1b1/1bbw1/1bw1b/w1bw1/w1wbw b move"';
const LOST = '[Result "white"] e3-e4 a2-a3';

async function reviewed(attributes = '') {
  const board = await mount(`${STROKE} ${attributes}`, LOST);
  await press(board, 'Review');
  await until(() => find(board, '.graph input'));
  return board;
}

const boxesOf = (board) =>
  [board, ...findAll(board, '[part=board], [part=controls] button')].map((element) =>
    Object.values(element.getBoundingClientRect().toJSON()).map(Math.round),
  );

describe('the review', () => {
  afterEach(() => setViewport({ width: 1000, height: 1000 }));

  it('walks to a mistake, gives its reason, and adds the better line only as a try', async () => {
    const board = await reviewed();
    expect(textOf(board, 'comment')).to.match(/1 turning point found/);
    expect(await actionsOf(board)).to.equal('1. e3-e4xd4 2. a2-a3xb3');
    await press(board, 'Next mistake');
    expect(status(board)).to.equal('Black: e3-e4? Better was e3-d3.');
    expect(textOf(board, 'comment')).to.match(/(gains? .*stone)/);
    expect(square(board, 'e4').ariaLabel).to.contain('?');
    expect(square(board, 'd3').ariaLabel).to.contain('!');

    await press(board, 'Better line');
    expect(board.state.stones.white).to.equal(5);
    expect(find(board, '.trying')).to.exist;
    await press(board, 'Forward');
    expect(board.state.ply).to.equal(2);
    await press(board, 'Return to the game');
    await board.goTo('end');
    expect(board.state.outcome).to.eql({ winner: 'white', reason: 'resignation' });
    expect(await actionsOf(board)).to.match(/^1\. e3-e4xd4 \(1\. e3-d3.*\) 2\. a2-a3xb3$/);
  });

  it('lets the user try again against the computer, and keeps the result', async () => {
    const board = await reviewed('level="1"');
    await press(board, 'Previous mistake');
    await press(board, 'Try again from here');
    await tap(board, 'e3-d3');
    await until(() => board.state.ply > 1 && board.state.player === 'black');
    expect(await board.toRecord()).to.match(/\[Result "white"\][^]*1\. e3-e4xd4 \(1\. e3-d3/);
    await press(board, 'Next mistake');
    expect(board.view.status).to.contain('Better was');
  });

  it('fits a phone and moves nothing, while its graph takes taps and keys', async () => {
    await setViewport({ width: 360, height: 640 });
    const board = await mount(STROKE, LOST);
    const before = boxesOf(board);
    await press(board, 'Review');
    await until(() => find(board, '.graph input'));
    await click(find(board, '.graph input'));
    await settled(board);
    expect(board.state.ply).to.equal(1);
    expect(status(board)).to.equal('White must capture');
    await keys(board, 'ArrowDown');
    expect(status(board)).to.contain('Better was');
    expect(boxesOf(board)).to.eql(before);
    expect(board.getBoundingClientRect().bottom).to.be.below(640);
  });

  it('shows its progress, and can be cancelled', async () => {
    const board = await mount('size="9"', `[Result "draw"] ${PLACING.replace('e5', 'f5')}`);
    await press(board, 'Review');
    buttonNamed(board, 'Cancel').click();
    await until(() => !find(board, '[part=review]'));
    expect(status(board)).to.equal('Draw: both sides agreed');
    await press(board, 'Review');
    await until(() => find(board, 'progress').value > 0);
  });

  it('closes when the game is taken back, and is not offered where it is hidden', async () => {
    const board = await reviewed();
    await board.undo();
    expect(find(board, '[part=review]')).not.to.exist;
    expect(buttonNamed(await mount(`${STROKE} hide="review"`, LOST), 'Review')).not.to.exist;
  });
});
