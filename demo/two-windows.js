// Black's window opens White's, and keeps the list of actions so that White can join late or come back.
{
  const board = document.querySelector('siga-board');
  const invite = document.querySelector('#invite');
  const isWhite = location.search === '?white' && !!window.opener;
  const actions = [];
  let peer = isWhite ? window.opener : null;
  let joined = isWhite;

  // Pages that are opened from disk have no origin to name.
  const send = (message) => peer?.postMessage(message, location.protocol === 'file:' ? '*' : location.origin);
  const say = (text) => (document.querySelector('#connection').textContent = text);

  const RECEIVERS = {
    play: (message) => message.actions.forEach((action) => board.play(action)),
    join() {
      joined = invite.hidden = true;
      send({ type: 'play', actions });
      say('You are Black. White is in the other window.');
    },
    leave() {
      joined = false;
      invite.hidden = isWhite;
      if (isWhite) board.player = 'none';
      say(
        isWhite
          ? 'Black has left the game. You can close this window.'
          : 'White’s window has closed. Open it again to go on.',
      );
    },
  };

  board.addEventListener('siga-action', ({ detail: { action, source } }) => {
    actions.push(action);
    if (source === 'user' && joined) send({ type: 'play', actions: [action] });
  });
  addEventListener('message', ({ source, origin, data }) => {
    if (source === peer && (origin === location.origin || location.protocol === 'file:')) RECEIVERS[data?.type]?.(data);
  });

  // A window that is closing cannot be trusted to say so, and one that is reloading cannot be seen to have closed.
  addEventListener('pagehide', () => send({ type: 'leave' }));
  setInterval(() => joined && peer.closed && RECEIVERS.leave(), 500);

  invite.addEventListener('click', () => {
    peer = window.open('two-windows.html?white', 'siga-white', 'width=500,height=860');
    if (!peer) say('The browser blocked the second window. Allow pop-ups for this page, and try again.');
  });

  if (isWhite) {
    board.player = 'white';
    invite.hidden = true;
    say('You are White. Black is in the other window.');
    send({ type: 'join' });
  }
}
