/** The words of a picture, and of a board that could not be shown. */
export const picture = {
  black: 'Black',
  white: 'White',
  board: 'Siga board, {size} by {size}',
  ring: 'Ring',
  arrow: 'Arrow',
  label: 'Label',
  located: 'line {line}, column {column}',
  'load-failed': 'A part of the board could not be loaded.',
  retry: 'Try again',
};
