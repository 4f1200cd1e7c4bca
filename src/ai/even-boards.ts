// Written by tools/coach/pick-even-starts.ts.

/** Full 5×5 boards that are exact draws under `siga`, and on which games are lively. */
export const EVEN_BOARDS = [
  'wbwbw/bwbbb/ww1bw/wbbwb/wwwbb',
  'wwbww/bwwbb/bw1bw/bbwbw/wbbwb',
  'bbbwb/wbbww/ww1wb/wbwbb/bwwwb',
  'bbbwb/wbbww/ww1wb/bwbbw/wwwbb',
  'wwwwb/wwwwb/bw1bb/bbbbb/wwwbb',
  'bwwwb/bbwww/bb1bb/wwwbw/wwbbb',
  'wwbwb/wbwww/bw1bb/bbbbw/wwwbb',
  'bwwww/bbbbw/wb1ww/wbwbb/bwbwb',
  'bbwww/bwwwb/bw1ww/bbbbw/wbbwb',
  'bwwww/wwwbb/ww1bb/bbbwb/bwbbw',
  'wwwwb/bbwww/bb1ww/wwbbb/wbbbb',
  'wwwbw/bwwbw/bb1wb/wbbww/bbwbb',
];
