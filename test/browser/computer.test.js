import {
  afterAChanceToAct,
  FREED,
  buttonNamed,
  choose,
  click,
  eventsOf,
  expect,
  find,
  findAll,
  mount,
  press,
  settled,
  status,
  tap,
  textOf,
  until,
} from './helpers.js';

const usersTurn = (board, player = 'black') => until(() => board.state.outcome || board.state.player === player);

describe('against the computer', () => {
  it('plays a whole game to a result', async () => {
    const board = await mount('ai="white" level="4"');
    while (!board.state.outcome) {
      await tap(board, board.state.legal[(board.state.ply * 7) % board.state.legal.length]);
      await usersTurn(board);
    }
    for (const { player, source } of eventsOf(board, 'action'))
      expect(source).to.equal(player === 'black' ? 'user' : 'ai');
    expect([eventsOf(board, 'end').length, eventsOf(board, 'action').length, eventsOf(board, 'error')]).to.eql([
      1,
      board.state.ply,
      [],
    ]);
  });

  for (const rules of ['siga', 'seega']) {
    it(`plays itself to the end under ${rules}`, async () => {
      // A long game is mostly painting, so there is little to paint.
      const board = await mount(
        `ai="both" level="2" rules="${rules}" theme="flat" controls="none" style="width: 120px"`,
      );
      await until(() => board.state.outcome, 180_000);
      expect(eventsOf(board, 'end')[0]).to.include(board.state.outcome);
    }).timeout(200_000);
  }

  it('plays a chain one capture at a time, and reports its thinking', async () => {
    const board = await mount(`position="${FREED}" style="--siga-duration: 30ms"`);
    const drawn = new Set();
    const thoughts = [];
    board.addEventListener('siga-thinking', ({ detail }) => thoughts.push(detail));
    board.ai = 'black';
    while (board.state.player === 'black') {
      await new Promise(requestAnimationFrame);
      drawn.add(findAll(board, '[part~=stone][part~=white]').length);
    }
    expect(drawn.size).to.be.at.least(3);
    expect(thoughts[0]).to.have.all.keys('depth', 'score', 'line');
  });

  it('undoes and redoes as far as the user’s decisions', async () => {
    const board = await mount('ai="white" level="1"');
    await tap(board, 'a1 a2');
    await usersTurn(board);
    const { position } = board.state;
    expect([(await board.undo()).ply, (await board.undo()).ply, (await board.redo()).ply]).to.eql([1, 0, 1]);
    await press(board, 'Redo');
    expect(board.state.position).to.equal(position);
  });

  it('offers no undo until the user has something to take back', async () => {
    const board = await mount('ai="black" level="1"');
    const isOffered = () => !buttonNamed(board, 'Undo').hasAttribute('aria-disabled');
    await usersTurn(board, 'white');
    expect(isOffered()).to.equal(false);
    await board.resign();
    await press(board, 'Take back');
    expect([board.state.outcome, isOffered()]).to.eql([null, false]);
    await tap(board, board.state.legal[0]);
    expect(isOffered()).to.equal(true);
  });

  it('offers no undo of a pass that was forced', async () => {
    const board = await mount('ai="white" rules="seega"', '[Position "5/5/5/w1w2/bw3 b move"] pass a2-a3');
    expect(buttonNamed(board, 'Undo').hasAttribute('aria-disabled')).to.equal(true);
  });

  it('can be paused when it plays itself', async () => {
    const board = await mount('ai="both" level="1" size="9" style="--siga-duration: 20ms"');
    await press(board, 'Pause');
    const { ply } = board.state;
    await afterAChanceToAct('level="1" style="--siga-duration: 20ms"');
    expect(board.state.ply).to.equal(ply);
    await press(board, 'Resume');
    await until(() => board.state.ply > ply);
  });

  it('stays paused when Pause is pressed while its action is with the worker', async () => {
    const board = await mount('ai="both" level="1" size="9" style="--siga-duration: 20ms"');
    const { postMessage } = Worker.prototype;
    await new Promise((resolve) => {
      Worker.prototype.postMessage = function pauseOnPlay(message, ...rest) {
        postMessage.call(this, message, ...rest);
        if (!JSON.stringify(message).includes('"play"')) return;
        Worker.prototype.postMessage = postMessage;
        resolve(buttonNamed(board, 'Pause').click());
      };
    });
    await settled(board);
    expect(!!buttonNamed(board, 'Resume')).to.equal(true);
  });

  it('does not play over the rest of the game while the user looks back', async () => {
    const board = await mount('ai="white" level="1"', 'a1 a2 e1 e2');
    await click(findAll(board, '[part=move]')[1]);
    await afterAChanceToAct();
    expect([board.state.ply, status(board)]).to.eql([2, 'Paused. Go to the last move to play on']);
    expect((await board.goTo('end')).position).to.equal('5/5/5/b3w/b3w b place');
  });

  it('does not play on from a variation that the user looks into', async () => {
    const board = await mount('ai="white" level="1"', '[Result "white"] a1 a2 (a3) b1 b2');
    const record = await board.toRecord();
    await click(find(board, '[data-depth="1"] [part=move]'));
    await afterAChanceToAct();
    expect([board.state.ply, await board.toRecord()]).to.eql([2, record]);
  });

  it('plays on when a resignation on its turn is taken back', async () => {
    const board = await mount('ai="black" level="1" style="--siga-duration: 100ms"');
    await board.resign();
    await board.undo();
    await usersTurn(board, 'white');
    expect(board.state.ply).to.equal(2);
  });

  it('starts to play itself when it comes into sight, beside an evaluation bar too', async () => {
    const board = await mount('ai="both" level="1" evaluation="shown" style="margin-top: 3000px"');
    await afterAChanceToAct();
    expect(board.state.ply).to.equal(0);
    board.scrollIntoView();
    await until(() => board.state.ply > 0);
  });

  it('drops its reply on an undo, a new game, removing the element or taking its side away', async () => {
    const interruptions = [
      (board) => board.undo(),
      (board) => board.newGame(),
      (board) => board.remove(),
      (board) => (board.ai = 'none'),
    ];
    const boards = [];
    for (const interrupt of interruptions) {
      const board = await mount('ai="white" level="8" size="9"');
      const thinking = new Promise((resolve) => board.addEventListener('siga-thinking', resolve));
      await tap(board, 'a1 a2');
      await thinking;
      await interrupt(board);
      boards.push(board);
    }
    await afterAChanceToAct('level="8" size="9"');
    expect(boards.map(({ state }) => state.ply)).to.eql([1, 0, 2, 2]);
  });

  it('answers another board while it thinks', async () => {
    const thinker = await mount('ai="black" level="8" size="9"');
    await new Promise((resolve) => thinker.addEventListener('siga-thinking', resolve));
    const { ply } = thinker.state;
    const other = await mount();
    await other.play('a1');
    expect(thinker.state.ply).to.equal(ply);
  });

  it('places the rest for the user, and then waits for them', async () => {
    const board = await mount('ai="white" level="1"');
    await press(board, 'Place the rest for me');
    await until(() => board.state.phase !== 'place');
    await usersTurn(board);
    await afterAChanceToAct();
    expect(eventsOf(board, 'place')).to.have.length(24);
    expect(eventsOf(board, 'action').filter(({ source }) => source === 'user')).to.have.length(12);
    expect(buttonNamed(board, 'Place the rest for me')).to.equal(undefined);
  });

  it('starts a new game with the size, side and level that the user chooses', async () => {
    const board = await mount('ai="white"');
    await press(board, 'New game');
    await choose(board, { size: '7', opponent: 'computer', side: 'white', level: '1' });
    await press(board, 'Start');
    await usersTurn(board, 'white');
    expect(board.state).to.include({ size: 7, ply: 2 });
    expect(textOf(board, 'counts')).to.match(/Black.*computer, just learning/);
    expect([board.getAttribute('ai'), board.hasAttribute('size')]).to.eql(['white', false]);
  });

  it('resigns for the user, whoever is next', async () => {
    const board = await mount('ai="black" level="8"');
    await press(board, 'Resign');
    await press(board, 'Resign');
    expect(status(board)).to.equal('Black wins: White resigned');
  });

  it('takes a draw only when it cannot win', async () => {
    const winning = await mount('ai="white" position="b4/5/5/2ww1/1www1"');
    await press(winning, 'Offer draw');
    expect([status(winning), winning.state.outcome]).to.eql(['White declines the draw', null]);
    const level = await mount('ai="white" position="b4/5/5/5/4w"');
    await press(level, 'Offer draw');
    expect(level.state.outcome).to.eql({ winner: null, reason: 'agreement' });
  });
});

describe('advice', () => {
  it('hints, or gives null when the game changes first', async () => {
    const board = await mount(`position="${FREED}"`);
    expect(await board.hint())
      .to.include({ action: 'b2-c2' })
      .and.to.have.all.keys('action', 'score', 'depth', 'nodes', 'line');
    const [cancelled, , fresh] = await Promise.all([board.hint(), board.play('b2-c2'), board.hint()]);
    expect(cancelled).to.equal(null);
    expect(board.state.legal).to.include(fresh.action);
  });

  it('draws the hint until the next action', async () => {
    const board = await mount(`position="${FREED}"`);
    await press(board, 'Hint');
    await until(() => status(board) === 'Hint: b2-c2');
    expect(find(board, '[part=marks]').children).to.have.length(1);
    await tap(board, 'b2-c2');
    expect(findAll(board, '[part=marks] > :not(.trap)')).to.have.length(0);
  });

  it('shows who stands better, when asked to', async () => {
    const board = await mount('position="w4/5/5/2bb1/1bbb1 w"');
    expect(find(board, '[part=evaluation]')).to.equal(null);
    board.evaluation = 'shown';
    await until(() => find(board, '[part=evaluation]')?.getAttribute('aria-valuenow') > 75);
    await board.resign('black');
    await until(() => find(board, '[part=evaluation]').getAttribute('aria-valuenow') === '0');
  });
});
