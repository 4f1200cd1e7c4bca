/* global recall, remember, say */

// The settings under the board. The board owns the rules, so their switch only follows it and asks it for a new game.
{
  const LOOK_KEY = 'siga-demo:look';
  const board = document.querySelector('#own');
  const match = document.querySelector('siga-match');
  const { rules, theme, evaluation } = document.querySelector('#switches').elements;

  const showRules = async () => {
    // A match keeps the rules that it began with, and nobody gets the computer's help in it.
    for (const field of [rules, evaluation]) field.closest('label').hidden = !!match.link;
    const position = /^\[Position "(.*)"\]$/m.exec(await board.toRecord())?.[1];
    const other = rules.querySelector('[value=other]');
    const listed = [...rules.options].find(
      ({ dataset }) => dataset.rules === board.state.rules && (!dataset.position || dataset.position === position),
    );
    other.text = board.state.rules;
    (listed ?? other).selected = true;
  };

  rules.addEventListener('change', async () => {
    const chosen = { size: board.state.size, ...rules.selectedOptions[0].dataset };
    // Actions that were undone, or that lie ahead of the one in view, are a game too.
    const hasActions = /^[^[\s]/m.test(await board.toRecord());
    if (!hasActions || confirm(say('Other rules need a new game. Give up the one on the board?'))) {
      await board.newGame(chosen);
    }
    showRules();
  });
  for (const type of ['siga-ready', 'siga-change']) board.addEventListener(type, showRules);
  if (board.state) showRules();

  const applyLook = () => {
    board.setAttribute('theme', theme.value);
    if (!match.link) board.setAttribute('evaluation', evaluation.checked ? 'shown' : 'hidden');
  };
  const kept = recall(LOOK_KEY);
  if (kept) [theme.value, evaluation.checked] = [kept.theme, kept.evaluation];
  for (const field of [theme, evaluation]) {
    field.addEventListener('change', () => {
      remember(LOOK_KEY, { ...kept, theme: theme.value, evaluation: evaluation.checked });
      applyLook();
    });
  }
  applyLook();
}
