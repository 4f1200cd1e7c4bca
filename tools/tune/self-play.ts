import { Placing } from '../../src/ai/placing.js';
import { DECIDED } from '../../src/ai/scores.js';
import { MAX_PLY, Search, createTable } from '../../src/ai/search.js';
import { emptyArrangement } from '../../src/notation/positions.js';
import { targetOf } from '../../src/rules/actions.js';
import { Board } from '../../src/rules/board.js';
import { BLACK, PLACING, WHITE } from '../../src/rules/position.js';
import { PRESETS } from '../../src/rules/rule-set.js';
import type { Size } from '../../src/rules/squares.js';
import type { Random } from '../arena/random.js';

const MAX_ACTIONS_PLAYED = 300;

/** Plays the weights in force against themselves, with no clock. */
export class SelfPlay {
  readonly board: Board;
  readonly #random: Random;
  readonly #table = createTable(2 ** 14);
  #salt = 0;

  constructor(size: Size, random: Random) {
    this.board = new Board(size, PRESETS.siga, size * size + MAX_ACTIONS_PLAYED + MAX_PLY + 1);
    this.#random = random;
  }

  /** Fills the board greedily, with an error of up to about `noise` that differs by game and side. Returns the squares in order. */
  fill(noise: number): Uint8Array {
    const { board } = this;
    board.load(emptyArrangement(board.size));
    this.#salt = (this.#random() * 2 ** 32) | 0;
    const placing = new Placing(board);
    const order: number[] = [];
    const shared = this.#random();
    const errors = [BLACK, WHITE].map(() => 3 + noise * shared * this.#random());
    while (board.phase === PLACING) {
      const actions = board.legalActions();
      const gains = actions.map(
        (action) =>
          placing.scoreFor(board.side, targetOf(action)) - errors[board.side] * Math.log(-Math.log(this.#random())),
      );
      const action = actions[gains.indexOf(Math.max(...gains))];
      placing.add(board.side, targetOf(action), 1);
      order.push(targetOf(action));
      board.make(action);
    }
    return Uint8Array.from(order);
  }

  search(depth: number): Search {
    const seed = (this.#random() * 2 ** 32) | 0;
    const search = new Search(this.board, {
      table: this.#table,
      salt: this.#salt,
      quietSteps: 0,
      noise: 3,
      seed,
      careless: false,
    });
    for (let reached = 1; reached <= depth; reached++) {
      search.begin(reached);
      search.run(Infinity);
    }
    return search;
  }

  /** Plays on until the game is decided or stalls, and gives Black's score before each action. */
  *play(depth: number): Generator<number> {
    const { board } = this;
    for (let played = 0, quietSteps = 0; played < MAX_ACTIONS_PLAYED && quietSteps < 4 * board.size; played++) {
      const { score, line } = this.search(depth);
      yield board.side === BLACK ? score : -score;
      if (Math.abs(score) >= DECIDED) return;
      quietSteps = board.takesStone(line[0]) ? 0 : quietSteps + 1;
      board.make(line[0]);
    }
  }
}
