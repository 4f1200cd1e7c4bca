// The last stage, for numbers: holds them against the game that was replayed.
import { type Fault, faultAt, oddStone, unreadable } from './fault.js';
import { type Token, isLayout, numberOf } from './tokens.js';

/** How the game stands where a token is written. */
export interface Moment {
  turn: number;
  ply: number;
  /** Whether the turn is Black's, even if White opens it with a removal. */
  blacksTurn: boolean;
  phase: 'place' | 'move' | 'chain' | 'remove';
  /** After a turn's first stone, or in a chain. */
  midTurn: boolean;
}

/** A token in its place in the game. */
export interface Placed {
  token: Token;
  moment: Moment;
  /** Whether it was played as an action. A victim is not one. */
  isAction?: boolean;
}

/** One way in which numbers can be meant: what they count, and what is added to the game's own count of that. */
export interface Count {
  unit: (moment: Moment) => number;
  shift: number;
}

const TURNS: Count['unit'] = ({ turn }) => turn;
const ACTIONS: Count['unit'] = ({ ply }) => ply + 1;
/** The three agree until White has the first step: a round is then two turns, or ends on either of White's two. */
const ROUNDS: Count['unit'][] = [
  ({ turn }) => Math.ceil(turn / 2),
  ({ turn, blacksTurn }) => Math.ceil((blacksTurn ? turn : turn - 1) / 2),
  ({ turn, blacksTurn }) => Math.floor((blacksTurn ? turn : turn - 1) / 2) + 1,
];
const UNITS = [TURNS, ...ROUNDS, ACTIONS];

/** From an empty board, numbers start at 1. */
export const COUNTS_FROM_ONE: Count[] = UNITS.map((unit) => ({ unit, shift: 0 }));

/** What a line's numbers go on from. With no counts, they may start anywhere. */
export interface Numbering {
  counts?: Count[];
  /** The last number written. */
  present?: number;
}

interface Written extends Placed {
  number: number;
  opensRow: boolean;
}

/** The counts that fit the most of a stretch with no `Setup`, and the first number that fits none of them. */
export function checkNumbers(stretch: Placed[], numbering: Numbering): { counts?: Count[]; fault?: Fault } {
  const numbers = numbersIn(stretch);
  if (!numbers.length) return { counts: numbering.counts };
  // The first steps may have a count of their own, since a wrong colour cannot hide in steps.
  const firstStep = numbers.findIndex(({ moment }) => moment.phase !== 'place');
  const restart = numbers[firstStep]?.number === 1 ? firstStep : numbers.length;
  const before = checkRun(numbers.slice(0, restart), numbering);
  return before.fault || restart === numbers.length ? before : checkRun(numbers.slice(restart), {});
}

function numbersIn(stretch: Placed[]): Written[] {
  let opensRow = true;
  return stretch.flatMap((placed) => {
    const { token } = placed;
    const written = token.kind === 'number' ? { ...placed, number: numberOf(token), opensRow } : [];
    opensRow = token.kind === 'row' || (opensRow && isLayout(token));
    return written;
  });
}

function checkRun(numbers: Written[], { counts, present }: Numbering): { counts?: Count[]; fault?: Fault } {
  if (!numbers.length) return { counts };
  const [first] = numbers;
  const candidates = counts ?? UNITS.map((unit) => ({ unit, shift: first.number - unit(first.moment) }));
  const reaches = candidates.map((count) => firstMisfit(numbers, count, counts ? present : first.number));
  const reach = Math.max(...reaches);
  // The game's own turn numbers suit every count, so variations get those that most numbers really follow.
  const fits = candidates.map(({ unit, shift }, index) =>
    reaches[index] < reach ? -1 : numbers.filter(({ number, moment }) => number === unit(moment) + shift).length,
  );
  return {
    counts: candidates.filter((_, index) => fits[index] === Math.max(...fits)),
    fault: numbers[reach] && whyWrong(numbers[reach], numbers[reach - 1]?.number ?? present),
  };
}

/** The index of the first number that the count cannot explain, or the length if there is none. */
function firstMisfit(numbers: Written[], { unit, shift }: Count, present?: number): number {
  /** A wrong number at a turn's start, which is forgiven if the next is right. */
  let slip: number | undefined;
  /** The ply of the number before, if that one followed the count. */
  let followedAt: number | undefined;
  let isProved = unit !== ACTIONS;
  for (const [index, { number, moment, token, opensRow }] of numbers.entries()) {
    const expected = unit(moment) + shift;
    const follows = number === expected && (!moment.midTurn || unit === ACTIONS);
    // "1. a4 a5 3. e1 e2" lacks a turn, unless the numbers go on counting actions.
    const isRight = number === moment.turn || (follows && (isProved || !index || followedAt === moment.ply - 1));
    // A bare digit within a row is more likely half of a square.
    const isBare = /^\d+$/.test(token.text) && !opensRow;
    if (isRight) slip = undefined;
    else if (isBare || number !== present) {
      if (isBare || slip !== undefined || moment.midTurn || expected <= (present ?? 0)) return slip ?? index;
      slip = index;
    }
    isProved ||= follows && followedAt !== undefined;
    followedAt = follows ? moment.ply : undefined;
    present = number;
  }
  return slip ?? numbers.length;
}

function whyWrong({ token, number, moment }: Written, present?: number): Fault {
  const { turn, phase, midTurn } = moment;
  if (/^\d+$/.test(token.text) && (midTurn || (!present && turn > 1))) return unreadable(token);
  if (midTurn && phase === 'place') return oddStone(token, present ?? turn);
  if (midTurn) return faultAt(token, 'turn-goes-on', 'Turn {turn} is not over', { turn: present ?? turn });
  const english = present
    ? 'Turn {turn} follows turn {present}: a turn is missing, or the text is in columns'
    : 'This is turn {present}, not {turn}: a turn is missing';
  return faultAt(token, 'turn-missing', english, { turn: number, present: present || turn });
}
