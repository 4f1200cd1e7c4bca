// Written by tools/coach/pick-even-starts.ts.

/** Full 5×5 boards that are exact draws under `siga`, and on which games are lively. */
export const EVEN_BOARDS = [
  'bwbww/bbbww/bw1bb/bbwww/bwbww',
  'wbwwb/wwbwb/bb1ww/bbbww/bwwbb',
  'bbwww/wbwww/bb1bw/bbbwb/bwwbw',
  'wwwwb/bbwbb/ww1ww/bwbbb/bbbww',
  'bwbbw/wwwbw/bb1ww/bbbww/bbwbw',
  'bwbbb/wwbbw/wb1bw/wbwww/bbwwb',
  'wbbbw/bbwbw/wb1ww/wbwbb/wbbww',
  'bwbbb/wbwbw/bw1ww/wbbww/bwbbw',
  'wwbbb/bbbbw/wb1ww/bwwbw/bwwwb',
  'bwwwb/bbwbb/wb1ww/wbwbw/bbbww',
  'bbbww/wbwww/bb1bb/bwwwb/bwwwb',
  'bbbww/bbbwb/ww1bb/wbwww/wbwwb',
];
