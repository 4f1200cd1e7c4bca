import {
  type Arrangement,
  BLACK,
  type BoardPhase,
  type Cell,
  EMPTY,
  MOVING,
  PLACING,
  WHITE,
} from '../rules/position.js';
import { NO_SQUARE, type Size, isSize } from '../rules/squares.js';
import { type FaultKey, type Phrase, locate, phrased, quote } from './siga-error.js';
import { makeSquare, parseSquare } from './squares.js';

/** Indexed by `Side`. */
export const PLAYERS = ['black', 'white'] as const;
/** Indexed by `BoardPhase`. */
export const PHASES = ['place', 'move', 'chain', 'remove'] as const;

const CELL_LETTERS = 'bw.';
const MAX_LENGTH = 2000;

export function emptyArrangement(size: Size): Arrangement {
  return { size, cells: Array<Cell>(size * size).fill(EMPTY), side: BLACK, phase: PLACING, chainStone: NO_SQUARE };
}

export function parsePosition(source: string): Arrangement {
  // A character lost in decoding was most likely an ellipsis.
  const text = String(source).toLowerCase().replaceAll('\ufffd', '…').trimEnd();
  const refuse = (
    offset: number,
    english: string,
    key: FaultKey = 'not-a-position',
    values?: Phrase['values'],
  ): never => {
    throw phrased('bad-position', key, english, values, locate(text, offset));
  };
  if (text.length > MAX_LENGTH) refuse(0, 'This text is too long to be a position');

  // Where the squares are spaced out, a last b or w on a rank's own line is a stone unless it overfills the rank.
  const spacedOut = /^\s*[bw.] [bw.] /.test(text) && /[\n\r/][^\S\n\r]*([bw.] +){4}(([bw.] +){2})*[bw]$/.test(text);
  const fields = /(?:\s(b|w|black|white)\s*)?(?:\s(place|move|chain|remove)(?:\s*:\s*(\w+))?)?$/.exec(
    spacedOut ? '' : text,
  ) as RegExpExecArray;
  const [, player = 'b', phaseName, stoneName] = fields;
  const fieldsAt = text.length - fields[0].length;

  const ranks = [...text.slice(0, fieldsAt).matchAll(/[^\s/][^/\n\r]*/g)];
  const size = ranks.length;
  if (!isSize(size)) return refuse(0, `A position has 5, 7 or 9 ranks, but this one has ${size}`);

  const cells = ranks
    .map(({ 0: rank, index }, row) => {
      const stray = /[^bw1-9.…\s]\S*/.exec(rank);
      if (stray)
        refuse(
          index + stray.index,
          'Unexpected {text} in the position. Write ranks of b, w and digits, then b or w, ' +
            'then place, move, chain or remove',
          'not-a-position',
          { text: quote(stray[0]) },
        );
      // Blog editors turn three dots into an ellipsis.
      const letters = rank
        .replace(/\s/g, '')
        .replace(/…/g, '3')
        .replace(/\d/g, (run) => '.'.repeat(Number(run)));
      if (letters.length !== size)
        refuse(index, 'Rank {rank} has {squares} squares, not {size}', 'rank-length', {
          rank: size - row,
          squares: letters.length,
          size,
        });
      return [...letters].map((letter) => CELL_LETTERS.indexOf(letter) as Cell);
    })
    .reverse()
    .flat();

  const chainStone = stoneName ? parseSquare(stoneName, size) : NO_SQUARE;
  if (stoneName && (chainStone === NO_SQUARE || phaseName !== 'chain'))
    refuse(fieldsAt + 1, 'Only a chain names a stone, by a square on the board: chain:c3');
  const impliedPhase = cells.every((cell) => cell === EMPTY) ? PLACING : MOVING;
  const phase = phaseName ? (PHASES.findIndex((name) => name === phaseName) as BoardPhase) : impliedPhase;
  return { size, cells, side: player[0] === 'b' ? BLACK : WHITE, phase, chainStone };
}

/** One letter a square from a1 on: `b`, `w` or `.`. */
export function makeCells({ cells }: Arrangement): string {
  return cells.map((cell) => CELL_LETTERS[cell]).join('');
}

export function makePosition(arrangement: Arrangement): string {
  const { size, side, phase, chainStone } = arrangement;
  const letters = makeCells(arrangement);
  const ranks: string[] = [];
  for (let start = size * (size - 1); start >= 0; start -= size) ranks.push(letters.slice(start, start + size));
  const stone = chainStone === NO_SQUARE ? '' : `:${makeSquare(chainStone, size)}`;
  return [ranks.join('/').replace(/\.+/g, (run) => String(run.length)), CELL_LETTERS[side], PHASES[phase] + stone].join(
    ' ',
  );
}
