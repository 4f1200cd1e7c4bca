/** Opening a pasted text, or a file of many games. */
export const opening = {
  games: 'Games',
  'game-of': 'Game {number} of {count}',
  filter: 'Find a player, date or result',
  'go-on': 'Set the position and go on',
};
