/* global recall, remember */

// The player's own game. The board owns the rules, so their switch only follows it and asks it for a new game.
{
  const LOOK_KEY = 'siga-demo:look';
  const board = document.querySelector('#own');
  const { rules, theme, lang, evaluation } = document.querySelector('#switches').elements;

  /** The size, rules and start of the game on the board. */
  window.ownStart = async () => {
    const position = /^\[Position "(.*)"\]$/m.exec(await board.toRecord())?.[1] ?? '';
    return { size: board.state.size, rules: board.state.rules, position };
  };

  const showRules = async () => {
    const start = await window.ownStart();
    const other = rules.querySelector('[value=other]');
    const listed = [...rules.options].find(
      ({ dataset }) => dataset.rules === start.rules && (!dataset.position || dataset.position === start.position),
    );
    other.text = start.rules;
    (listed ?? other).selected = true;
  };

  rules.addEventListener('change', async () => {
    const chosen = { ...rules.selectedOptions[0].dataset };
    // Actions that were undone, or that lie ahead of the one in view, are a game too.
    const hasActions = /^[^[\s]/m.test(await board.toRecord());
    if (!hasActions || confirm('Other rules need a new game. Give up the one on the board?')) {
      await board.newGame(chosen);
    }
    showRules();
  });
  board.addEventListener('siga-change', showRules);
  board.ready.then(showRules);

  /** Gives every board on the page the chosen look. */
  window.applyLook = () => {
    for (const each of document.querySelectorAll('siga-board')) {
      Object.assign(each, { theme: theme.value, lang: lang.value });
    }
    board.evaluation = evaluation.checked ? 'shown' : 'hidden';
  };

  const kept = recall(LOOK_KEY);
  if (kept) [theme.value, lang.value, evaluation.checked] = [kept.theme, kept.lang, kept.evaluation];
  for (const field of [theme, lang, evaluation]) {
    field.addEventListener('change', () => {
      remember(LOOK_KEY, { theme: theme.value, lang: lang.value, evaluation: evaluation.checked });
      window.applyLook();
    });
  }
  window.applyLook();
}
