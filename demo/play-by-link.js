/* global GameLink, applyLook, make, ownStart */

// Each game by link has a board and a storage key of its own, so that no link can touch another game.
{
  const PREFIX = 'siga-demo:link:';
  const NAMES = { black: 'Black', white: 'White' };
  const OTHER = { black: 'white', white: 'black' };
  const byId = (id) => document.getElementById(id);
  const keyOf = ({ id, side }) => `${PREFIX}${id}:${side}`;
  const newId = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  /** The game in view, and its board. */
  let shown;

  // A game is stored as its link. Where storage is forbidden or full, the address bar still has it.
  const withStorage = (use) => {
    try {
      return use(localStorage);
    } catch {
      return undefined;
    }
  };
  const keptUnder = (key) => GameLink.read(withStorage((storage) => storage.getItem(key)) ?? '');

  function keep(game) {
    withStorage((storage) => storage.setItem(keyOf(game), GameLink.write(game)));
    listGames();
  }

  function listGames() {
    const keys = (withStorage(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
    const entryOf = (game) => {
      const name = `Game ${game.id.slice(0, 4)}, as ${NAMES[game.side]}`;
      const forget = make('button', { 'aria-label': `Forget ${name}` }, 'Forget');
      forget.addEventListener('click', () => {
        if (!confirm(`Forget “${name}”? Only its links can bring it back.`)) return;
        localStorage.removeItem(keyOf(game));
        if (shown && keyOf(shown.game) === keyOf(game)) location.hash = '';
        listGames();
      });
      return make('li', {}, make('a', { href: GameLink.write(game) }, name), forget);
    };
    byId('games').replaceChildren(...keys.sort().map(keptUnder).filter(Boolean).map(entryOf));
  }

  function warn(text, linked) {
    byId('link-problem').hidden = !text;
    byId('link-problem').firstElementChild.textContent = text;
    byId('open-apart').hidden = !linked;
    byId('open-apart').onclick = () => (location.hash = GameLink.write({ ...linked, id: newId() }));
  }

  /** Says what is due, given the state at the game's end. */
  function showTurn(game, { player, outcome }) {
    const isMine = player === game.side && !outcome;
    const waiting = outcome
      ? 'The game is over. If your friend has yet to see how it ended, send this link.'
      : 'Send this link to your friend, and open the one that comes back.';
    byId('link-status').textContent = isMine
      ? `You are ${NAMES[game.side]}. Take your turn, and send the link that appears here.`
      : waiting;
    byId('send').hidden = isMine;
    byId('copy').textContent = 'Copy the link';
    // People also copy the address bar, so it holds the friend's link. The history entry keeps this tab's own side.
    const fragment = GameLink.write(isMine ? game : { ...game, side: OTHER[game.side] });
    history.replaceState({ side: game.side, fragment }, '', fragment);
    byId('link').value = location.href;
  }

  function showOnly(board) {
    byId('link-board').replaceChildren(board ?? '');
    byId('by-link').hidden = !board;
    for (const id of ['own', 'rules-field', 'evaluation-field']) byId(id).hidden = !!board;
    applyLook();
  }

  async function open(game) {
    const board = make('siga-board', { class: 'wide', player: game.side, hide: 'hint open analysis' });
    shown = { game, board };
    showOnly(board);
    const { size, rules, position, actions, resigned } = game;
    await board.load(
      `[Size "${size}"] [Rules "${rules}"] ${position && `[Position "${position}"]`} ${actions.join(' ')}`,
    );
    const { outcome } = await board.goTo('end');
    if (resigned && !outcome) await board.resign(resigned);
    if (shown?.board !== board) return;

    const changed = () => {
      keep(game);
      showTurn(game, board.state);
    };
    board.addEventListener('siga-action', ({ detail: { action, ply, source } }) => {
      if (source !== 'user' || ply !== actions.length || game.resigned) return;
      actions.push(action);
      changed();
    });
    board.addEventListener('siga-end', ({ detail: { reason, winner, source } }) => {
      if (source !== 'user' || reason !== 'resignation') return;
      game.resigned = OTHER[winner];
      changed();
    });
    changed();
  }

  function leave(problem) {
    shown = undefined;
    showOnly(null);
    warn(problem);
  }

  function followAddress() {
    if (!GameLink.isOne(location.hash)) return leave('');
    const linked = GameLink.read(location.hash);
    if (!linked) {
      return leave(
        'This link was cut short or changed on its way. Ask your friend to send all of it again. Your own game is below.',
      );
    }
    if (history.state?.fragment === location.hash) linked.side = history.state.side;
    const kept = keptUnder(keyOf(linked));
    const game = kept ? GameLink.merge(kept, linked) : linked;
    if (game) warn('');
    else warn('This link differs from the game as you have played it, which is the one below.', linked);
    open(game ?? kept).catch(({ message }) => leave(`This link holds no game that can be played. ${message}.`));
  }

  byId('invite').addEventListener('click', async () => {
    location.hash = GameLink.write({ id: newId(), side: 'black', ...(await ownStart()), actions: [] });
  });
  byId('copy').addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(byId('link').value);
      byId('copy').textContent = 'Copied';
    } catch {
      byId('link').select();
      byId('link-status').textContent = 'The link is selected: copy it with your browser’s own command.';
    }
  });
  addEventListener('hashchange', () => {
    followAddress();
    scrollTo(0, 0);
  });
  // A friend's answer usually opens in a new tab, and the older tab must not stay behind it.
  addEventListener('storage', ({ key, newValue }) => {
    listGames();
    if (shown && newValue && key === keyOf(shown.game)) followAddress();
  });
  listGames();
  followAddress();
}
