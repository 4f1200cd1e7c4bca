/* global recall, relay, remember */

{
  const SIDES = { black: { name: 'Black', other: 'white' }, white: { name: 'White', other: 'black' } };
  const side = location.search === '?white' ? 'white' : 'black';
  const { name, other } = SIDES[side];
  const otherName = SIDES[other].name;
  const key = `siga-demo:windows:${side}`;
  const board = document.querySelector('siga-board');
  const [invite, again] = ['#invite', '#again'].map((selector) => document.querySelector(selector));
  const channel = new BroadcastChannel('siga-demo:windows');
  const say = (text) => (document.querySelector('#connection').textContent = text);

  board.player = side;
  board.orientation = side === 'white' ? 'flipped' : 'normal';
  const game = relay(board, {
    game: recall(key),
    onChange(changed) {
      remember(key, changed);
      send('change');
    },
  });
  const send = (type) => channel.postMessage({ type, side, game: game.current() });

  function showCompany(isHere) {
    invite.hidden = isHere;
    say(`You are ${name}. ${isHere ? `${otherName} is in the other window.` : `${otherName}’s window is not open.`}`);
  }

  /** A side is played in one window: the one that was opened last. */
  function giveUpSeat() {
    channel.close();
    removeEventListener('pagehide', sayGoodbye);
    board.hidden = invite.hidden = again.hidden = true;
    say(`${name} now plays in a newer window. Reload this one to play here again.`);
  }

  channel.addEventListener('message', ({ data }) => {
    if (data.side !== side) showCompany(data.type !== 'leave');
    game.receive(data.game);
    if (data.type !== 'join') return;
    send('change');
    if (data.side === side) giveUpSeat();
  });
  const sayGoodbye = () => send('leave');
  addEventListener('pagehide', sayGoodbye);
  addEventListener('pageshow', () => send('join'));

  invite.textContent = `Open ${otherName}’s window`;
  invite.addEventListener('click', () => {
    const opened = window.open(`two-windows.html?${other}`, '_blank', 'width=500,height=860');
    if (!opened) say('The browser blocked the second window. Allow pop-ups for this page, and try again.');
  });
  board.addEventListener('siga-change', ({ detail }) => (again.hidden = !detail.state.outcome));
  again.addEventListener('click', () => game.newGame());
  showCompany(false);
}
