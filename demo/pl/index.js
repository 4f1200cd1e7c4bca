// Model-made translation.
window.addTranslations({
  'Play Siga': 'Zagraj w Sigę',
  'Place your stones, then trap theirs. [Learn the rules]':
    'Rozstaw pionki, a potem osacz pionki rywala. [Poznaj zasady]',
  Settings: 'Ustawienia',
  Rules: 'Zasady',
  'Seega, the modern game': 'Seega, gra współczesna',
  'Ludii’s Seega': 'Seega według Ludii',
  'Lane’s account of 1836, on 5×5': 'Opis Lane’a z 1836 r., na 5×5',
  'Siga with optional captures': 'Siga bez obowiązku bicia',
  Theme: 'Wygląd',
  Sand: 'Piasek',
  Flat: 'Płaski',
  Print: 'Do druku',
  'Show who stands better': 'Pokaż, kto stoi lepiej',
  'Your games are kept in this browser. [Put this board on your own page].':
    'Twoje gry są zapisane w tej przeglądarce. [Umieść tę planszę na swojej stronie].',
  'Other rules need a new game. Give up the one on the board?':
    'Inne zasady wymagają nowej gry. Porzucić tę na planszy?',
});
