const CIRCLE = 'M12 5a7 7 0 1 0 .01 0z';
const CROSS = 'm6 6 12 12m0-12L6 18';
const TRIANGLE = 'm8 5 11 7-11 7z';

/** Outlines in a box of 24 by 24, by the name of the button that shows them. */
export const ICONS: Partial<Record<string, string>> = {
  undo: 'M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
  redo: 'm15 5 5 5-5 5m5-5H9a4.5 4.5 0 0 0 0 9h3',
  first: 'm18 6-6 6 6 6M7 6v12',
  back: 'm15 6-6 6 6 6',
  forward: 'm9 6 6 6-6 6',
  last: 'm6 6 6 6-6 6M17 6v12',
  autoplay: TRIANGLE,
  resume: TRIANGLE,
  pause: 'M9 6v12m6-12v12',
  hint: 'M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  solution: 'm4 13 5 5L20 7',
  draw: 'M6 9h12M6 15h12',
  resign: 'M6 21V4h13l-3 4 3 4H6',
  'new-game': 'M12 5v14M5 12h14',
  review: 'M4 4v16h16M8 15l4-6 3 3 5-6',
  'previous-mistake': 'm11 6-6 6 6 6M18 6v8m0 4v.1',
  'next-mistake': 'm13 6 6 6-6 6M6 6v8m0 4v.1',
  cancel: CROSS,
  close: CROSS,
  restart: 'M5 4v5h5M5 9a8 8 0 1 1 0 7',
  menu: 'M5 6h14M5 12h14M5 18h14',
  black: CIRCLE,
  white: CIRCLE,
  erase: CROSS,
  ring: 'M12 3a9 9 0 1 0 .01 0z',
  arrow: 'M5 19 19 5m-8 0h8v8',
  label: 'm6 19 6-14 6 14M8 15h8',
};
