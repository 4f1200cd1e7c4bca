/** One kind of board in the benchmark. */
export interface Contender {
  name: string;
  script: 'split/siga-board' | 'siga-board' | 'earlier' | 'gchessboard' | 'chessboard-element';
  markup: string;
  /** The event that tells of a move by the user. */
  moveEvent: string;
  /** chessboard-element has no tap, tap. */
  drags?: boolean;
}

/** Like the chess boards' start: 32 stones, on the size nearest to theirs. */
const POSITION = 'wwwwwww/wwwwwww/1w3w1/7/1b3b1/bbbbbbb/bbbbbbb b move';

const siga = (controls: string, script: Contender['script'] = 'siga-board'): Contender => ({
  name: `${script}, controls=${controls}`,
  script,
  markup: `<siga-board position="${POSITION}" controls="${controls}"></siga-board>`,
  moveEvent: 'siga-action',
});

export const CONTENDERS: Contender[] = [
  siga('none', 'split/siga-board'),
  siga('full', 'split/siga-board'),
  siga('none'),
  siga('full'),
  {
    name: 'gchessboard',
    script: 'gchessboard',
    markup: '<g-chess-board fen="start" interactive></g-chess-board>',
    moveEvent: 'moveend',
  },
  {
    name: 'chessboard-element',
    script: 'chessboard-element',
    markup: '<chess-board position="start" draggable-pieces></chess-board>',
    moveEvent: 'drop',
    drags: true,
  },
];

/** What the split build's sizes are measured on. */
export const PAGES = {
  'a diagram': `<siga-board mode="diagram" position="${POSITION}" marks="c3 b2-c2 d4=A"></siga-board>`,
  'a game of two people': `<siga-board position="${POSITION}"></siga-board>`,
};

/** The same boards from another build of the script. */
export const EARLIER: Contender[] = [siga('none', 'earlier'), siga('full', 'earlier')];
