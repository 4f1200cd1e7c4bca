/** Opening a pasted text, or a file of many games. */
export const opening = {
  games: 'Partie',
  'game-of': 'Partia {number} z {count}',
  filter: 'Szukaj gracza, daty lub wyniku',
  'go-on': 'Ustaw pozycję i czytaj dalej',
};
