/** The editor. */
export const editor = {
  erase: 'Gumka',
  clear: 'Wyczyść',
  'arrow-to': 'Wybierz koniec strzałki',
  'next-player': 'Ruch mają',
  phase: 'Etap',
  'phase-place': 'Rozstawianie',
  'phase-move': 'Ruchy',
  'phase-chain': 'Dalsze bicie',
  'phase-remove': 'Zdjęcie pionka',
  'play-here': 'Graj stąd',
  playable: 'Z tej pozycji można grać',
  unplayable: 'Nie można grać.',
};
