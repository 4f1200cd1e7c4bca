// Holds a record's numbers against the game that is being read.
import { ANOTHER_GAME, RecordFault } from './record-structure.js';
import type { Token } from './record-tokens.js';
import { quote } from './siga-error.js';

/** How the game stands where a number or a label is written. */
export interface Moment {
  turn: number;
  ply: number;
  /** Whether the turn is Black's, even if White opens it with a removal. */
  blacksTurn: boolean;
  phase: 'place' | 'move' | 'chain' | 'remove';
  /** After a turn's first stone, or in a chain. */
  midTurn: boolean;
}

/** What numbers may count. */
type Unit = (moment: Moment) => number;

const TURNS: Unit = ({ turn }) => turn;
const ACTIONS: Unit = ({ ply }) => ply;
/** The three agree until White has the first step: a round is then two turns, or ends on either of White's two. */
const ROUNDS: Unit[] = [
  ({ turn }) => Math.ceil(turn / 2),
  ({ turn, blacksTurn }) => Math.ceil((blacksTurn ? turn : turn - 1) / 2),
  ({ turn, blacksTurn }) => Math.floor((blacksTurn ? turn : turn - 1) / 2),
];

/** One way in which the numbers so far can be meant. */
interface Count {
  unit: Unit;
  /** What is added to the game's own count of that unit. */
  shift: number;
  /** Whether a second number has fitted. */
  proved?: boolean;
  /** Why the last number was wrong. It is forgiven if the next one is right. */
  doubt?: RecordFault;
}

/** The numbers of one line so far. A variation carries on from its parent's. */
export interface Numbering {
  /** The last number written. */
  present?: number;
  counts: Count[];
}

export const ODD_STONE = 'has one stone too few or too many';

export const UNNUMBERED: Numbering = { counts: [] };

/** Takes in one more number, or throws if no count survives it. */
export function withNumber(numbering: Numbering, token: Token, moment: Moment, mayRestart: boolean): Numbering {
  const { present } = numbering;
  const number = parseInt(token.text);
  const isOwn = number === moment.turn;
  const expected = ({ unit, shift }: Count): number => unit(moment) + shift;
  // The game's own turn number is always right.
  const counts = isOwn
    ? [...numbering.counts.filter(({ unit }) => unit !== TURNS), { unit: TURNS, shift: 0 }]
    : numbering.counts;
  const fitting = counts.filter(
    (count) => expected(count) === number && (!moment.midTurn || isOwn || count.unit === ACTIONS),
  );

  // A bare digit within a row is more likely half of a square.
  const opensRow = !moment.ply || (present !== undefined && /[\n<]/.test(token.gap));
  if (/\d$/.test(token.text) && !fitting.length && !opensRow)
    throw new RecordFault(token, `${quote(token.text)} is not a square, and this is turn ${moment.turn}`);

  if (present === undefined || (number === 1 && present !== 1 && mayRestart)) {
    const units = [TURNS, ACTIONS, ...ROUNDS];
    return { present: number, counts: units.map((unit) => ({ unit, shift: number - unit(moment) })) };
  }
  if (number === present) {
    return {
      present,
      counts: counts.map((count) => (expected(count) === number ? { ...count, doubt: undefined } : count)),
    };
  }

  const fault = (): RecordFault => new RecordFault(token, whyWrong(number, present, moment));
  const survivors: Count[] = fitting.map((count) => ({
    ...count,
    proved: true,
    // "1. a4 a5 3. e1 e2" lacks a turn, unless the numbers go on counting actions.
    doubt: count.unit === ACTIONS && !count.proved && number > present + 1 ? fault() : undefined,
  }));
  if (!moment.midTurn && survivors.every(({ doubt }) => doubt)) {
    const forgiving = counts.filter((count) => !count.doubt && !fitting.includes(count) && expected(count) > present);
    survivors.push(...forgiving.map((count) => ({ ...count, doubt: fault() })));
  }
  if (survivors.length) return { present: number, counts: survivors };
  assertSettled(numbering);
  throw fault();
}

/** Throws if the last number was wrong however the numbers are meant. */
export function assertSettled({ counts }: Numbering): void {
  const [first] = counts;
  if (first?.doubt && counts.every(({ doubt }) => doubt)) throw first.doubt;
}

/** The numbering for a variation, which need not answer for its parent's last number. */
export function branchOf({ present, counts }: Numbering): Numbering {
  return { present, counts: counts.map((count) => ({ ...count, doubt: undefined })) };
}

function whyWrong(number: number, present: number, { midTurn, phase }: Moment): string {
  if (number === 1) return ANOTHER_GAME;
  if (midTurn) return `Turn ${present} ${phase === 'place' ? ODD_STONE : 'is not over'}`;
  return `Turn ${number} follows turn ${present}: a turn is missing, or the text is in columns`;
}
