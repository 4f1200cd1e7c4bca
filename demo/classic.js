{
  const board = document.querySelector('siga-board');

  for (const button of document.querySelectorAll('[data-ply]')) {
    button.addEventListener('click', async () => {
      // goTo() follows the line that is shown, which may be a variation: load() returns to the printed game.
      await Promise.all([board.load(board.textContent), board.goTo(Number(button.dataset.ply))]);
      board.focus({ preventScroll: true });
      board.scrollIntoView({ block: 'nearest' });
    });
  }
}
