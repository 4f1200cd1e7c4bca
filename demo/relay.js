/**
 * Keeps a board in step with another, with no server, over a channel that may delay, repeat and drop messages.
 * Each message is the whole game, so the last one to arrive makes up for any that were lost.
 *
 * `game` is what `onChange` was last given, if anything. `onChange` should store it and send it. Pass what the other
 * side sends to `receive`, and send `current()` again now and then.
 */
window.relay = (board, { game, onChange }) => {
  const freshGame = (round) => ({ round, actions: [], ending: null, offer: null });
  game ??= freshGame(0);

  const showEnding = ({ loser, ply }) => (loser ? board.resign(loser, { ply }) : board.agreeDraw({ ply }));
  // An offer that an action has overtaken is refused, and is rightly forgotten.
  const showOffer = ({ status, player, ply }) =>
    (status === 'made' ? board.offerDraw(player, { ply }) : board.declineDraw({ ply })).catch(() => {});

  function showAfresh() {
    board.load(`[Size "${board.size}"] ${game.actions.join(' ')}`);
    if (game.ending) showEnding(game.ending);
    else if (game.offer?.status === 'made') showOffer(game.offer);
  }

  // What both sides do at once crosses on the way. Both then keep the same one of the two.
  const endsFirst = (theirs, ours) =>
    !ours || theirs.ply < ours.ply || (theirs.ply === ours.ply && theirs.loser < ours.loser);
  const isNewer = (theirs, ours) =>
    !ours || theirs.count > ours.count || (theirs.count === ours.count && theirs.player < ours.player);

  function merge(theirs) {
    const ends = theirs.ending && endsFirst(theirs.ending, game.ending);
    if (theirs.round > game.round || (ends && (game.ending || theirs.actions.length < game.actions.length))) {
      game = structuredClone(theirs);
      return showAfresh();
    }
    if (game.ending) return;
    for (const action of theirs.actions.slice(game.actions.length)) {
      board.play(action, { ply: game.actions.length }).catch(showAfresh);
      game.actions.push(action);
    }
    if (ends) showEnding((game.ending = theirs.ending)).catch(showAfresh);
    else if (theirs.offer && isNewer(theirs.offer, game.offer)) showOffer((game.offer = theirs.offer));
  }

  /** Notes what the user does at the end of the game. What they try while looking back is their own affair. */
  const note = (type, change) =>
    board.addEventListener(type, ({ detail }) => {
      if (detail.source !== 'user' || detail.ply !== game.actions.length || game.ending) return;
      change(detail);
      onChange(game);
    });

  note('siga-action', ({ action }) => game.actions.push(action));
  note('siga-offer', ({ status, player, ply }) => {
    game.offer = { status, player, ply, count: (game.offer?.count ?? 0) + 1 };
  });
  note('siga-end', ({ reason, winner, ply }) => {
    if (reason === 'agreement') game.ending = { loser: '', ply };
    if (reason === 'resignation') game.ending = { loser: winner === 'black' ? 'white' : 'black', ply };
  });
  showAfresh();

  return {
    current: () => game,

    receive(theirs) {
      const before = JSON.stringify(game);
      if (theirs.round >= game.round) merge(theirs);
      if (JSON.stringify(game) !== before) onChange(game);
    },

    newGame() {
      game = freshGame(game.round + 1);
      showAfresh();
      onChange(game);
    },
  };
};
