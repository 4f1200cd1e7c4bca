/** The words of a picture, and of a board that could not be shown. */
export const picture = {
  board: 'Plansza do gry siga, {size} na {size}',
  ring: 'Kółko',
  arrow: 'Strzałka',
  label: 'Litera',
  located: 'wiersz {line}, kolumna {column}',
  'load-failed': 'Nie udało się wczytać części planszy.',
  retry: 'Spróbuj ponownie',
};
