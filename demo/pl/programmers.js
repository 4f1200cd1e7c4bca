// Model-made translation.
window.addTranslations({
  'Siga for programmers': 'Siga dla programistów',
  'The board draws only the squares. This page draws the rest from [board.view].':
    'Plansza rysuje tylko pola. Resztę ta strona rysuje na podstawie [board.view].',
  White: 'Białe',
  Black: 'Czarne',
  'Black’s prospects': 'Szanse czarnych',
  'New game': 'Nowa gra',
  'Read [this page’s script].': 'Przeczytaj [skrypt tej strony].',
});
