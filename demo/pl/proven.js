// Model-made translation, written out by tools/coach/puzzle-page.ts.
window.addTranslations({
  'Proven Siga puzzles': 'Zadania z Sigi z dowodem',
  'Proven puzzles': 'Zadania z dowodem',
  'Machine-made: a program found, graded and annotated them. The exact solution of 5×5 proves that one action alone keeps the win or saves the draw.':
    'Te zadania znalazł, ocenił i opisał program. Dokładne rozwiązanie planszy 5×5 dowodzi, że tylko jeden ruch utrzymuje wygraną lub ratuje remis.',
  'Black to play and keep the win.': 'Czarne utrzymują wygraną.',
  'Order of a chain': 'Kolejność bić',
  Easy: 'Łatwe',
  'You must capture, and the order matters.': 'Musisz bić, a kolejność ma znaczenie.',
  'That loses: this line costs one stone. The solution does four stones better.':
    'To przegrywa: ten wariant kosztuje jednego pionka. Rozwiązanie jest lepsze o 4 pionki.',
  'The win is safe: this line gains three stones.': 'Wygrana utrzymana: ten wariant zyskuje 3 pionki.',
  'That only draws. The solution does two stones better.': 'To daje tylko remis. Rozwiązanie jest lepsze o 2 pionki.',
  'The win is safe: this line gains two stones.': 'Wygrana utrzymana: ten wariant zyskuje 2 pionki.',
  'That loses: this line costs three stones. The solution does five stones better.':
    'To przegrywa: ten wariant kosztuje 3 pionki. Rozwiązanie jest lepsze o 5 pionków.',
  'White to play and keep the win.': 'Białe utrzymują wygraną.',
  'That only draws: this line costs one stone. The solution does three stones better.':
    'To daje tylko remis: ten wariant kosztuje jednego pionka. Rozwiązanie jest lepsze o 3 pionki.',
  'That only draws, though this line gains one stone. The solution does one stone better.':
    'To daje tylko remis, choć ten wariant zyskuje jednego pionka. Rozwiązanie jest lepsze o jednego pionka.',
  'That only draws, though this line gains one stone. Your opponent ends up safe behind a wall.':
    'To daje tylko remis, choć ten wariant zyskuje jednego pionka. Przeciwnik chowa się bezpiecznie za murem.',
  'That only draws, though this line gains two stones. Your opponent ends up safe behind a wall.':
    'To daje tylko remis, choć ten wariant zyskuje 2 pionki. Przeciwnik chowa się bezpiecznie za murem.',
  'That loses: this line costs four stones. The solution does six stones better.':
    'To przegrywa: ten wariant kosztuje 4 pionki. Rozwiązanie jest lepsze o 6 pionków.',
  'The last stones placed': 'Ostatnie stawiane pionki',
  'Picture the full board, and Black’s first step.': 'Wyobraź sobie pełną planszę i pierwszy ruch czarnych.',
  'That only draws: this line costs one stone. The solution does four stones better.':
    'To daje tylko remis: ten wariant kosztuje jednego pionka. Rozwiązanie jest lepsze o 4 pionki.',
  'That only draws. The solution does three stones better.': 'To daje tylko remis. Rozwiązanie jest lepsze o 3 pionki.',
  'White to play and save the draw.': 'Białe ratują remis.',
  Sacrifice: 'Ofiara',
  'Your opponent must capture too. Make use of that.': 'Przeciwnik też musi bić. Wykorzystaj to.',
  'That loses: this line costs two stones. The solution does two stones better.':
    'To przegrywa: ten wariant kosztuje 2 pionki. Rozwiązanie jest lepsze o 2 pionki.',
  'The draw is safe.': 'Remis uratowany.',
  'That only draws, though this line gains one stone. The solution does two stones better.':
    'To daje tylko remis, choć ten wariant zyskuje jednego pionka. Rozwiązanie jest lepsze o 2 pionki.',
  'That loses: this line costs two stones. The solution does five stones better.':
    'To przegrywa: ten wariant kosztuje 2 pionki. Rozwiązanie jest lepsze o 5 pionków.',
  'That loses: this line costs three stones. The solution does six stones better.':
    'To przegrywa: ten wariant kosztuje 3 pionki. Rozwiązanie jest lepsze o 6 pionków.',
  'That only draws: this line costs two stones. Your opponent ends up safe behind a wall.':
    'To daje tylko remis: ten wariant kosztuje 2 pionki. Przeciwnik chowa się bezpiecznie za murem.',
  'That only draws, though this line gains three stones. Your opponent ends up safe behind a wall.':
    'To daje tylko remis, choć ten wariant zyskuje 3 pionki. Przeciwnik chowa się bezpiecznie za murem.',
  'Black to play and save the draw.': 'Czarne ratują remis.',
  'That loses: this line costs four stones. The solution does five stones better.':
    'To przegrywa: ten wariant kosztuje 4 pionki. Rozwiązanie jest lepsze o 5 pionków.',
  'That loses: this line costs three stones. The solution does four stones better.':
    'To przegrywa: ten wariant kosztuje 3 pionki. Rozwiązanie jest lepsze o 4 pionki.',
  'The draw is safe: this line gains one stone.': 'Remis uratowany: ten wariant zyskuje jednego pionka.',
  'That loses: this line costs six stones. The solution does seven stones better.':
    'To przegrywa: ten wariant kosztuje 6 pionków. Rozwiązanie jest lepsze o 7 pionków.',
  'The block': 'Blokada',
  'Whoever blocks the other side must remove a stone of their own.':
    'Kto zablokuje przeciwnika, musi zdjąć własnego pionka.',
  'That loses: this line costs one stone. The solution does two stones better.':
    'To przegrywa: ten wariant kosztuje jednego pionka. Rozwiązanie jest lepsze o 2 pionki.',
  'That loses: this line costs seven stones. The solution does eight stones better.':
    'To przegrywa: ten wariant kosztuje 7 pionków. Rozwiązanie jest lepsze o 8 pionków.',
  'That loses: this line costs two stones. The solution does three stones better.':
    'To przegrywa: ten wariant kosztuje 2 pionki. Rozwiązanie jest lepsze o 3 pionki.',
  'That only draws, though this line gains one stone. The solution does three stones better.':
    'To daje tylko remis, choć ten wariant zyskuje jednego pionka. Rozwiązanie jest lepsze o 3 pionki.',
  'That only draws, though this line gains five stones. Your opponent ends up safe behind a wall.':
    'To daje tylko remis, choć ten wariant zyskuje 5 pionków. Przeciwnik chowa się bezpiecznie za murem.',
  'The win is safe: this line gains four stones.': 'Wygrana utrzymana: ten wariant zyskuje 4 pionki.',
  'That only draws, though this line gains three stones. From there your opponent can hold out for ever.':
    'To daje tylko remis, choć ten wariant zyskuje 3 pionki. Dalej przeciwnik może bronić się bez końca.',
  'That only draws, though this line gains two stones. The solution does one stone better.':
    'To daje tylko remis, choć ten wariant zyskuje 2 pionki. Rozwiązanie jest lepsze o jednego pionka.',
  'That loses: this line costs one stone. The solution does three stones better.':
    'To przegrywa: ten wariant kosztuje jednego pionka. Rozwiązanie jest lepsze o 3 pionki.',
  'The draw is safe: this line gains two stones.': 'Remis uratowany: ten wariant zyskuje 2 pionki.',
  'That only draws. The solution does four stones better.': 'To daje tylko remis. Rozwiązanie jest lepsze o 4 pionki.',
  'That loses: this line costs three stones. The solution does seven stones better.':
    'To przegrywa: ten wariant kosztuje 3 pionki. Rozwiązanie jest lepsze o 7 pionków.',
  Medium: 'Średnie',
  'That loses: this line costs three stones. The solution does three stones better.':
    'To przegrywa: ten wariant kosztuje 3 pionki. Rozwiązanie jest lepsze o 3 pionki.',
  'The draw is safe: this line gains three stones.': 'Remis uratowany: ten wariant zyskuje 3 pionki.',
  'That loses: this line costs four stones. The solution does four stones better.':
    'To przegrywa: ten wariant kosztuje 4 pionki. Rozwiązanie jest lepsze o 4 pionki.',
  'That loses: this line costs two stones. The solution does four stones better.':
    'To przegrywa: ten wariant kosztuje 2 pionki. Rozwiązanie jest lepsze o 4 pionki.',
  'That only draws. Your opponent ends up safe behind a wall.':
    'To daje tylko remis. Przeciwnik chowa się bezpiecznie za murem.',
  'That loses: this line costs five stones. The solution does seven stones better.':
    'To przegrywa: ten wariant kosztuje 5 pionków. Rozwiązanie jest lepsze o 7 pionków.',
  'That loses: this line costs five stones. The solution does five stones better.':
    'To przegrywa: ten wariant kosztuje 5 pionków. Rozwiązanie jest lepsze o 5 pionków.',
  'That loses: this line costs four stones. The solution does seven stones better.':
    'To przegrywa: ten wariant kosztuje 4 pionki. Rozwiązanie jest lepsze o 7 pionków.',
  'That only draws: this line costs three stones. The solution does five stones better.':
    'To daje tylko remis: ten wariant kosztuje 3 pionki. Rozwiązanie jest lepsze o 5 pionków.',
  'That loses. The solution does three stones better.': 'To przegrywa. Rozwiązanie jest lepsze o 3 pionki.',
  'That loses: this line costs six stones. The solution does six stones better.':
    'To przegrywa: ten wariant kosztuje 6 pionków. Rozwiązanie jest lepsze o 6 pionków.',
  'That only draws: this line costs one stone. Your opponent ends up safe behind a wall.':
    'To daje tylko remis: ten wariant kosztuje jednego pionka. Przeciwnik chowa się bezpiecznie za murem.',
  Hard: 'Trudne',
  'That loses: this line costs four stones. The solution does eight stones better.':
    'To przegrywa: ten wariant kosztuje 4 pionki. Rozwiązanie jest lepsze o 8 pionków.',
  'That loses: this line costs seven stones. The solution does eleven stones better.':
    'To przegrywa: ten wariant kosztuje 7 pionków. Rozwiązanie jest lepsze o 11 pionków.',
  'That loses: this line costs five stones. The solution does nine stones better.':
    'To przegrywa: ten wariant kosztuje 5 pionków. Rozwiązanie jest lepsze o 9 pionków.',
  'That only draws: this line costs one stone. The solution does five stones better.':
    'To daje tylko remis: ten wariant kosztuje jednego pionka. Rozwiązanie jest lepsze o 5 pionków.',
  'That only draws: this line costs two stones. The solution does six stones better.':
    'To daje tylko remis: ten wariant kosztuje 2 pionki. Rozwiązanie jest lepsze o 6 pionków.',
  'That loses: this line costs six stones. The solution does ten stones better.':
    'To przegrywa: ten wariant kosztuje 6 pionków. Rozwiązanie jest lepsze o 10 pionków.',
  'That only draws: this line costs two stones. The solution does five stones better.':
    'To daje tylko remis: ten wariant kosztuje 2 pionki. Rozwiązanie jest lepsze o 5 pionków.',
  'That only draws: this line costs four stones. The solution does six stones better.':
    'To daje tylko remis: ten wariant kosztuje 4 pionki. Rozwiązanie jest lepsze o 6 pionków.',
  'That only draws: this line costs three stones. Your opponent ends up safe behind a wall.':
    'To daje tylko remis: ten wariant kosztuje 3 pionki. Przeciwnik chowa się bezpiecznie za murem.',
  'That loses: this line costs six stones. The solution does eight stones better.':
    'To przegrywa: ten wariant kosztuje 6 pionków. Rozwiązanie jest lepsze o 8 pionków.',
  'That only draws: this line costs two stones. The solution does four stones better.':
    'To daje tylko remis: ten wariant kosztuje 2 pionki. Rozwiązanie jest lepsze o 4 pionki.',
  'That only draws, though this line gains two stones. From there your opponent can hold out for ever.':
    'To daje tylko remis, choć ten wariant zyskuje 2 pionki. Dalej przeciwnik może bronić się bez końca.',
  'Now look for such chances in a game of your own.': 'Teraz poszukaj takich okazji we własnej partii.',
  'Play the computer': 'Zagraj z komputerem',
  'Make your own puzzles': 'Ułóż własne zadania',
});
