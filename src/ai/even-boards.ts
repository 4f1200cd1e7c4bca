// Written by tools/coach/pick-even-starts.ts.

/** Full 5×5 boards that are exact draws under `siga`, and on which games are lively. */
export const EVEN_BOARDS = [
  'wwwww/wbbbw/bb1bb/wwbwb/bwwbb',
  'wwwbb/wbbbb/bb1ww/bbwww/bwbww',
  'bwbwb/bwbww/bb1bb/wbwbb/wwwww',
  'bwwww/wbbww/bb1bw/wwbbw/bbbwb',
  'wwbww/bbbww/bb1bw/wwbwb/wbbwb',
  'wwwww/bbbbb/bw1bw/wbbww/bbbww',
  'bbbbw/bwbbb/bb1ww/wwwbb/wwwww',
  'wwbwb/wwwbw/wb1bb/wbwbb/bbwbw',
  'bbwww/wbbbb/ww1bw/wwbww/bbbbw',
  'bbbbw/bwbww/wb1bb/bbwbw/wwwww',
  'bwwww/wwbww/bw1bw/bbbbw/bbwbb',
  'bbwbw/wbbwb/ww1ww/wwbbb/wbbwb',
];
