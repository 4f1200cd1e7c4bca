import { PLACING_SCALE, Placing } from '../../../src/ai/placing.js';
import { PLACING_WEIGHTS } from '../../../src/ai/weights.js';
import { emptyArrangement, makePosition } from '../../../src/notation/positions.js';
import { targetOf } from '../../../src/rules/actions.js';
import { Board } from '../../../src/rules/board.js';
import { BLACK, EMPTY, PLACING } from '../../../src/rules/position.js';
import { PRESETS } from '../../../src/rules/rule-set.js';
import { centreOf } from '../../../src/rules/squares.js';
import type { Random } from '../../arena/random.js';
import type { Solver, Value } from '../../solver/solver.js';
import { Network, toLetters } from '../network.js';
import { teach } from './lessons.js';

interface Example {
  inputs: Int8Array;
  /** For Black. */
  value: Value;
}

const UNITS = 16;
const SQUARES = 25;
/** Each round plays so many games with the last round's network, and trains a new one on the last two rounds' games. */
const GAMES = [10_000, 30_000, 80_000];
const LESSONS_PER_EXAMPLE = 6;
/** Black wins every position with fewer stones, nearly, so they teach nothing. */
const FIRST_TAUGHT = 8;
/** Black errs more than White, or there would be little but wins. */
const NOISE = { black: 120, white: 40 };
const GAMES_AT_ONCE = 500;

/** Fits `PLACING_WEIGHTS[5]` from nothing. */
export async function learnPlacing(solver: Solver, scale: number, random: Random): Promise<void> {
  const board = new Board(5, PRESETS.siga, SQUARES);
  PLACING_WEIGHTS[5] = toLetters(Array<number>(UNITS * SQUARES).fill(0));
  let earlier: Example[] = [];
  for (const games of GAMES) {
    const fresh: Example[] = [];
    for (let played = 0; played < scale * games; played += GAMES_AT_ONCE) {
      const asked: Promise<Example>[] = [];
      for (let game = 0; game < GAMES_AT_ONCE; game++) {
        for (const placed of fill(board, random))
          if (placed >= FIRST_TAUGHT && placed % 2 === 0) asked.push(exampleOf(board, solver));
      }
      fresh.push(...(await Promise.all(asked)));
    }
    const examples = earlier.concat(fresh);
    const network = new Network(
      5,
      SQUARES,
      Array.from({ length: UNITS * SQUARES }, () => 2.4 * (random() - 0.5)),
    );
    const news = teach(
      {
        score: ({ inputs }) => PLACING_SCALE * network.judge(inputs),
        blame: ({ inputs }, slope) => network.blame(inputs, slope),
        weights: [{ weights: network, rate: 0.1 }],
        spread: 45,
      },
      examples,
      LESSONS_PER_EXAMPLE * examples.length,
      random,
    );
    PLACING_WEIGHTS[5] = network.letters();
    earlier = fresh;
    console.log(`placing: ${news}`);
  }
}

/** Fills the board, with up to four random stones and then greedily but noisily. Before each stone it tells how many are down. */
export function* fill(board: Board, random: Random): Generator<number> {
  board.load(emptyArrangement(5));
  const placing = new Placing(board);
  const noises = [1 + NOISE.black * random(), 1 + NOISE.white * random()];
  const randomStones = 5 * random() - 1;
  for (let placed = 0; board.phase === PLACING; placed++) {
    yield placed;
    const { side } = board;
    const actions = board.legalActions();
    const gains = actions.map(
      (action) =>
        (placed < randomStones ? 0 : placing.scoreFor(side, targetOf(action))) -
        noises[side] * Math.log(-Math.log(random())),
    );
    const action = actions[gains.indexOf(Math.max(...gains))];
    placing.add(side, targetOf(action), 1);
    board.make(action);
  }
}

async function exampleOf(board: Board, solver: Solver): Promise<Example> {
  const position = board.position();
  const inputs = Int8Array.from(position.cells, (cell) => (cell === EMPTY ? 0 : cell === BLACK ? 1 : -1));
  inputs[centreOf(5)] = 1;
  const value = await solver.valueOf(makePosition(position));
  return { inputs, value: position.side === BLACK ? value : -value };
}
